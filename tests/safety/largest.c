/* Calls every function at the largest sizes, and holds each to its stated stack limit. */
#include "stack.h"

static void sketch(tester *t) {
    const uint32_t side = PUZZLES_SKETCH_MAX_SIDE;
    const char *moves[] = {"E99999", "S99999"};
    size_t size = puzzles_sketch_grid_size(side, side, PUZZLES_GRID_TEXT), len;
    char *grid = fresh(size);
    CHECK(puzzles_sketch_draw(moves, 2, side, side, PUZZLES_GRID_TEXT, grid, size, &len, NULL) ==
          PUZZLES_OK);
    CHECK(len == size - 1 && strcmp(grid + len - 3, "01\n") == 0 &&
          all_bytes_are('1', grid + 1, side - 1));

    puzzles_sketch_pen pen = {side - 1, side - 1};
    CHECK(puzzles_sketch_step(grid, size, 0, side, side, PUZZLES_GRID_TEXT, &pen,
                              PUZZLES_SKETCH_WEST, UINT32_MAX, NULL) == PUZZLES_OK);
    CHECK(pen.x == 0 && all_bytes_are('1', grid + len - side - 1, side));

    CHECK(puzzles_sketch_draw_text("E9999 S9999 'S40000'", 20, side, side, PUZZLES_GRID_BITS, grid,
                                   size, &len, NULL) == PUZZLES_OK);
    CHECK(grid[len - side / 8 + 9999 / 8] == 1);
    CHECK(puzzles_sketch_draw(moves, 2, 64, 64, PUZZLES_GRID_BYTES, grid, size, &len, NULL) ==
          PUZZLES_OK);
    CHECK(puzzles_sketch_draw_text("E1 \xF0\x9F\x98\x80", 7, 64, 64, 0, grid, size, &len,
                                   &t->error) == PUZZLES_ERROR_BAD_INPUT);
    CHECK(puzzles_sketch_read("E1 S2", 5, (puzzles_sketch_move *)(void *)grid, 2, &len, NULL) ==
          PUZZLES_OK);
    free(grid);
}

static void rps(tester *t) {
    const size_t rounds = 1 << 24;
    char *text = fresh(5 * rounds);
    puzzles_rps_scores scores;
    puzzles_rps_round round;
    for (size_t i = 0; i < rounds; i++) memcpy(text + 5 * i, "B Z\r\n", 5);
    CHECK(puzzles_rps_score(text, 5 * rounds, &scores, NULL) == PUZZLES_OK &&
          scores.part2 == 9 * rounds);
    CHECK(puzzles_rps_score(text, 5 * rounds - 3, &scores, &t->error) == PUZZLES_ERROR_BAD_INPUT);
    CHECK(t->error.line == rounds);
    CHECK(puzzles_rps_play('A', '?', 1, &round, &t->error) == PUZZLES_ERROR_BAD_INPUT);
    CHECK(*puzzles_status_message(PUZZLES_OK) && puzzles_version());
    free(text);
}

static void dots(tester *t) {
    const uint32_t side = PUZZLES_DOTS_MAX_SIDE;
    size_t all = puzzles_dots_line_count(side, side), len;
    uint32_t last = puzzles_dots_line_at(side, side, side, side - 1, PUZZLES_DOTS_HORIZONTAL);
    uint32_t three[] = {last - side - 1, last - side, last}, *lines = fresh(all * sizeof *lines);
    puzzles_dots_location at;
    CHECK(last == all && puzzles_dots_line_locate(side, side, last, &at, NULL) == PUZZLES_OK &&
          at.row == side);
    CHECK(puzzles_dots_play(three, 3, side, side, lines, all, &len, NULL) == PUZZLES_OK &&
          len == 4);
    uint32_t fourth = lines[0];
    CHECK(puzzles_dots_play((uint32_t[]){1}, 1, 31, 31, lines, all, &len, NULL) == PUZZLES_OK &&
          len == 1);

    CHECK(puzzles_dots_read("33562624 33562625", 17, side, side, lines, all, &len, &t->error) ==
          PUZZLES_ERROR_BAD_INPUT);
    CHECK(t->error.index == 9);
    char name[16];
    CHECK(puzzles_dots_line_name(side, side, last, name, sizeof name, &len, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_read(name, len, side, side, lines, all, &len, NULL) == PUZZLES_OK &&
          lines[0] == last);

    size_t size = puzzles_dots_game_size(side, side);
    puzzles_dots_game *game = fresh(size);
    puzzles_dots_settings settings;
    puzzles_dots_standing standing;
    uint8_t *owners = (uint8_t *)lines;
    CHECK(puzzles_dots_game_init(game, size, side, side, 8, PUZZLES_DOTS_RULES_CHAIN, NULL) ==
          PUZZLES_OK);
    CHECK(puzzles_dots_game_preset(game, three, 3, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_game_preset(game, &fourth, 1, &t->error) == PUZZLES_ERROR_ILLEGAL_MOVE);
    CHECK(puzzles_dots_game_move(game, fourth, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_game_owners(game, owners, all, &len, NULL) == PUZZLES_OK &&
          owners[len - 1] == 0);
    CHECK(puzzles_dots_game_movers(game, owners, all, &len, NULL) == PUZZLES_OK && len == 1);
    puzzles_dots_box *boxes = fresh((size_t)side * side * sizeof *boxes);
    CHECK(puzzles_dots_game_boxes(game, boxes, (size_t)side * side, &len, NULL) == PUZZLES_OK &&
          boxes[len - 1].sides == 4);
    free(boxes);
    CHECK(puzzles_dots_game_undo(game, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_FREE, lines, all, &len, NULL) ==
          PUZZLES_OK);
    CHECK(puzzles_dots_game_standing(game, &standing, NULL) == PUZZLES_OK &&
          standing.lines_left == len);
    CHECK(puzzles_dots_game_settings(game, &settings, NULL) == PUZZLES_OK &&
          settings.width == side);

    char text[128];
    CHECK(puzzles_dots_game_init(game, size, side, side, 8, 0, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_game_arrange(game, three, 3, NULL, 0, 7, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_game_write(game, text, sizeof text, &len, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_game_read(text, len, game, size, NULL, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_game_read("dots 1x1 moves 1 1", 18, game, size, NULL, &t->error) ==
          PUZZLES_ERROR_BAD_INPUT);
    free(game), free(lines);
}

/* Searches and rates every so many positions of a careful game, and reviews it. */
static void search_through_a_game(tester *t, uint32_t width, uint32_t height, uint32_t rules,
                                  uint32_t every) {
    size_t size = puzzles_dots_search_size(width, height),
           game_size = puzzles_dots_game_size(width, height);
    void *workspace = fresh(size);
    puzzles_dots_game *game = fresh(game_size);
    size_t engine_size = puzzles_dots_engine_size(width, height, 1 << 20),
           all = puzzles_dots_line_count(width, height);
    puzzles_dots_engine *engine = fresh(engine_size);
    puzzles_dots_rating *ratings = fresh(all * sizeof *ratings);
    puzzles_dots_thought thought;
    puzzles_dots_choice choice;
    uint32_t turn = 0, *chances = fresh(all * sizeof *chances);
    CHECK(puzzles_dots_game_init(game, game_size, width, height, 2, rules, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_engine_init(engine, engine_size, 0, NULL) == PUZZLES_OK);
    do {
        puzzles_dots_options options = {
            50000, turn++ % every ? PUZZLES_DOTS_LEVEL_CAREFUL : PUZZLES_DOTS_LEVEL_BEST, 0};
        CHECK(puzzles_dots_search_size_for(width, height, &options) >= size);
        CHECK(puzzles_dots_search(game, &options, workspace, size, &choice, NULL) == PUZZLES_OK);
        if (options.level != PUZZLES_DOTS_LEVEL_BEST) continue;
        CHECK(puzzles_dots_engine_think(engine, game, 5000, &thought, NULL) == PUZZLES_OK);
        if (turn % 7 != 1) continue;
        CHECK(puzzles_dots_engine_rate(engine, game, 5000, &thought, ratings, all, NULL, NULL) ==
              PUZZLES_OK);
        CHECK(puzzles_dots_engine_chances(engine, chances, all, NULL, NULL) == PUZZLES_OK);
    } while (puzzles_dots_game_move(game, choice.line, NULL) == PUZZLES_OK);
    puzzles_dots_verdict *verdicts = fresh(all * sizeof *verdicts);
    CHECK(puzzles_dots_engine_review(engine, game, 600000, &turn, verdicts, all, NULL, NULL) ==
          PUZZLES_OK);
    free(verdicts), free(chances), free(ratings), free(engine), free(game), free(workspace);
}

/* Under the chain rule, a few safe lines among 63 keep a search going through all the others. */
static void search_past_a_safe_line(tester *t) {
    size_t size = puzzles_dots_engine_size(29, 2, 0), game_size = puzzles_dots_game_size(29, 2);
    puzzles_dots_engine *engine = fresh(size);
    puzzles_dots_game *game = fresh(game_size);
    puzzles_dots_rating ratings[64];
    puzzles_dots_thought thought;
    CHECK(puzzles_dots_engine_init(engine, size, 0, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_game_init(game, game_size, 29, 2, 2, PUZZLES_DOTS_RULES_CHAIN, NULL) ==
          PUZZLES_OK);
    for (uint32_t row = 0; row <= 2; row++)
        for (uint32_t column = 0; column < 28; column++)
            puzzles_dots_game_move(
                game, puzzles_dots_line_at(29, 2, row, column, PUZZLES_DOTS_HORIZONTAL), NULL);
    CHECK(puzzles_dots_engine_rate(engine, game, 3000000, &thought, ratings, 64, NULL, NULL) ==
          PUZZLES_OK);
    puzzles_dots_verdict *verdicts = fresh(84 * sizeof *verdicts);
    CHECK(puzzles_dots_engine_review(engine, game, 1000000, &thought.finished, verdicts, 84, NULL,
                                     NULL) == PUZZLES_OK);
    free(verdicts);
    free(game), free(engine);
}

/* Under an emulator, a game on the largest board would take minutes. */
static uint32_t largest_searched = PUZZLES_DOTS_SEARCH_MAX_SIDE;

/* Asking for chances has a lower limit than the rating that must come first. */
static puzzles_dots_engine *rated;

static void rate_an_empty_board(tester *t, uint32_t side) {
    size_t size = puzzles_dots_engine_size(side, side, 0),
           all = puzzles_dots_line_count(side, side);
    puzzles_dots_game *game = new_game(side, side);
    puzzles_dots_rating *ratings = fresh(all * sizeof *ratings);
    puzzles_dots_thought thought;
    rated = fresh(size);
    CHECK(puzzles_dots_engine_init(rated, size, 0, NULL) == PUZZLES_OK);
    CHECK(puzzles_dots_engine_rate(rated, game, 5000, &thought, ratings, all, NULL, NULL) ==
          PUZZLES_OK);
    free(ratings), free(game);
}

static void chances(tester *t) {
    size_t all = puzzles_dots_line_count(largest_searched, largest_searched), len;
    uint32_t *found = fresh(all * sizeof *found);
    CHECK(puzzles_dots_engine_chances(rated, found, all, &len, NULL) == PUZZLES_OK && len == all);
    free(found), free(rated);
}

/* Boards with up to 64 free lines recurse the deepest. */
static void search(tester *t) {
    search_past_a_safe_line(t);
    for (uint32_t rules = PUZZLES_DOTS_RULES_STANDARD; rules <= PUZZLES_DOTS_RULES_CHAIN; rules++) {
        search_through_a_game(t, 21, 1, rules, 1);
        search_through_a_game(t, 6, 6, rules, 1);
        search_through_a_game(t, 28, 2, rules, 1);
        search_through_a_game(t, largest_searched, largest_searched, rules, 100);
    }
}

int main(int argc, char **argv) {
    tester t = {0};
    if (argc > 1) largest_searched = (uint32_t)atoi(argv[1]);
    within_stack(&t, "sketch", 16 << 10, sketch);
    within_stack(&t, "rps", 16 << 10, rps);
    within_stack(&t, "dots", 16 << 10, dots);
    within_stack(&t, "search", 64 << 10, search);
    rate_an_empty_board(&t, largest_searched);
    within_stack(&t, "chances", 16 << 10, chances);
    return 0;
}
