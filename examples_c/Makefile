# `make run` builds the library, the examples and the commands, and shows all three puzzles solved.

CARGO ?= cargo
CFLAGS ?= -O2 -Wall -Wextra -pedantic

COMMON = $(wildcard ../programs/common/*)
PROGRAMS = first review puzzles dots_game

all: $(PROGRAMS)

run: all
	./first
	./puzzles rps samples/guide.txt
	./puzzles sketch --picture 14 10 samples/moves.txt
	./puzzles dots --picture 2 1 3 8 9 11

first: first.c
review: review.c
puzzles: $(wildcard ../programs/puzzles/*) $(COMMON)
dots_game: $(wildcard ../programs/dots_game/*) $(COMMON)

# The programs find the library beside themselves, so the checkout can move.
$(PROGRAMS): ../include/puzzles.h | library
	$(CC) -std=c99 -I../include $(CPPFLAGS) $(CFLAGS) -o $@ $(filter %.c,$^) \
		-L. -Wl,-rpath,'$$ORIGIN' $(LDFLAGS) -lpuzzles

# Cargo's settings decide where the library lands, so its report is asked, and a link is put here.
library:
	report=$$($(CARGO) build --release --no-default-features --target-dir ../target \
		--message-format=json-render-diagnostics) && \
	ln -sf ../$$(printf '%s\n' "$$report" | sed -n 's|.*/\(target/[^"]*libpuzzles\.[a-z]*\)".*|\1|p') .

clean:
	rm -f $(PROGRAMS) libpuzzles.*

.PHONY: all run library clean
