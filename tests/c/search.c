#include "check.h"

/* Perfect play on 2x2 ends 3 to 1. */
static void plays_perfectly(tester *t) {
    size_t size = puzzles_dots_search_size(2, 2);
    puzzles_dots_game *game = new_game(2, 2);
    char *workspace = fresh(size + 1);
    puzzles_dots_choice *choice = fresh(sizeof *choice);
    puzzles_dots_standing standing;
    do {
        CHECK(puzzles_dots_search(game, NULL, workspace + 1, size, choice, NULL) == PUZZLES_OK);
        CHECK(choice->proven == 1 && choice->reserved == 0);
    } while (puzzles_dots_game_move(game, choice->line, NULL) == PUZZLES_OK);
    CHECK(choice->line == 0 && choice->margin == 0);
    CHECK(puzzles_dots_game_standing(game, &standing, NULL) == PUZZLES_OK);
    CHECK(standing.lines_left == 0 && standing.scores[0] == 3 && standing.scores[1] == 1);
    free(choice), free(workspace), free(game);
}

static void keeps_its_budget(tester *t) {
    size_t size = puzzles_dots_search_size(5, 5);
    puzzles_dots_game *game = new_game(5, 5);
    void *workspace = fresh(size);
    for (uint32_t level = PUZZLES_DOTS_LEVEL_BEST; level <= PUZZLES_DOTS_LEVEL_RANDOM; level++) {
        puzzles_dots_options options = {500, level, 7};
        puzzles_dots_choice choice;
        CHECK(puzzles_dots_search(game, &options, workspace, size, &choice, NULL) == PUZZLES_OK);
        CHECK(choice.proven == 0 && choice.nodes <= (level == PUZZLES_DOTS_LEVEL_BEST ? 500 : 0));
        CHECK(puzzles_dots_game_move(game, choice.line, NULL) == PUZZLES_OK);
    }
    free(workspace), free(game);
}

static void sizes_its_workspace(tester *t) {
    size_t least = puzzles_dots_search_size(5, 5), size = puzzles_dots_search_size_for(5, 5, NULL);
    puzzles_dots_options options[2] = {{0, 0, 0}, {0, 0, 0}};
    CHECK(size >= least && puzzles_dots_search_size_for(5, 5, options) == size);
    CHECK(puzzles_dots_search_size_for(65, 1, NULL) == 0);
    CHECK(puzzles_dots_search_size_for(1, 0, options) == 0);
    CHECK(puzzles_dots_search_size_for(5, 5, misaligned(options)) == 0);
    /* These budgets pass 32 bits, and then 64, as bytes and as nodes. */
    for (int bits = 20; bits <= 64; bits++) {
        size_t smaller = size;
        options->max_nodes = bits < 64 ? (uint64_t)1 << bits : UINT64_MAX;
        size = puzzles_dots_search_size_for(5, 5, options);
        CHECK(size >= smaller && size <= SIZE_MAX / 2);
    }
    options->level = PUZZLES_DOTS_LEVEL_SKILL + PUZZLES_DOTS_MAX_SKILL;
    CHECK(puzzles_dots_search_size_for(5, 5, options) == size);
    options->level++;
    CHECK(puzzles_dots_search_size_for(5, 5, options) == 0);
    options->level = PUZZLES_DOTS_LEVEL_CAREFUL;
    CHECK(puzzles_dots_search_size_for(5, 5, options) == least);
}

static void refuses(tester *t) {
    size_t size = puzzles_dots_search_size(64, 64);
    puzzles_dots_game *game = new_game(2, 2), *wide = new_game(65, 1);
    void *workspace = memset(fresh(size), DIRT, size);
    puzzles_dots_options options[2] = {{0, 3, 0}, {0, 0, 0}};
    puzzles_dots_choice choice;
    puzzles_error *e = &t->error;
    SOIL(choice);
    CHECK(size > 0 && puzzles_dots_search_size(1, 65) == 0 && puzzles_dots_search_size(0, 1) == 0);
    REFUSED(puzzles_dots_search(wide, NULL, workspace, size, &choice, e), BAD_ARGUMENT, 0,
            "game: expected a board of up to 64 a side, found 65x1");
    REFUSED(puzzles_dots_search(game, options, workspace, 0, &choice, e), BAD_ARGUMENT, 0,
            "level: expected 0 to 2, or 101 to 110, found 3");
    for (options->level = PUZZLES_DOTS_LEVEL_SKILL; options->level < 112; options->level += 11)
        CHECK(puzzles_dots_search(game, options, workspace, size, &choice, e) ==
              PUZZLES_ERROR_BAD_ARGUMENT);
    REFUSED(puzzles_dots_search(game, misaligned(options), workspace, size, &choice, e),
            BAD_ARGUMENT, 0, "options: the pointer is not aligned for its type");
    REFUSED(puzzles_dots_search(NULL, NULL, workspace, size, &choice, e), NULL_POINTER, 0,
            "game: expected a pointer, found NULL");
    REFUSED(puzzles_dots_search(game, NULL, NULL, size, &choice, e), NULL_POINTER, 0,
            "workspace: expected a pointer, found NULL");
    REFUSED(puzzles_dots_search(game, NULL, workspace, size, NULL, e), NULL_POINTER, 0,
            "choice: expected a pointer, found NULL");
    REFUSED(puzzles_dots_search(game, NULL, game, 1, &choice, e), BAD_ARGUMENT, 0,
            "workspace overlaps game, and nothing works in place");
    REFUSED(puzzles_dots_search(game, NULL, workspace, size, workspace, e), BAD_ARGUMENT, 0,
            "choice overlaps workspace, and nothing works in place");
    REFUSED(puzzles_dots_search(game, workspace, workspace, size, &choice, e), BAD_ARGUMENT, 0,
            "options overlaps workspace, and nothing works in place");
    CHECK(puzzles_dots_search(game, NULL, workspace, size - 1, &choice, e) ==
          PUZZLES_ERROR_BUFFER_TOO_SMALL);
    CHECK(all_bytes_are(DIRT, workspace, size));
    UNTOUCHED(choice);
    free(workspace), free(wide), free(game);
}

void test_search(tester *t) {
    plays_perfectly(t);
    keeps_its_budget(t);
    sizes_its_workspace(t);
    refuses(t);
}
