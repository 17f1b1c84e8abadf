# `make run` builds the library and the examples, and shows all three puzzles solved.

CARGO ?= cargo
CFLAGS ?= -O2 -Wall -Wextra -pedantic

LIBRARY_DIR = ../target/release
COMMON = $(wildcard common/*)
PROGRAMS = first puzzles dots_game

all: $(PROGRAMS)

run: all
	./first
	./puzzles rps samples/guide.txt
	./puzzles sketch --picture 14 10 samples/moves.txt
	./puzzles dots --picture 2 1 3 8 9 11

first: first.c
puzzles: $(wildcard command/*) $(COMMON)
dots_game: $(wildcard game/*) $(COMMON)

# The programs find the library relative to themselves, so the checkout can move.
$(PROGRAMS): ../include/puzzles.h | library
	$(CC) -std=c99 -I../include $(CPPFLAGS) $(CFLAGS) -o $@ $(filter %.c,$^) \
		-L$(LIBRARY_DIR) -Wl,-rpath,'$$ORIGIN/$(LIBRARY_DIR)' $(LDFLAGS) -lpuzzles

library:
	$(CARGO) build --release --manifest-path ../Cargo.toml --target-dir ../target

clean:
	rm -f $(PROGRAMS)

.PHONY: all run library clean
