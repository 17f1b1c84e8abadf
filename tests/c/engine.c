#include "check.h"

#define NOT_AN_ENGINE "engine: not set up by puzzles_dots_engine_init, or overwritten since"

static void refuses_to_start(tester *t, puzzles_dots_engine *engine, size_t size,
                             const puzzles_dots_game *game) {
    puzzles_dots_thought thought;
    puzzles_error *e = &t->error;
    CHECK(puzzles_dots_engine_size(65, 1, 0) == 0 && puzzles_dots_engine_size(1, 0, 0) == 0);
    CHECK(puzzles_dots_engine_size(5, 5, 1000) > size);
    CHECK(puzzles_dots_engine_size(64, 64, UINT64_MAX) == 1 << 30);
    memset(engine, DIRT, size);
    REFUSED(puzzles_dots_engine_init(NULL, size, 0, e), NULL_POINTER, 0,
            "engine: expected a pointer, found NULL");
    REFUSED(puzzles_dots_engine_init(misaligned(engine), size - 1, 0, e), BAD_ARGUMENT, 0,
            "engine: the pointer is not aligned for its type");
    CHECK(puzzles_dots_engine_init(engine, size - 1, 0, e) == PUZZLES_ERROR_BUFFER_TOO_SMALL);
    REFUSED(puzzles_dots_engine_think(engine, game, 0, &thought, e), BAD_ARGUMENT, 0,
            NOT_AN_ENGINE);
    CHECK(all_bytes_are(DIRT, engine, size));
    memset(engine, 0, size);
    REFUSED(puzzles_dots_engine_think(engine, game, 0, &thought, e), BAD_ARGUMENT, 0,
            NOT_AN_ENGINE);
}

static void refuses_to_think(tester *t, puzzles_dots_engine *engine, size_t size,
                             puzzles_dots_game *game) {
    void *before = memcpy(fresh(size), engine, size), *inside = (char *)engine + 4096;
    puzzles_dots_game *wide = new_game(65, 1);
    puzzles_dots_thought thought;
    puzzles_dots_rating ratings[12];
    size_t len;
    puzzles_error *e = &t->error;
    SOIL(thought), SOIL(ratings);
    REFUSED(puzzles_dots_engine_think(NULL, game, 0, &thought, e), NULL_POINTER, 0,
            "engine: expected a pointer, found NULL");
    REFUSED(puzzles_dots_engine_think(engine, game, 0, NULL, e), NULL_POINTER, 0,
            "thought: expected a pointer, found NULL");
    REFUSED(puzzles_dots_engine_think(engine, wide, 0, &thought, e), BAD_ARGUMENT, 0,
            "game: expected a board of up to 64 a side, found 65x1");
    REFUSED(puzzles_dots_engine_think(engine, game, 0, inside, e), BAD_ARGUMENT, 0,
            "thought overlaps engine, and nothing works in place");
    REFUSED(puzzles_dots_engine_rate(engine, game, 0, &thought, inside, 12, &len, e), BAD_ARGUMENT,
            0, "ratings overlaps engine, and nothing works in place");
    REFUSED(puzzles_dots_engine_rate(engine, game, 0, &thought, ratings, 12, inside, e),
            BAD_ARGUMENT, 0, "ratings_len overlaps engine, and nothing works in place");
    REFUSED(puzzles_dots_engine_rate(engine, game, 0, &thought, ratings, 11, &len, e),
            BUFFER_TOO_SMALL, 0, "ratings: expected a capacity of at least 12, found 11");
    CHECK(puzzles_dots_engine_think(engine, NULL, 0, &thought, inside) ==
          PUZZLES_ERROR_BAD_ARGUMENT);
    CHECK(len == 12 && memcmp(before, engine, size) == 0);
    UNTOUCHED(thought), UNTOUCHED(ratings);
    free(wide), free(before);
}

/* On 2x2 the first player wins by 2, with any line of the border. */
static void thinks_in_slices(tester *t, puzzles_dots_engine *engine,
                             const puzzles_dots_game *game) {
    puzzles_dots_thought thought;
    puzzles_dots_rating ratings[12];
    size_t len;
    do {
        CHECK(puzzles_dots_engine_think(engine, game, 10, &thought, NULL) == PUZZLES_OK);
        CHECK(thought.nodes <= 10 && thought.least <= 2 && thought.most >= 2 &&
              thought.reserved == 0);
    } while (!thought.finished);
    CHECK(puzzles_dots_engine_rate(engine, game, 0, &thought, ratings, 12, &len, NULL) ==
          PUZZLES_OK);
    CHECK(len == 12 && thought.finished && ratings[thought.line - 1].least == 2);
    CHECK(ratings[0].line == 1 && ratings[0].margin == 2 && ratings[3].most == 0);
}

void test_engine(tester *t) {
    size_t size = puzzles_dots_engine_size(2, 2, 0);
    puzzles_dots_engine *engine = fresh(size);
    puzzles_dots_game *game = new_game(2, 2);
    refuses_to_start(t, engine, size, game);
    free(engine);
    engine = fresh(size);
    CHECK(puzzles_dots_engine_init(engine, size, 1, NULL) == PUZZLES_OK);
    refuses_to_think(t, engine, size, game);
    thinks_in_slices(t, engine, game);
    free(game), free(engine);
}
