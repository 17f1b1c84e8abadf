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
    REFUSED(puzzles_dots_engine_chances(engine, NULL, 0, NULL, e), BAD_ARGUMENT, 0, NOT_AN_ENGINE);
    CHECK(all_bytes_are(DIRT, engine, size));
    memset(engine, 0, size);
    REFUSED(puzzles_dots_engine_think(engine, game, 0, &thought, e), BAD_ARGUMENT, 0,
            NOT_AN_ENGINE);
    REFUSED(puzzles_dots_engine_chances(engine, NULL, 0, NULL, e), BAD_ARGUMENT, 0, NOT_AN_ENGINE);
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

/* The engine has rated 12 lines. */
static void refuses_to_give_chances(tester *t, puzzles_dots_engine *engine) {
    uint32_t chances[13];
    size_t lens[2];
    puzzles_error errors[2], *e = &t->error;
    SOIL(chances), SOIL(lens), SOIL(errors);
    REFUSED(puzzles_dots_engine_chances(NULL, chances, 0, lens, e), NULL_POINTER, 0,
            "engine: expected a pointer, found NULL");
    REFUSED(puzzles_dots_engine_chances(misaligned(engine), chances, 12, lens, e), BAD_ARGUMENT, 0,
            "engine: the pointer is not aligned for its type");
    REFUSED(puzzles_dots_engine_chances(engine, NULL, 1, lens, e), NULL_POINTER, 0,
            "chances: expected a pointer, found NULL");
    REFUSED(puzzles_dots_engine_chances(engine, misaligned(chances), 1, lens, e), BAD_ARGUMENT, 0,
            "chances: the pointer is not aligned for its type");
    REFUSED(puzzles_dots_engine_chances(engine, chances, 12, misaligned(lens), e), BAD_ARGUMENT, 0,
            "chances_len: the pointer is not aligned for its type");
    CHECK(puzzles_dots_engine_chances(engine, chances, 12, lens, misaligned(errors)) ==
          PUZZLES_ERROR_BAD_ARGUMENT);
    UNTOUCHED(lens), UNTOUCHED(errors);
    REFUSED(puzzles_dots_engine_chances(engine, chances, 11, lens, e), BUFFER_TOO_SMALL, 0,
            "chances: expected a capacity of at least 12, found 11");
    CHECK(puzzles_dots_engine_chances(engine, NULL, 0, lens + 1, NULL) ==
          PUZZLES_ERROR_BUFFER_TOO_SMALL);
    CHECK(lens[0] == 12 && lens[1] == 12);
    UNTOUCHED(chances);
    CHECK(puzzles_dots_engine_chances(engine, chances, 13, NULL, errors) == PUZZLES_OK);
    CHECK(chances[11] == 1000);
    UNTOUCHED(chances[12]), UNTOUCHED(errors);
}

/* The boards of these tests have at most so many lines. */
enum { MOST_LINES = 112 };

/* Rates a game, and returns how many chances that gives. Asking for them changes nothing. */
static size_t rate(tester *t, const puzzles_dots_game *game, uint64_t max_nodes,
                   puzzles_dots_rating *ratings, uint32_t *chances) {
    size_t size = puzzles_dots_engine_size(7, 7, 0), rated, len;
    puzzles_dots_engine *engine = fresh(size);
    puzzles_dots_thought thought;
    CHECK(puzzles_dots_engine_init(engine, size, 0, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_engine_rate(engine, game, max_nodes, &thought, ratings, MOST_LINES, &rated,
                                   NULL) == PUZZLES_OK);
    void *before = memcpy(fresh(size), engine, size);
    CHECK(puzzles_dots_engine_chances(engine, chances, MOST_LINES, &len, NULL) == PUZZLES_OK);
    CHECK(len == rated && memcmp(before, engine, size) == 0);
    free(before), free(engine);
    return len;
}

static uint32_t chance_at_a_lead_of(int32_t boxes) { return boxes < 0 ? 0 : boxes ? 1000 : 500; }

/* Through a whole game, from guesses to proofs. */
static void keeps_chances_within_the_bounds(tester *t) {
    puzzles_dots_game *game = new_game(4, 3);
    puzzles_dots_rating ratings[MOST_LINES];
    puzzles_dots_standing now;
    uint32_t chances[MOST_LINES], guesses = 0, proofs = 0;
    for (size_t len; (len = rate(t, game, 1000, ratings, chances)) > 0;) {
        CHECK(puzzles_dots_game_standing(game, &now, NULL) == PUZZLES_OK && now.lines_left == len);
        int32_t lead = (int32_t)now.scores[now.player] - (int32_t)now.scores[1 - now.player];
        size_t best = 0;
        for (size_t i = 0; i < len; i++) {
            uint32_t least = chance_at_a_lead_of(lead + ratings[i].least),
                     most = chance_at_a_lead_of(lead + ratings[i].most);
            if (ratings[i].margin > ratings[best].margin) best = i;
            if (least == most) {
                CHECK(chances[i] == least);
                proofs++;
            } else if (chances[i] != PUZZLES_DOTS_NOT_JUDGED) {
                CHECK(chances[i] >= least && chances[i] <= most && chances[i] % 1000 != 0);
                guesses++;
            }
        }
        CHECK(puzzles_dots_game_move(game, ratings[best].line, NULL) == PUZZLES_OK);
    }
    CHECK(guesses > 0 && proofs > 0);
    free(game);
}

/* The last line takes one box of two, which wins if the mover has the other, and else draws. */
static void counts_owned_boxes_in_a_chance(tester *t) {
    const uint32_t lines[] = {1, 3, 4, 6, 2, 5};
    puzzles_dots_rating ratings[MOST_LINES];
    uint32_t chances[MOST_LINES];
    for (uint8_t owner = 0; owner < 2; owner++) {
        const uint8_t owners[] = {owner, PUZZLES_DOTS_NO_OWNER};
        puzzles_dots_game *game = new_game(2, 1);
        CHECK(puzzles_dots_game_arrange(game, lines, 6, owners, 2, 0, NULL) == PUZZLES_OK);
        CHECK(rate(t, game, 0, ratings, chances) == 1 && chances[0] == (owner ? 500 : 1000));
        free(game);
    }
}

static void judges_only_what_it_can(tester *t) {
    puzzles_dots_game *game = new_game(7, 7);
    puzzles_dots_rating ratings[MOST_LINES];
    uint32_t chances[MOST_LINES];
    CHECK(rate(t, game, 1000, ratings, chances) == 112);
    for (size_t i = 0; i < 112; i++) CHECK(chances[i] == PUZZLES_DOTS_NOT_JUDGED);
    /* With three players nothing is proven, and nothing is guessed. */
    CHECK(puzzles_dots_game_init(game, puzzles_dots_game_size(2, 2), 2, 2, 3,
                                 PUZZLES_DOTS_RULES_STANDARD, NULL) == PUZZLES_OK);
    CHECK(rate(t, game, 20000, ratings, chances) == 12);
    for (size_t i = 0; i < 12; i++) CHECK(chances[i] == PUZZLES_DOTS_NOT_JUDGED);
    free(game);
}

static int has_no_chances(const puzzles_dots_engine *engine) {
    size_t len = 1;
    return puzzles_dots_engine_chances(engine, NULL, 0, &len, NULL) == PUZZLES_OK && len == 0;
}

/* The engine has rated the game. */
static void keeps_chances_for_one_position(tester *t, puzzles_dots_engine *engine,
                                           puzzles_dots_game *game) {
    puzzles_dots_thought thought;
    CHECK(puzzles_dots_engine_think(engine, game, 10, &thought, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_game_move(game, 1, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_engine_think(engine, game, 10, NULL, NULL) == PUZZLES_ERROR_NULL_POINTER);
    CHECK(!has_no_chances(engine));
    CHECK(puzzles_dots_engine_think(engine, game, 10, &thought, NULL) == PUZZLES_OK);
    CHECK(has_no_chances(engine));
}

void test_engine(tester *t) {
    size_t size = puzzles_dots_engine_size(2, 2, 0);
    puzzles_dots_engine *engine = fresh(size);
    puzzles_dots_game *game = new_game(2, 2);
    refuses_to_start(t, engine, size, game);
    free(engine);
    engine = fresh(size);
    CHECK(puzzles_dots_engine_init(engine, size, 1, NULL) == PUZZLES_OK);
    CHECK(has_no_chances(engine));
    refuses_to_think(t, engine, size, game);
    thinks_in_slices(t, engine, game);
    refuses_to_give_chances(t, engine);
    keeps_chances_for_one_position(t, engine, game);
    free(game), free(engine);
    keeps_chances_within_the_bounds(t);
    counts_owned_boxes_in_a_chance(t);
    judges_only_what_it_can(t);
}
