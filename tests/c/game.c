#include "check.h"

#define NOT_A_GAME "game: not set up by puzzles_dots_game_init, or overwritten since"

static void refuses_to_start(tester *t) {
    uint32_t block[64];
    puzzles_dots_game *game = (puzzles_dots_game *)block;
    puzzles_dots_standing standing;
    puzzles_error *e = &t->error;
    SOIL(block);
    CHECK(puzzles_dots_game_size(0, 1) == 0 && puzzles_dots_game_size(1, 4097) == 0);
    REFUSED(puzzles_dots_game_init(NULL, 256, 2, 2, 2, 0, e), NULL_POINTER, 0,
            "game: expected a pointer, found NULL");
    REFUSED(puzzles_dots_game_init(misaligned(game), 255, 2, 2, 2, 0, e), BAD_ARGUMENT, 0,
            "game: the pointer is not aligned for its type");
    REFUSED(puzzles_dots_game_init(game, 0, 2, 0, 2, 0, e), BAD_ARGUMENT, 0,
            "height: expected 1 to 4096, found 0");
    REFUSED(puzzles_dots_game_init(game, 0, 2, 2, 1, 0, e), BAD_ARGUMENT, 0,
            "players: expected 2 to 8, found 1");
    REFUSED(puzzles_dots_game_init(game, 0, 2, 2, 9, 0, e), BAD_ARGUMENT, 0,
            "players: expected 2 to 8, found 9");
    REFUSED(puzzles_dots_game_init(game, 0, 2, 2, 2, 2, e), BAD_ARGUMENT, 0,
            "rules: expected 0 to 1, found 2");
    CHECK(puzzles_dots_game_init(NULL, 0, 2, 2, 2, 0, e) == PUZZLES_ERROR_BUFFER_TOO_SMALL);
    CHECK(puzzles_dots_game_init(game, puzzles_dots_game_size(2, 2) - 1, 2, 2, 2, 0, e) ==
          PUZZLES_ERROR_BUFFER_TOO_SMALL);
    REFUSED(puzzles_dots_game_move(game, 1, e), BAD_ARGUMENT, 0, NOT_A_GAME);
    UNTOUCHED(block);

    memset(block, 0, sizeof block);
    REFUSED(puzzles_dots_game_undo(game, e), BAD_ARGUMENT, 0, NOT_A_GAME);
    REFUSED(puzzles_dots_game_standing(game, &standing, e), BAD_ARGUMENT, 0, NOT_A_GAME);
    REFUSED(puzzles_dots_game_preset(game, NULL, 0, e), BAD_ARGUMENT, 0, NOT_A_GAME);
    REFUSED(puzzles_dots_game_move(NULL, 1, e), NULL_POINTER, 0,
            "game: expected a pointer, found NULL");
    REFUSED(puzzles_dots_game_undo(misaligned(game), e), BAD_ARGUMENT, 0,
            "game: the pointer is not aligned for its type");
}

static void plays(tester *t, puzzles_dots_game *game) {
    const uint32_t presets[] = {1, 3, 4, 6}, history[] = {12, 6};
    puzzles_error *e = &t->error;
    REFUSED(puzzles_dots_game_preset(game, presets, 4, e), ILLEGAL_MOVE, 3,
            "lines[3]: a2-b2 (number 6) cannot be preset, as it would complete a box");
    CHECK(puzzles_dots_game_preset(game, presets, 3, e) == PUZZLES_OK);
    REFUSED(puzzles_dots_game_undo(game, e), ILLEGAL_MOVE, 0, "there is no move to undo");
    REFUSED(puzzles_dots_game_move(game, 3, e), ILLEGAL_MOVE, 0,
            "a2-a3 (number 3) is already drawn");
    REFUSED(puzzles_dots_game_move(game, 13, e), BAD_INPUT, 0,
            "13 is not on a 2x2 board (1 to 12)");
    for (size_t i = 0; i < COUNT(history); i++)
        CHECK(puzzles_dots_game_move(game, history[i], e) == PUZZLES_OK);
    CHECK(puzzles_dots_game_move(game, 2, e) == PUZZLES_OK &&
          puzzles_dots_game_undo(game, e) == PUZZLES_OK);
    REFUSED(puzzles_dots_game_preset(game, (uint32_t[]){2}, 1, e), ILLEGAL_MOVE, 0,
            "lines[0]: b3-c3 (number 2) cannot be preset, as a move has been made");

    puzzles_dots_settings settings;
    puzzles_dots_standing standing;
    uint32_t lines[12];
    uint8_t owners[4];
    size_t len;
    CHECK(puzzles_dots_game_settings(game, &settings, e) == PUZZLES_OK);
    CHECK(settings.width == 2 && settings.height == 2 && settings.players == 3 &&
          settings.rules == PUZZLES_DOTS_RULES_CHAIN);
    CHECK(puzzles_dots_game_standing(game, &standing, e) == PUZZLES_OK);
    CHECK(standing.player == 2 && standing.lines_left == 7 && standing.scores[1] == 1 &&
          standing.scores[7] == 0);
    CHECK(puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_MOVES, lines, 2, &len, e) == PUZZLES_OK);
    CHECK(len == 2 && memcmp(lines, history, sizeof history) == 0);
    CHECK(puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_FREE, lines, 12, &len, e) == PUZZLES_OK);
    CHECK(len == 7 && lines[0] == 2 && lines[6] == 11);
    CHECK(puzzles_dots_game_owners(game, owners, 4, &len, e) == PUZZLES_OK);
    CHECK(len == 4 && owners[0] == 1 && all_bytes_are(PUZZLES_DOTS_NO_OWNER, owners + 1, 3));
}

static void describes_the_board(tester *t, const puzzles_dots_game *game) {
    puzzles_dots_box boxes[4];
    uint32_t lines[12];
    uint8_t movers[2];
    size_t len;
    puzzles_error *e = &t->error;
    REFUSED(puzzles_dots_game_movers(game, movers, 1, &len, e), BUFFER_TOO_SMALL, 0,
            "movers: expected a capacity of at least 2, found 1");
    REFUSED(puzzles_dots_game_boxes(game, boxes, 3, &len, e), BUFFER_TOO_SMALL, 0,
            "boxes: expected a capacity of at least 4, found 3");
    CHECK(puzzles_dots_game_movers(game, movers, 2, &len, e) == PUZZLES_OK);
    CHECK(len == 2 && movers[0] == 0 && movers[1] == 1);
    CHECK(puzzles_dots_game_boxes(game, boxes, 4, &len, e) == PUZZLES_OK);
    CHECK(len == 4 && boxes[0].sides == 4 && boxes[3].sides == 1 && boxes[3].chain == 0);
    CHECK(puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_SAFE, lines, 12, &len, e) ==
              PUZZLES_OK &&
          len == 7);
    CHECK(puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_CAPTURES, NULL, 0, &len, e) ==
              PUZZLES_OK &&
          len == 0);
}

static void refuses_questions(tester *t, puzzles_dots_game *game) {
    void *last_word = (char *)game + puzzles_dots_game_size(2, 2) - 4;
    uint32_t lines[12];
    uint8_t owners[4];
    size_t len;
    puzzles_error *e = &t->error;
    SOIL(lines), SOIL(owners), SOIL(len);
    REFUSED(puzzles_dots_game_standing(game, NULL, e), NULL_POINTER, 0,
            "standing: expected a pointer, found NULL");
    REFUSED(puzzles_dots_game_settings(game, last_word, e), BAD_ARGUMENT, 0,
            "settings overlaps game, and nothing works in place");
    REFUSED(puzzles_dots_game_owners(game, last_word, 4, &len, e), BAD_ARGUMENT, 0,
            "owners overlaps game, and nothing works in place");
    REFUSED(puzzles_dots_game_preset(game, last_word, 1, e), BAD_ARGUMENT, 0,
            "game overlaps lines, and nothing works in place");
    REFUSED(puzzles_dots_game_lines(game, 6, lines, 12, &len, e), BAD_ARGUMENT, 0,
            "listing: expected 0 to 5, found 6");
    UNTOUCHED(len);
    REFUSED(puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_DRAWN, lines, 4, &len, e),
            BUFFER_TOO_SMALL, 0, "lines: expected a capacity of at least 5, found 4");
    CHECK(len == 5);
    REFUSED(puzzles_dots_game_owners(game, owners, 3, &len, e), BUFFER_TOO_SMALL, 0,
            "owners: expected a capacity of at least 4, found 3");
    CHECK(len == 4);
    UNTOUCHED(lines), UNTOUCHED(owners);
}

void test_game(tester *t) {
    size_t size = puzzles_dots_game_size(2, 2);
    puzzles_dots_game *game = fresh(size);
    refuses_to_start(t);
    CHECK(puzzles_dots_game_init(game, size, 2, 2, 3, PUZZLES_DOTS_RULES_CHAIN, NULL) ==
          PUZZLES_OK);
    plays(t, game);
    describes_the_board(t, game);
    refuses_questions(t, game);
    free(game);
}
