#include "check.h"

static void counts_lines(tester *t) {
    CHECK(puzzles_dots_line_count(2, 2) == 12 && puzzles_dots_line_count(3, 2) == 17);
    CHECK(puzzles_dots_line_count(4096, 4096) == 33562624);
    CHECK(puzzles_dots_line_count(0, 1) == 0 && puzzles_dots_line_count(1, 0) == 0);
    CHECK(puzzles_dots_line_count(4097, 1) == 0 && puzzles_dots_line_count(1, UINT32_MAX) == 0);
}

static void plays_the_example(tester *t) {
    const uint32_t lines[] = {1, 3, 8, 9, 11}, expected[] = {1, 3, 4, 6, 8, 9, 11};
    uint32_t result[12];
    size_t len;
    CHECK(puzzles_dots_play(lines, 5, 2, 2, result, 12, &len, NULL) == PUZZLES_OK);
    CHECK(len == 7 && memcmp(result, expected, sizeof expected) == 0);
    CHECK(puzzles_dots_play(NULL, 0, 2, 2, result, 12, &len, NULL) == PUZZLES_OK && len == 0);
}

/* With all horizontal lines and the left wall, each row is a chain. */
static void fills_the_board(tester *t, uint32_t side) {
    size_t all = puzzles_dots_line_count(side, side), count = 0, len, sorted = 0;
    uint32_t *lines = fresh(all * sizeof *lines), *result = fresh(all * sizeof *result);
    for (uint32_t line = 1; line <= all; line++)
        if ((line - 1) % (2 * side + 1) <= side) lines[count++] = line;
    CHECK(puzzles_dots_play(lines, count, side, side, result, all, &len, NULL) == PUZZLES_OK);
    while (sorted < len && result[sorted] == sorted + 1) sorted++;
    CHECK(sorted == all);
    free(result), free(lines);
}

static void refuses(tester *t) {
    const uint32_t lines[] = {11, 13, 14};
    uint32_t result[16];
    size_t len;
    puzzles_error *e = &t->error;
    SOIL(result), SOIL(len);
    REFUSED(puzzles_dots_play(lines, 3, 2, 2, result, 12, &len, e), BAD_INPUT, 1,
            "lines[1]: 13 is not on a 2x2 board (1 to 12)");
    REFUSED(puzzles_dots_play(NULL, 3, 2, 2, result, 12, &len, e), NULL_POINTER, 0,
            "lines: expected a pointer, found NULL");
    REFUSED(puzzles_dots_play(lines, 3, 2, 2, NULL, 12, &len, e), NULL_POINTER, 0,
            "result: expected a pointer, found NULL");
    REFUSED(puzzles_dots_play(misaligned(result), 1, 2, 2, NULL, 0, &len, e), BAD_ARGUMENT, 0,
            "lines: the pointer is not aligned for its type");
    REFUSED(puzzles_dots_play(lines, 3, 2, 2, misaligned(result), 12, &len, e), BAD_ARGUMENT, 0,
            "result: the pointer is not aligned for its type");
    REFUSED(puzzles_dots_play(lines, 3, 4097, 2, result, 0, &len, e), BAD_ARGUMENT, 0,
            "width: expected 1 to 4096, found 4097");
    REFUSED(puzzles_dots_play(lines, 3, 2, 0, result, 0, &len, e), BAD_ARGUMENT, 0,
            "height: expected 1 to 4096, found 0");
    REFUSED(puzzles_dots_play(result + 15, 1, 2, 2, result, 16, &len, e), BAD_ARGUMENT, 0,
            "result overlaps lines, and nothing works in place");
    REFUSED(puzzles_dots_play(result + 15, 1, 2, 2, result, SIZE_MAX / 4 + 2, &len, e),
            BAD_ARGUMENT, 0, "result overlaps lines, and nothing works in place");
    UNTOUCHED(len);
    REFUSED(puzzles_dots_play(lines, 3, 2, 2, result, 11, &len, e), BUFFER_TOO_SMALL, 0,
            "result: expected a capacity of at least 12, found 11");
    CHECK(len == 12);
    UNTOUCHED(result);
}

static void locates_lines(tester *t) {
    puzzles_dots_location at;
    puzzles_error *e = &t->error;
    SOIL(at);
    REFUSED(puzzles_dots_line_locate(2, 2, 0, &at, e), BAD_INPUT, 0,
            "0 is not on a 2x2 board (1 to 12)");
    REFUSED(puzzles_dots_line_locate(0, 2, 0, &at, e), BAD_ARGUMENT, 0,
            "width: expected 1 to 4096, found 0");
    REFUSED(puzzles_dots_line_locate(2, 2, 0, NULL, e), NULL_POINTER, 0,
            "location: expected a pointer, found NULL");
    UNTOUCHED(at);
    CHECK(puzzles_dots_line_locate(2, 2, 10, &at, e) == PUZZLES_OK);
    CHECK(at.row == 1 && at.column == 2 && at.orientation == PUZZLES_DOTS_VERTICAL);
    CHECK(puzzles_dots_line_at(2, 2, 2, 1, PUZZLES_DOTS_HORIZONTAL) == 12);
    CHECK(puzzles_dots_line_at(2, 2, 2, 1, PUZZLES_DOTS_VERTICAL) == 0);
    CHECK(puzzles_dots_line_at(4097, 2, 0, 0, PUZZLES_DOTS_VERTICAL) == 0);
}

static void names_lines(tester *t) {
    char name[16];
    size_t len;
    puzzles_error *e = &t->error;
    SOIL(name), SOIL(len);
    REFUSED(puzzles_dots_line_name(2, 2, 0, name, 16, &len, e), BAD_INPUT, 0,
            "0 is not on a 2x2 board (1 to 12)");
    REFUSED(puzzles_dots_line_name(2, 2, 13, name, 0, &len, e), BAD_INPUT, 0,
            "13 is not on a 2x2 board (1 to 12)");
    REFUSED(puzzles_dots_line_name(2, 4097, 1, name, 16, &len, e), BAD_ARGUMENT, 0,
            "height: expected 1 to 4096, found 4097");
    REFUSED(puzzles_dots_line_name(2, 2, 1, NULL, 16, &len, e), NULL_POINTER, 0,
            "name: expected a pointer, found NULL");
    REFUSED(puzzles_dots_line_name(2, 2, 1, (char *)&len, 6, &len, e), BAD_ARGUMENT, 0,
            "name_len overlaps name, and nothing works in place");
    UNTOUCHED(len);
    REFUSED(puzzles_dots_line_name(2, 2, 4, name, 5, &len, e), BUFFER_TOO_SMALL, 0,
            "name: expected a capacity of at least 6, found 5");
    CHECK(len == 6);
    UNTOUCHED(name);
    CHECK(puzzles_dots_line_name(2, 2, 4, name, 16, &len, e) == PUZZLES_OK);
    CHECK(len == 5 && strcmp(name, "b2-b3") == 0);
    UNTOUCHED(name[6]);
    CHECK(puzzles_dots_line_name(4096, 4096, 4096, name, 16, NULL, NULL) == PUZZLES_OK);
    CHECK(strcmp(name, "fan4097-fao4097") == 0);
}

static void reads(tester *t) {
    uint32_t lines[3];
    size_t len;
    puzzles_error *e = &t->error;
    SOIL(lines), SOIL(len);
    REFUSED(puzzles_dots_read("1 2 3 13", 8, 2, 2, lines, 1, &len, e), BAD_INPUT, 6,
            "line 1, column 7: 13 is not on a 2x2 board (1 to 12)");
    REFUSED(puzzles_dots_read(NULL, 1, 2, 2, lines, 3, &len, e), NULL_POINTER, 0,
            "text: expected a pointer, found NULL");
    REFUSED(puzzles_dots_read("1", 1, 2, 0, lines, 3, &len, e), BAD_ARGUMENT, 0,
            "height: expected 1 to 4096, found 0");
    REFUSED(puzzles_dots_read((char *)(lines + 2), 1, 2, 2, lines, 3, &len, e), BAD_ARGUMENT, 0,
            "lines overlaps text, and nothing works in place");
    UNTOUCHED(len);
    REFUSED(puzzles_dots_read("1 3 4", 5, 2, 2, lines, 2, &len, e), BUFFER_TOO_SMALL, 0,
            "lines: expected a capacity of at least 3, found 2");
    CHECK(len == 3);
    UNTOUCHED(lines);
    CHECK(puzzles_dots_read(NULL, 0, 2, 2, NULL, 0, &len, e) == PUZZLES_OK && len == 0);
    CHECK(puzzles_dots_read("[4, 1, 04]", 10, 2, 2, lines, 3, &len, e) == PUZZLES_OK);
    CHECK(len == 3 && lines[0] == 4 && lines[1] == 1 && lines[2] == 4);
    CHECK(puzzles_dots_read("1. C1b1 4 # 5", 13, 2, 2, lines, 3, &len, e) == PUZZLES_OK);
    CHECK(len == 2 && lines[0] == 12 && lines[1] == 4);
}

void test_dots(tester *t) {
    counts_lines(t);
    plays_the_example(t);
    for (uint32_t side = 1; side < 80; side += 13) fills_the_board(t, side);
    refuses(t);
    locates_lines(t);
    names_lines(t);
    reads(t);
}
