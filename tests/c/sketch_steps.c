#include "check.h"

static void reads(tester *t) {
    puzzles_sketch_move moves[2];
    size_t len;
    puzzles_error *e = &t->error;
    SOIL(moves), SOIL(len);
    REFUSED(puzzles_sketch_read("E1 S2 W", 7, moves, 1, &len, e), BAD_INPUT, 7,
            "line 1, column 8: expected a distance, found the end of the text");
    REFUSED(puzzles_sketch_read("E1", 2, NULL, 2, &len, e), NULL_POINTER, 0,
            "moves: expected a pointer, found NULL");
    REFUSED(puzzles_sketch_read((char *)(moves + 1), 2, moves, 2, &len, e), BAD_ARGUMENT, 0,
            "moves overlaps text, and nothing works in place");
    UNTOUCHED(len);
    REFUSED(puzzles_sketch_read("E1S2W3", 6, moves, 2, &len, e), BUFFER_TOO_SMALL, 0,
            "moves: expected a capacity of at least 3, found 2");
    CHECK(len == 3);
    UNTOUCHED(moves);
    CHECK(puzzles_sketch_read(NULL, 0, NULL, 0, &len, e) == PUZZLES_OK && len == 0);
    CHECK(puzzles_sketch_read("E1, s 20", 8, moves, 2, &len, e) == PUZZLES_OK && len == 2);
    CHECK(moves[1].offset == 4 && moves[1].length == 4);
    CHECK(moves[1].direction == PUZZLES_SKETCH_SOUTH && moves[1].distance == 20);
}

/* Ten by two cells, a bit each, in rows padded to four bytes with the bottom one first. */
static void steps_in_a_windows_bitmap(tester *t) {
    unsigned char bitmap[] = {0, 0x15, DIRT, DIRT, 0, 0x15, DIRT, DIRT};
    const unsigned char expected[] = {0x01, 0xD5, DIRT, DIRT, 0x7F, 0xD5, DIRT, DIRT};
    const uint32_t moves[][2] = {{PUZZLES_SKETCH_NORTH, 5},
                                 {PUZZLES_SKETCH_EAST, UINT32_MAX},
                                 {PUZZLES_SKETCH_SOUTH, 1},
                                 {PUZZLES_SKETCH_WEST, 2}};
    puzzles_sketch_pen pen = {0, 0};
    for (size_t i = 0; i < COUNT(moves); i++)
        CHECK(puzzles_sketch_step(bitmap, sizeof bitmap, -4, 10, 2, PUZZLES_GRID_BITS, &pen,
                                  moves[i][0], moves[i][1], NULL) == PUZZLES_OK);
    CHECK(memcmp(bitmap, expected, sizeof bitmap) == 0 && pen.x == 7 && pen.y == 1);
}

static void refuses_steps(tester *t) {
    char pixels[16];
    puzzles_sketch_pen pen = {3, 1};
    puzzles_error *e = &t->error;
    SOIL(pixels);
    REFUSED(puzzles_sketch_step(NULL, 16, 0, 4, 2, 1, &pen, 0, 1, e), NULL_POINTER, 0,
            "pixels: expected a pointer, found NULL");
    REFUSED(puzzles_sketch_step(pixels, 16, 0, 4, 2, 1, NULL, 0, 1, e), NULL_POINTER, 0,
            "pen: expected a pointer, found NULL");
    REFUSED(puzzles_sketch_step(pixels, 16, -3, 4, 2, 1, &pen, 0, 1, e), BAD_ARGUMENT, 0,
            "stride: expected 0, or at least 4 either way, found -3");
    REFUSED(puzzles_sketch_step(pixels, 16, 0, 3, 2, 1, &pen, 0, 1, e), BAD_ARGUMENT, 0,
            "pen->x: expected 0 to 2, found 3");
    REFUSED(puzzles_sketch_step(pixels, 16, 0, 4, 1, 1, &pen, 0, 1, e), BAD_ARGUMENT, 0,
            "pen->y: expected 0 to 0, found 1");
    REFUSED(puzzles_sketch_step(pixels, 0, 0, 4, 2, 1, &pen, 4, 1, e), BAD_ARGUMENT, 0,
            "direction: expected 0 to 3, found 4");
    REFUSED(puzzles_sketch_step(&pen, 8, 0, 4, 2, 1, &pen, 0, 1, e), BAD_ARGUMENT, 0,
            "pen overlaps pixels, and nothing works in place");
    REFUSED(puzzles_sketch_step(pixels, 16, 13, 4, 2, 1, &pen, 0, 1, e), BUFFER_TOO_SMALL, 0,
            "pixels: expected a capacity of at least 17, found 16");
    /* Two of these strides are 2^32 bytes, which must not wrap to 0. */
    CHECK(puzzles_sketch_step(pixels, 16, INT32_MIN, 4, 3, 1, &pen, 0, 1, e) ==
          PUZZLES_ERROR_BUFFER_TOO_SMALL);
    UNTOUCHED(pixels);
    CHECK(pen.x == 3 && pen.y == 1);
}

void test_sketch_steps(tester *t) {
    reads(t);
    steps_in_a_windows_bitmap(t);
    refuses_steps(t);
}
