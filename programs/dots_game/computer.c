/* The computer's moves and hints. */
#include <stdio.h>
#include <stdlib.h>

#include "../common/console.h"
#include "table.h"

/* Enough to play 3x3 perfectly, in a fraction of a second and 16 MB. */
enum { MAX_NODES = 1000000 };

/* After this, one more line's name may not fit in 80 columns. */
enum { LAST_COLUMN = 60 };

static puzzles_dots_choice choose(const table *t, uint32_t level) {
    puzzles_dots_options options = {MAX_NODES, level, t->seed};
    puzzles_dots_choice choice;
    puzzles_error error;
    puzzles_dots_settings board = settings_of(t->game);
    size_t size = puzzles_dots_search_size_for(board.width, board.height, &options);
    void *workspace = allocate(size, 1);
    if (puzzles_dots_search(t->game, &options, workspace, size, &choice, &error))
        fail(EXIT_BAD_INPUT, "%s", error.message);
    free(workspace);
    return choice;
}

static int is_to_move(const table *t) {
    return standing_of(t->game).player == t->computer && standing_of(t->game).lines_left > 0;
}

/* A terminal gets the turn as one sentence, so that a long one stays in view with the board. */
int let_the_computer_play(table *t) {
    int has_moved = 0;
    for (int column = 0; is_to_move(t); has_moved = 1) {
        uint32_t line = choose(t, t->level).line;
        puzzles_dots_game_move(t->game, line, NULL);
        if (!has_moved || !is_terminal(stdout)) column = printf("%c draws", name_of(t->computer));
        if (column > LAST_COLUMN) column = printf("\n       ") - 1;
        column += printf(" %s", name_of_line(t->game, line).text);
        column += printf(is_to_move(t) && is_terminal(stdout) ? "," : ".\n");
    }
    return has_moved;
}

void give_a_hint(const table *t) {
    puzzles_dots_choice choice = choose(t, PUZZLES_DOTS_LEVEL_BEST);
    int lead = lead_of_the_mover(t->game) + choice.margin;
    if (choice.line == 0) {
        puts("The game is over.");
        return;
    }
    printf("Try %s. ", name_of_line(t->game, choice.line).text);
    if (!choice.proven)
        puts("That is a guess.");
    else if (lead == 0)
        puts("With best play it is a draw.");
    else
        printf("With best play you end %d %s.\n", abs(lead), lead > 0 ? "ahead" : "behind");
}
