#include "check.h"

#include <stdio.h>

void check(tester *t, int holds, const char *file, int line, const char *condition) {
    t->checks++;
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    exit(1);
}

void refused(tester *t, puzzles_status found, puzzles_status status, uint64_t index,
             const char *message, const char *file, int line) {
    check(t, found == status, file, line, puzzles_status_message(found));
    check(t, strcmp(t->error.message, message) == 0, file, line, t->error.message);
    check(t, t->error.index == index, file, line, "the index");
    if (strncmp(message, "line ", 5) != 0 || !strstr(message, "column"))
        check(t, t->error.line == 0 && t->error.column == 0, file, line, "no line or column");
    SOIL(t->error);
}

int all_bytes_are(int value, const void *memory, size_t size) {
    const unsigned char *bytes = memory;
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != value) return 0;
    return 1;
}

void *fresh(size_t size) {
    void *memory = malloc(size);
    if (!memory) abort();
    return memory;
}

puzzles_dots_game *new_game(uint32_t width, uint32_t height) {
    size_t size = puzzles_dots_game_size(width, height);
    puzzles_dots_game *game = fresh(size);
    if (puzzles_dots_game_init(game, size, width, height, 2, PUZZLES_DOTS_RULES_STANDARD, NULL))
        abort();
    return game;
}

void *misaligned(void *aligned) { return (char *)aligned + 1; }

void test_everything(tester *t) {
    test_status(t);
    test_sketch(t);
    test_sketch_steps(t);
    test_rps(t);
    test_dots(t);
    test_game(t);
    test_game_text(t);
    test_search(t);
    test_engine(t);
    test_review(t);
    test_overlap(t);
}
