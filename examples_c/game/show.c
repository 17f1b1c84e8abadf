/* All that is shown. The library's calls here cannot fail: the game is sound and the arrays are
 * large enough. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../common/picture.h"
#include "table.h"

void give_up(const char *what, const char *why) {
    fprintf(stderr, "dots_game: %s: %s\n", what, why);
    exit(1);
}

void flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout)) give_up("standard output", strerror(errno));
}

puzzles_dots_standing standing_of(const table *t) {
    puzzles_dots_standing standing;
    puzzles_dots_game_standing(t->game, &standing, NULL);
    return standing;
}

char name_of(uint32_t player) { return (char)('A' + player); }

static void show_board(const table *t) {
    uint32_t lines[MAX_LINES];
    unsigned char looks[MAX_LINES + 1] = {LINE_FREE};
    size_t count;
    puzzles_dots_game_lines(t->game, PUZZLES_DOTS_LINES_MOVES, lines, MAX_LINES, &count, NULL);
    for (size_t i = 0; i < count; i++) looks[lines[i]] = i + 1 < count ? LINE_DRAWN : LINE_MARKED;

    uint8_t owners[MAX_BOXES];
    char labels[MAX_BOXES];
    puzzles_dots_game_owners(t->game, owners, MAX_BOXES, &count, NULL);
    for (size_t i = 0; i < count; i++)
        labels[i] = owners[i] == PUZZLES_DOTS_NO_OWNER ? ' ' : name_of(owners[i]);
    print_board(t->settings.width, t->settings.height, looks, labels);
}

void show(const table *t) {
    puzzles_dots_standing standing = standing_of(t);
    uint32_t a = standing.scores[0], b = standing.scores[1];
    putchar('\n');
    show_board(t);
    printf("\nA %" PRIu32 ", B %" PRIu32 ".", a, b);
    puts(standing.lines_left > 0 ? "" : a > b ? " A wins." : a < b ? " B wins." : " A draw.");
}
