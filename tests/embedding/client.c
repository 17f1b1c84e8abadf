/* A client that includes nothing else and calls no C library, so that any compiler with any default
 * calling convention can build it. It is C89, and exits with 0 if every answer is right. */
#include <puzzles.h>

/* The header's structs keep their alignment even where the default is to pack. */
#pragma pack(push, 8)
typedef struct {
    char before;
    puzzles_error error;
} probe;
#pragma pack(pop)
typedef char the_error_stays_aligned[offsetof(probe, error) % 4 == 0 ? 1 : -1];

static int is_right(void) {
    static const char *const moves[] = {"E7", "W2"};
    static const uint32_t lines[] = {1, 3, 4};
    static uint32_t drawn[12], block[256];
    static char grid[7], workspace[1 << 20];
    static puzzles_dots_options options = {UINT64_MAX, PUZZLES_DOTS_LEVEL_BEST, UINT32_MAX};
    uint32_t(PUZZLES_CALL * version)(void) = puzzles_version;
    puzzles_dots_game *game = (puzzles_dots_game *)block;
    puzzles_dots_choice choice;
    puzzles_rps_scores scores;
    puzzles_error error;
    size_t count, size = puzzles_dots_search_size_for(2, 2, &options);
    if (size > sizeof workspace) size = sizeof workspace;
    return version() == PUZZLES_HEADER_VERSION && *puzzles_status_message(PUZZLES_OK) == 'o' &&
           puzzles_dots_line_at(2, 2, 1, 2, PUZZLES_DOTS_VERTICAL) == 10 &&
           !puzzles_sketch_draw(moves, 2, 5, 1, PUZZLES_GRID_TEXT, grid, 7, &count, &error) &&
           grid[1] == '1' && !puzzles_rps_score("A Y\nB X", 7, &scores, &error) &&
           scores.part1 == 9 && puzzles_rps_score("A Q", 3, &scores, &error) && error.column == 3 &&
           !puzzles_dots_play(lines, 3, 2, 2, drawn, 12, &count, &error) && drawn[3] == 6 &&
           !puzzles_dots_game_init(game, sizeof block, 2, 2, 2, 0, &error) &&
           !puzzles_dots_search(game, &options, workspace, size, &choice, &error) &&
           choice.margin == 2;
}

/* Twice, as a stack that is left wrong may harm only what follows. */
int main(void) { return !(is_right() && is_right()); }
