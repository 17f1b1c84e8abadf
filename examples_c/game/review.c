/* Walks back from the end of a game, to the last move that changed its result. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "table.h"

/* For each position: under a second. */
enum { MAX_NODES = 3000000 };

static int sign(int number) { return (number > 0) - (number < 0); }

static const char *result_of(int lead) {
    return lead > 0 ? "a win for A" : lead < 0 ? "a win for B" : "a draw";
}

/* A's final lead under best play, given the margin of whoever is to move. */
static int final_lead(puzzles_dots_standing now, int margin) {
    return (int)now.scores[0] - (int)now.scores[1] + (now.player == 0 ? margin : -margin);
}

/* `past` is a copy of the finished game, which is undone move by move. */
static void walk_back(table *past, puzzles_dots_engine *engine) {
    uint32_t moves[MAX_LINES];
    size_t count;
    puzzles_dots_game_lines(past->game, PUZZLES_DOTS_LINES_MOVES, moves, MAX_LINES, &count, NULL);
    int after = final_lead(standing_of(past->game), 0);
    for (unsigned move = (unsigned)count; move > 0; move--) {
        puzzles_dots_thought best;
        puzzles_dots_game_undo(past->game, NULL);
        puzzles_dots_engine_think(engine, past->game, MAX_NODES, &best, NULL);
        if (best.least < best.most) {
            printf(
                "After move %u it was %s with best play, and stayed so.\n"
                "Where it turned, if it did, lies before what can be proven.\n",
                move, result_of(after));
            return;
        }
        puzzles_dots_standing now = standing_of(past->game);
        int before = final_lead(now, best.margin), cost = abs(before - after) / 2;
        if (sign(before) != sign(after)) {
            printf("Move %u turned %s into %s: %c drew line %" PRIu32 ".\n", move,
                   result_of(before), result_of(after), name_of(now.player), moves[move - 1]);
            printf("Line %" PRIu32 " was better, by %d %s.\n", best.line, cost,
                   cost == 1 ? "box" : "boxes");
            return;
        }
        after = before;
    }
    printf("It never turned: with best play it was %s from the start.\n", result_of(after));
}

void review(const table *t) {
    if (standing_of(t->game).lines_left > 0) {
        puts("The review comes when the game is over.");
        return;
    }
    puzzles_dots_settings board = settings_of(t->game);
    size_t game_size = puzzles_dots_game_size(board.width, board.height),
           engine_size = puzzles_dots_engine_size(board.width, board.height, MAX_NODES);
    table past = *t;
    puzzles_dots_engine *engine = allocate(engine_size, 1);
    past.game = allocate(game_size, 1);
    memcpy(past.game, t->game, game_size);
    puzzles_dots_engine_init(engine, engine_size, t->seed, NULL);
    walk_back(&past, engine);
    free(past.game);
    free(engine);
}
