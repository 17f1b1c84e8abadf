/* An error or a length output that lies on something else. */
#include "check.h"

/* Memory that is several things at once. */
typedef union {
    puzzles_error error;
    size_t lens[64];
    uint32_t words[128];
    char bytes[512];
    const char *strings[2];
    puzzles_dots_options options;
    puzzles_sketch_pen pen;
} shared;

/* Checks that a call is BAD_ARGUMENT, and leaves `m` as it was. */
#define SPARED(call)                                               \
    do {                                                           \
        shared before;                                             \
        memcpy(&before, &m, sizeof m);                             \
        CHECK((call) == PUZZLES_ERROR_BAD_ARGUMENT);               \
        CHECK(memcmp(before.bytes, m.bytes, sizeof m.bytes) == 0); \
    } while (0)

static void an_error_in_a_text_or_an_array(tester *t) {
    shared m = {.bytes = "A Y\n?"};
    const char *moves[] = {"?", NULL, m.bytes + 4};
    char grid[64];
    uint32_t lines[12];
    size_t len;
    puzzles_rps_scores scores;
    SOIL(len);
    SPARED(puzzles_rps_score(m.bytes, 5, &scores, &m.error));
    SPARED(puzzles_rps_score(m.bytes, 4, NULL, &m.error));
    SPARED(puzzles_sketch_draw_text(m.bytes, 5, 2, 2, 0, grid, 0, &len, &m.error));
    SPARED(puzzles_sketch_draw(moves, 3, 2, 2, 0, grid, 64, &len, &m.error));
    SPARED(puzzles_sketch_read(m.bytes, 5, NULL, 0, &len, &m.error));
    SPARED(puzzles_dots_read(m.bytes, 5, 2, 2, lines, 12, &len, &m.error));
    SPARED(puzzles_dots_play(m.words, 1, 2, 2, lines, 12, &len, &m.error));
    SPARED(puzzles_dots_play(m.words, 1, 0, 2, lines, 12, &len, &m.error));
    UNTOUCHED(len);
    /* A success writes no error, and the error's last byte is the last that matters. */
    CHECK(puzzles_rps_score(m.bytes, 4, &scores, &m.error) == PUZZLES_OK && scores.part1 == 8);
    SPARED(puzzles_rps_score(m.bytes + sizeof m.error - 1, 3, &scores, &m.error));
    CHECK(puzzles_rps_score(m.bytes + sizeof m.error, 3, &scores, &m.error) ==
          PUZZLES_ERROR_BAD_INPUT);
    m.strings[0] = "?";
    SPARED(puzzles_sketch_draw(m.strings, 1, 2, 2, 0, grid, 64, &len, &m.error));
    /* An error may share its memory with a result, as only one of them is written. */
    CHECK(puzzles_dots_play((uint32_t[]){13}, 1, 2, 2, m.words, 12, &len, &m.error) ==
          PUZZLES_ERROR_BAD_INPUT);
}

static void an_error_in_a_game_or_a_bitmap(tester *t) {
    shared m = {.bytes = ""};
    puzzles_dots_game *game = (puzzles_dots_game *)m.words, *other = new_game(2, 2);
    puzzles_error *inside = (puzzles_error *)(m.lens + 96 / sizeof(size_t));
    puzzles_sketch_pen pen = {9, 9};
    puzzles_dots_choice choice;
    char pixels[4];
    SPARED(puzzles_dots_game_undo(game, &m.error));
    SPARED(puzzles_dots_search(other, &m.options, NULL, 0, &choice, &m.error));
    SPARED(puzzles_dots_game_preset(other, m.words, 1, &m.error));
    SPARED(puzzles_sketch_step(m.bytes, 4, 0, 2, 2, 1, &pen, 0, 1, &m.error));
    SPARED(puzzles_sketch_step(pixels, 4, 0, 2, 2, 1, &m.pen, 4, 1, &m.error));
    CHECK(puzzles_dots_game_init(game, sizeof m, 2, 2, 2, 0, inside) == PUZZLES_OK);
    CHECK(puzzles_dots_game_move(game, 1, inside) == PUZZLES_OK);
    SPARED(puzzles_dots_game_init(game, sizeof m, 2, 2, 9, 0, inside));
    SPARED(puzzles_dots_game_move(game, 1, inside));
    SPARED(puzzles_dots_game_preset(game, (uint32_t[]){2}, 1, inside));
    SPARED(puzzles_dots_game_standing(game, NULL, inside));
    SPARED(puzzles_dots_game_settings(game, NULL, inside));
    SPARED(puzzles_dots_game_lines(game, 0, NULL, 0, NULL, inside));
    SPARED(puzzles_dots_game_owners(game, NULL, 0, NULL, inside));
    SPARED(puzzles_dots_game_arrange(game, NULL, 0, NULL, 0, 0, inside));
    SPARED(puzzles_dots_game_write(game, NULL, 0, NULL, inside));
    SPARED(puzzles_dots_game_read("?", 1, game, sizeof m, NULL, inside));
    SPARED(puzzles_dots_search(game, NULL, NULL, 0, &choice, inside));
    free(other);
}

/* An input is spared even if the call is refused for an argument before it. */
static void an_error_in_a_later_input(tester *t) {
    shared m = {.bytes = ""};
    puzzles_dots_game *game = (puzzles_dots_game *)m.words;
    const uint8_t *owners = (const uint8_t *)m.bytes;
    SPARED(puzzles_dots_game_preset(NULL, m.words, 1, &m.error));
    SPARED(puzzles_dots_game_arrange(NULL, m.words, 1, NULL, 4, 0, &m.error));
    SPARED(puzzles_dots_game_arrange(NULL, NULL, 1, owners, 4, 0, &m.error));
    SPARED(puzzles_dots_game_read(NULL, 1, game, sizeof m, NULL, &m.error));
    SPARED(puzzles_dots_search(NULL, &m.options, NULL, 0, NULL, &m.error));
    SPARED(puzzles_dots_engine_think(NULL, game, 0, NULL, &m.error));
    SPARED(puzzles_dots_engine_rate(NULL, game, 0, NULL, NULL, 0, NULL, &m.error));
    SPARED(puzzles_sketch_step(NULL, 4, 0, 2, 2, 1, &m.pen, 0, 1, &m.error));
}

/* A damaged header must not claim the memory after the game. */
static void an_error_after_a_damaged_game(tester *t) {
    struct {
        uint32_t words[64];
        puzzles_error error;
    } m;
    puzzles_dots_game *game = (puzzles_dots_game *)m.words;
    for (unsigned bit = 0; bit < 256; bit++) {
        CHECK(puzzles_dots_game_init(game, sizeof m.words, 2, 2, 2, 0, NULL) == PUZZLES_OK);
        m.words[bit / 32] ^= 1u << bit % 32;
        m.error.message[0] = '\0';
        CHECK(puzzles_dots_game_move(game, 1, &m.error) == PUZZLES_ERROR_BAD_ARGUMENT);
        CHECK(strstr(m.error.message, "overwritten"));
    }
}

static void a_choice_on_its_options(tester *t) {
    union {
        puzzles_dots_options options;
        puzzles_dots_choice choice;
    } m = {{0, PUZZLES_DOTS_LEVEL_BEST, 0}};
    size_t size = puzzles_dots_search_size(2, 2);
    puzzles_dots_game *game = new_game(2, 2);
    void *workspace = fresh(size);
    CHECK(puzzles_dots_search(game, &m.options, workspace, size, &m.choice, NULL) == PUZZLES_OK);
    CHECK(m.choice.proven && m.choice.margin == 2);
    free(workspace), free(game);
}

static void a_length_on_bytes_in_use(tester *t) {
    shared m = {.bytes = "E1"};
    const uint32_t lines[] = {1, 3, 4};
    const char *moves[] = {"S1", m.bytes};
    puzzles_dots_game *game = new_game(2, 2);
    char grid[64];
    SPARED(puzzles_dots_play(lines, 3, 2, 2, m.words, 12, m.lens, NULL));
    SPARED(puzzles_dots_read("1 3", 3, 2, 2, m.words, 12, m.lens, NULL));
    SPARED(puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_FREE, m.words, 12, m.lens, NULL));
    SPARED(puzzles_dots_game_owners(game, (uint8_t *)m.bytes, 4, m.lens, NULL));
    SPARED(puzzles_sketch_read("E1", 2, (puzzles_sketch_move *)&m, 1, m.lens, NULL));
    SPARED(puzzles_sketch_draw_text("E1", 2, 2, 2, 0, m.bytes, 64, m.lens, NULL));
    SPARED(puzzles_sketch_draw(moves, 2, 2, 2, 0, grid, 64, m.lens, NULL));
    SPARED(puzzles_sketch_draw(moves, 2, 2, 2, 0, NULL, 0, m.lens, NULL));
    CHECK(puzzles_dots_play(lines, 3, 2, 2, NULL, 0, m.lens, &m.error) ==
          PUZZLES_ERROR_BAD_ARGUMENT);
    CHECK(strstr(m.error.message, "the length output overlaps the error") == m.error.message);
    /* Capacity that is not used is not written, and a short buffer is not written at all. */
    CHECK(puzzles_dots_play(lines, 3, 2, 2, m.words, 128, m.lens + 12, NULL) == PUZZLES_OK);
    CHECK(m.lens[12] == 4 && m.words[3] == 6);
    CHECK(puzzles_dots_play(lines, 3, 2, 2, m.words, 11, m.lens, NULL) ==
          PUZZLES_ERROR_BUFFER_TOO_SMALL);
    CHECK(m.lens[0] == 12);
    free(game);
}

/* Asking for chances only reads the engine, whatever is put on it. */
static void chances_on_an_engine_or_each_other(tester *t) {
    shared m = {.bytes = ""};
    size_t size = puzzles_dots_engine_size(2, 2, 0), len;
    puzzles_dots_engine *engine = fresh(size);
    puzzles_dots_game *game = new_game(2, 2);
    puzzles_dots_thought thought;
    puzzles_dots_rating ratings[12];
    puzzles_error *e = &t->error;
    CHECK(puzzles_dots_engine_init(engine, size, 0, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_engine_rate(engine, game, 0, &thought, ratings, 12, NULL, e) == PUZZLES_OK);
    void *rated = memcpy(fresh(size), engine, size);
    void *places[] = {engine, (char *)engine + (size - sizeof *e) / 8 * 8};
    SOIL(len);
    for (size_t i = 0; i < COUNT(places); i++) {
        REFUSED(puzzles_dots_engine_chances(engine, places[i], 12, &len, e), BAD_ARGUMENT, 0,
                "chances overlaps engine, and nothing works in place");
        REFUSED(puzzles_dots_engine_chances(engine, m.words, 12, places[i], e), BAD_ARGUMENT, 0,
                "chances_len overlaps engine, and nothing works in place");
        SPARED(puzzles_dots_engine_chances(engine, NULL, 0, places[i], NULL));
        SPARED(puzzles_dots_engine_chances(engine, m.words, 11, &len, places[i]));
        SPARED(puzzles_dots_engine_chances(engine, NULL, 12, &len, places[i]));
    }
    UNTOUCHED(len);
    CHECK(memcmp(rated, engine, size) == 0 && all_bytes_are(0, m.bytes, sizeof m.bytes));
    SPARED(puzzles_dots_engine_chances(engine, m.words, 12, m.lens, NULL));
    CHECK(puzzles_dots_engine_chances(engine, NULL, 0, m.lens, &m.error) ==
          PUZZLES_ERROR_BAD_ARGUMENT);
    CHECK(strstr(m.error.message, "the length output overlaps the error") == m.error.message);
    free(rated), free(game), free(engine);
}

void test_overlap(tester *t) {
    an_error_in_a_text_or_an_array(t);
    an_error_in_a_game_or_a_bitmap(t);
    an_error_in_a_later_input(t);
    an_error_after_a_damaged_game(t);
    a_choice_on_its_options(t);
    a_length_on_bytes_in_use(t);
    chances_on_an_engine_or_each_other(t);
}
