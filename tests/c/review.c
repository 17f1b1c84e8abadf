/* The review. */
#include "check.h"

static puzzles_dots_game *game_of(tester *t, const char *text) {
    puzzles_dots_game *game = new_game(65, 1);
    size_t size = puzzles_dots_game_size(65, 1);
    CHECK(puzzles_dots_game_read(text, strlen(text), game, size, NULL, NULL) == PUZZLES_OK);
    return game;
}

static void refuses(tester *t, puzzles_dots_engine *engine, size_t size, puzzles_dots_game *game) {
    void *before = memcpy(fresh(size), engine, size), *inside = (char *)engine + 4096;
    puzzles_dots_game *wide = game_of(t, "dots 65x1"), *of_three = game_of(t, "dots 1x1 players 3");
    puzzles_dots_verdict all[3];
    uint32_t finished;
    size_t len;
    puzzles_error *e = &t->error;
    SOIL(all), SOIL(finished);
    REFUSED(puzzles_dots_engine_review(NULL, game, 0, &finished, all, 3, &len, e), NULL_POINTER, 0,
            "engine: expected a pointer, found NULL");
    REFUSED(puzzles_dots_engine_review(engine, game, 0, NULL, all, 3, &len, e), NULL_POINTER, 0,
            "finished: expected a pointer, found NULL");
    REFUSED(puzzles_dots_engine_review(engine, wide, 0, &finished, all, 3, &len, e), BAD_ARGUMENT,
            0, "game: expected a board of up to 64 a side, found 65x1");
    REFUSED(puzzles_dots_engine_review(engine, of_three, 0, &finished, all, 3, &len, e),
            BAD_ARGUMENT, 0, "game: a review needs 2 players, found 3");
    REFUSED(puzzles_dots_engine_review(engine, game, 0, &finished, inside, 3, &len, e),
            BAD_ARGUMENT, 0, "verdicts overlaps engine, and nothing works in place");
    REFUSED(puzzles_dots_engine_review(engine, game, 0, (void *)game, all, 3, &len, e),
            BAD_ARGUMENT, 0, "finished overlaps game, and nothing works in place");
    REFUSED(puzzles_dots_engine_review(engine, game, 0, &finished, all, 2, &len, e),
            BUFFER_TOO_SMALL, 0, "verdicts: expected a capacity of at least 3, found 2");
    CHECK(len == 3 && memcmp(before, engine, size) == 0);
    UNTOUCHED(all), UNTOUCHED(finished);
    free(of_three), free(wide), free(before);
}

void test_review(tester *t) {
    size_t size = puzzles_dots_engine_size(2, 1, 0), len;
    puzzles_dots_engine *engine = fresh(size);
    puzzles_dots_game *game = game_of(t, "dots 2x1 moves b1-b2 a2-b2 a1-a2");
    puzzles_dots_verdict all[4];
    uint32_t finished;
    CHECK(puzzles_dots_engine_init(engine, size, 0, NULL) == PUZZLES_OK);
    refuses(t, engine, size, game);
    SOIL(all);
    CHECK(puzzles_dots_engine_review(engine, game, 0, &finished, all, 4, &len, NULL) == PUZZLES_OK);
    CHECK(finished == 1 && len == 3 && all[1].mistake == PUZZLES_DOTS_MISTAKE_NONE);
    CHECK(all[2].turn == 3 && all[2].mistake == PUZZLES_DOTS_MISTAKE_PROVEN);
    CHECK(all[2].kind == PUZZLES_DOTS_MOVE_SACRIFICE && all[2].chance == 0 && all[2].most == -2);
    CHECK(all[2].best_kind == PUZZLES_DOTS_MOVE_SAFE && all[2].best_chance == 500);
    UNTOUCHED(all[3]);
    free(game), free(engine);
}
