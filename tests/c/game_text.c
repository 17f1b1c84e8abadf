/* Arranging a game, and its text. */
#include "check.h"

#define NONE PUZZLES_DOTS_NO_OWNER

static const char TEXT[] =
    "dots 2x2 players 2 rules standard\npresets 1 3 4 6\nowners B\nfirst B\nmoves 12\n";

static void arranges(tester *t, puzzles_dots_game *game) {
    const uint32_t lines[] = {6, 4, 3, 1, 1};
    const uint8_t owners[] = {1, NONE, NONE, NONE};
    void *last_word = (char *)game + puzzles_dots_game_size(2, 2) - 4;
    puzzles_error *e = &t->error;
    REFUSED(puzzles_dots_game_arrange(game, NULL, 1, NULL, 0, 0, e), NULL_POINTER, 0,
            "lines: expected a pointer, found NULL");
    REFUSED(puzzles_dots_game_arrange(game, NULL, 0, last_word, 4, 0, e), BAD_ARGUMENT, 0,
            "game overlaps owners, and nothing works in place");
    REFUSED(puzzles_dots_game_arrange(game, lines, 5, owners, 3, 2, e), BAD_ARGUMENT, 0,
            "player: expected 0 to 1, found 2");
    REFUSED(puzzles_dots_game_arrange(game, lines, 5, owners, 3, 1, e), BAD_ARGUMENT, 0,
            "owner_count: expected 0 or 4, found 3");
    REFUSED(puzzles_dots_game_arrange(game, lines, 5, NULL, 0, 1, e), ILLEGAL_MOVE, 4,
            "lines[4]: a3-b3 (number 1) is already drawn");
    REFUSED(puzzles_dots_game_arrange(game, (uint32_t[]){1, 13}, 2, NULL, 0, 1, e), BAD_INPUT, 1,
            "lines[1]: 13 is not on a 2x2 board (1 to 12)");
    REFUSED(puzzles_dots_game_arrange(game, lines, 4, NULL, 0, 1, e), BAD_INPUT, 0,
            "owners[0]: the box is complete, so it needs an owner");
    REFUSED(puzzles_dots_game_arrange(game, lines, 4, (uint8_t[]){2, 0, 0, 0}, 4, 1, e), BAD_INPUT,
            0, "owners[0]: expected a player from 0 to 1, found 2");
    REFUSED(puzzles_dots_game_arrange(game, lines, 4, (uint8_t[]){1, 0, 0, 0}, 4, 1, e), BAD_INPUT,
            1, "owners[1]: the box is not complete, so it has no owner");
    CHECK(puzzles_dots_game_arrange(game, lines, 4, owners, 4, 1, e) == PUZZLES_OK);
    REFUSED(puzzles_dots_game_arrange(game, NULL, 0, NULL, 0, 0, e), ILLEGAL_MOVE, 0,
            "a game that has a line drawn cannot be arranged");
    REFUSED(puzzles_dots_game_undo(game, e), ILLEGAL_MOVE, 0, "there is no move to undo");
    CHECK(puzzles_dots_game_move(game, 12, e) == PUZZLES_OK);
}

static void writes(tester *t, puzzles_dots_game *game) {
    char text[sizeof TEXT];
    size_t len;
    SOIL(text);
    REFUSED(puzzles_dots_game_write(game, (char *)game, 4, &len, &t->error), BAD_ARGUMENT, 0,
            "text overlaps game, and nothing works in place");
    CHECK(puzzles_dots_game_write(game, text, sizeof text - 1, &len, NULL) ==
          PUZZLES_ERROR_BUFFER_TOO_SMALL);
    CHECK(len == sizeof TEXT);
    UNTOUCHED(text);
    CHECK(puzzles_dots_game_write(game, text, sizeof text, &len, NULL) == PUZZLES_OK);
    CHECK(len == strlen(TEXT) && strcmp(text, TEXT) == 0);
}

static void reads(tester *t, const puzzles_dots_game *original) {
    size_t size = puzzles_dots_game_size(2, 2), len;
    puzzles_dots_game *game = fresh(size);
    puzzles_error *e = &t->error;
    CHECK(puzzles_dots_game_read(TEXT, sizeof TEXT, NULL, 0, &len, e) ==
              PUZZLES_ERROR_BUFFER_TOO_SMALL &&
          len == size);
    CHECK(puzzles_dots_game_read(TEXT, sizeof TEXT, game, size, &len, e) == PUZZLES_OK);
    REFUSED(puzzles_dots_game_read(TEXT, 8, misaligned(game), size - 1, &len, e), BAD_ARGUMENT, 0,
            "game: the pointer is not aligned for its type");
    REFUSED(puzzles_dots_game_read((char *)game, 8, game, size, &len, e), BAD_ARGUMENT, 0,
            "game overlaps text, and nothing works in place");
    REFUSED(puzzles_dots_game_read("dots 9x9\nfirst C", 16, game, size, &len, e), BAD_INPUT, 15,
            "line 2, column 7: expected a player from A to B, found C");
    CHECK(len == size && memcmp(game, original, size) == 0);
    REFUSED(puzzles_dots_game_read("dots 2x2 moves 1 1", 18, game, size, NULL, e), BAD_INPUT, 17,
            "line 1, column 18: a3-b3 (number 1) is already drawn");
    REFUSED(puzzles_dots_game_read("dots 2x2 owners A", 17, game, size, NULL, e), BAD_INPUT, 16,
            "line 1, column 17: expected as many owners as the presets complete boxes, which is 0, "
            "found 1");
    CHECK(memcmp(game, original, size) == 0);
    free(game);
}

void test_game_text(tester *t) {
    puzzles_dots_game *game = new_game(2, 2);
    arranges(t, game);
    writes(t, game);
    reads(t, game);
    free(game);
}
