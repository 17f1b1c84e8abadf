/* Has the engine rate a game's moves, against the clock. */
#ifndef THINK_H
#define THINK_H

#include <puzzles.h>

typedef struct {
    puzzles_dots_thought best;
    puzzles_dots_rating *ratings; /* to be freed */
    size_t count;
} analysis;

/* The game must not be over. On a terminal, this shows its progress. */
analysis think(const puzzles_dots_game *game, double seconds);

size_t count_proven(const analysis *a);

#endif
