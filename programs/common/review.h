/* Finds what each move of a game cost, and tells of those that cost most. */
#ifndef REVIEW_H
#define REVIEW_H

#include "rating.h"

typedef struct {
    unsigned number; /* from 1 */
    uint32_t player;
    rating played, other; /* the best of the other lines, or else the same */
    int most_of_others;   /* proven: no other line gets a greater lead */
    int guess;            /* the chance of the played line, without what later moves prove */
    double nodes;         /* that went into these */
    int is_finished;      /* more would change nothing */
} reviewed_move;

enum { MOST_MISTAKES = 5 };

typedef struct {
    reviewed_move *moves; /* in the order of play; to be freed */
    size_t count;
    size_t unjudged;                                  /* so many moves at the start say nothing */
    int is_finished;                                  /* more time would change nothing */
    const reviewed_move *mistakes[MOST_MISTAKES + 1]; /* the worst first, and then NULL */
} review;

/* The game need not be over. On a terminal, this shows its progress. */
review review_of(const puzzles_dots_game *game, double seconds);

/* The line that was played, unless another was better. */
rating best_of(const reviewed_move *move);

/* The position before the move, which is worth what its best line is. */
rating position_of(const reviewed_move *move);

/* Whether the results of the played line and of the position are both proven. */
int is_cost_proven(const reviewed_move *move);

/* Tells it in words, with the board at the worst move. */
void print_review(const puzzles_dots_game *game, const review *found);

#endif
