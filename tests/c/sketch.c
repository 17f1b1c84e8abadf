#include "check.h"

static const char *const MOVES[] = {"E7", "W2"};

static void sizes_grids(tester *t) {
    CHECK(puzzles_sketch_grid_size(9, 2, PUZZLES_GRID_TEXT) == 21);
    CHECK(puzzles_sketch_grid_size(9, 2, PUZZLES_GRID_BYTES) == 18);
    CHECK(puzzles_sketch_grid_size(9, 2, PUZZLES_GRID_BITS) == 4);
    CHECK(puzzles_sketch_grid_size(32768, 32768, PUZZLES_GRID_TEXT) == 1073774593);
    CHECK(puzzles_sketch_grid_size(0, 1, 0) == 0 && puzzles_sketch_grid_size(1, 0, 0) == 0);
    CHECK(puzzles_sketch_grid_size(32769, 1, 0) == 0 && puzzles_sketch_grid_size(1, 32769, 0) == 0);
    CHECK(puzzles_sketch_grid_size(UINT32_MAX, UINT32_MAX, 0) == 0);
    CHECK(puzzles_sketch_grid_size(1, 1, 3) == 0);
}

/* The first row is `row`, and any others are off. */
static void draws(tester *t, uint32_t height, uint32_t format, const char *row, size_t row_len) {
    size_t size = puzzles_sketch_grid_size(5, height, format), len;
    char *grid = fresh(size), *twin = fresh(size);
    CHECK(puzzles_sketch_draw(MOVES, 2, 5, height, format, grid, size, &len, NULL) == PUZZLES_OK);
    CHECK(len == height * row_len && memcmp(grid, row, row_len) == 0);
    if (format == PUZZLES_GRID_TEXT)
        CHECK(strlen(grid) == len && !strchr(grid + row_len, '1'));
    else
        CHECK(all_bytes_are(0, grid + row_len, len - row_len));
    CHECK(puzzles_sketch_draw_text("[E7, 'w 2']", 11, 5, height, format, twin, size, NULL, NULL) ==
          PUZZLES_OK);
    CHECK(memcmp(grid, twin, size) == 0);
    free(twin), free(grid);
}

static void refuses(tester *t) {
    const char *const holed[] = {"E1", NULL, "?"}, *const bad[] = {"E1", "?", NULL};
    char grid[16];
    size_t len[2];
    puzzles_error *e = &t->error;
    SOIL(grid), SOIL(len);
    REFUSED(puzzles_sketch_draw(NULL, 1, 5, 1, 0, grid, 16, len, e), NULL_POINTER, 0,
            "moves: expected a pointer, found NULL");
    REFUSED(puzzles_sketch_draw_text(NULL, 1, 5, 1, 0, grid, 16, len, e), NULL_POINTER, 0,
            "text: expected a pointer, found NULL");
    REFUSED(puzzles_sketch_draw(MOVES, 2, 5, 1, 0, NULL, 16, len, e), NULL_POINTER, 0,
            "grid: expected a pointer, found NULL");
    REFUSED(puzzles_sketch_draw(holed, 3, 5, 1, 0, grid, 16, len, e), NULL_POINTER, 1,
            "moves[1]: expected a string, found NULL");
    REFUSED(puzzles_sketch_draw(bad, 3, 5, 1, 0, grid, 16, len, e), BAD_INPUT, 1,
            "moves[1]: expected N, E, S or W, found '?'");
    REFUSED(puzzles_sketch_draw(misaligned(len), 1, 5, 1, 0, grid, 16, NULL, e), BAD_ARGUMENT, 0,
            "moves: the pointer is not aligned for its type");
    REFUSED(puzzles_sketch_draw(MOVES, 2, 5, 1, 0, grid, 16, misaligned(len), e), BAD_ARGUMENT, 0,
            "grid_len: the pointer is not aligned for its type");
    REFUSED(puzzles_sketch_draw(bad, 3, 0, 1, 0, grid, 0, len, e), BAD_ARGUMENT, 0,
            "width: expected 1 to 32768, found 0");
    REFUSED(puzzles_sketch_draw_text("?", 1, 1, 32769, 0, grid, 0, len, e), BAD_ARGUMENT, 0,
            "height: expected 1 to 32768, found 32769");
    REFUSED(puzzles_sketch_draw_text("?", 1, 5, 1, 3, grid, 0, len, e), BAD_ARGUMENT, 0,
            "format: expected 0 to 2, found 3");
    REFUSED(puzzles_sketch_draw_text(grid + 15, 1, 5, 1, 0, grid, 16, len, e), BAD_ARGUMENT, 0,
            "grid overlaps text, and nothing works in place");
    CHECK(puzzles_sketch_draw(MOVES, SIZE_MAX / 2, 5, 1, 0, grid, 16, len, e) ==
          PUZZLES_ERROR_BAD_ARGUMENT);
    UNTOUCHED(len);

    REFUSED(puzzles_sketch_draw(bad, 3, 5, 1, 0, grid, 6, len, e), BUFFER_TOO_SMALL, 0,
            "grid: expected a capacity of at least 7, found 6");
    CHECK(len[0] == 7);
    CHECK(puzzles_sketch_draw_text(NULL, 0, 9, 2, 2, NULL, 0, len, e) ==
          PUZZLES_ERROR_BUFFER_TOO_SMALL);
    CHECK(len[0] == 4);
    UNTOUCHED(grid);
}

static void refuses_to_draw_over_its_moves(tester *t) {
    char memory[16] = "E1";
    const char *moves[] = {"S1", memory};
    REFUSED(puzzles_sketch_draw(moves, 2, 5, 1, 0, memory + 2, 14, NULL, &t->error), BAD_ARGUMENT,
            1, "moves[1]: grid overlaps the string, and nothing works in place");
    REFUSED(puzzles_sketch_draw(moves, 2, 1, 1, 0, moves, 3, NULL, &t->error), BAD_ARGUMENT, 0,
            "grid overlaps moves, and nothing works in place");
    CHECK(all_bytes_are(0, memory + 2, 14));
    CHECK(puzzles_sketch_draw(moves, 2, 5, 1, 0, memory + 3, 13, NULL, NULL) == PUZZLES_OK);
    CHECK(puzzles_sketch_draw(NULL, 0, 5, 1, 0, memory, 16, NULL, NULL) == PUZZLES_OK);
    CHECK(strcmp(memory, "00000\n") == 0);
}

void test_sketch(tester *t) {
    sizes_grids(t);
    for (uint32_t height = 1; height < 200; height += 99) {
        draws(t, height, PUZZLES_GRID_TEXT, "01001\n", 6);
        draws(t, height, PUZZLES_GRID_BYTES, "\0\1\0\0\1", 5);
        draws(t, height, PUZZLES_GRID_BITS, "\x48", 1);
    }
    refuses(t);
    refuses_to_draw_over_its_moves(t);
}
