#include <inttypes.h>
#include <puzzles.h>
#include <stdio.h>

int main(void) {
    const char *moves[] = {"E7", "W2"};
    const char guide[] = "A Y\nB X\nC Z\n";
    const uint32_t lines[] = {1, 3, 4};
    char grid[7];       /* puzzles_sketch_grid_size(5, 1, PUZZLES_GRID_TEXT) */
    uint32_t drawn[12]; /* puzzles_dots_line_count(2, 2) */
    size_t count;
    puzzles_rps_scores scores;
    puzzles_error error;

    if (puzzles_sketch_draw(moves, 2, 5, 1, PUZZLES_GRID_TEXT, grid, sizeof grid, NULL, &error) ||
        puzzles_rps_score(guide, sizeof guide, &scores, &error) ||
        puzzles_dots_play(lines, 3, 2, 2, drawn, 12, &count, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    printf("%s", grid);                                              /* 01001 */
    printf("%" PRIu64 " %" PRIu64 "\n", scores.part1, scores.part2); /* 15 12 */
    for (size_t i = 0; i < count; i++)                               /* 1 3 4 6 */
        printf("%" PRIu32 "%c", drawn[i], i + 1 < count ? ' ' : '\n');
    return 0;
}
