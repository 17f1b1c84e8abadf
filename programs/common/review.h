/* Has the library review a game against the clock, and tells what it found. */
#ifndef REVIEW_H
#define REVIEW_H

#include "rating.h"

enum { MOST_MISTAKES = 5 };

typedef struct {
    puzzles_dots_verdict *verdicts; /* in the order of play */
    uint8_t *movers;
    size_t count;
    size_t unjudged; /* so many moves at the start say nothing */
    size_t unproven; /* the moves after so many are all proven */
    int is_finished; /* more time would change nothing */
    int wants_time;  /* more is likely to tell more */
    const puzzles_dots_verdict *mistakes[MOST_MISTAKES + 1]; /* the worst first, and then NULL */
} review;

/* The game need not be over. On a terminal, this shows its progress. */
review review_of(const puzzles_dots_game *game, double seconds);
void free_review(review *found);

/* The number of a verdict's move, from 1. */
unsigned number_of(const review *found, const puzzles_dots_verdict *move);

rating played_line(const puzzles_dots_verdict *move);
rating best_line(const puzzles_dots_verdict *move);

/* Whether the results before and after the move are both proven. */
int is_move_proven(const puzzles_dots_verdict *move);

/* Tells it in words, with the board at the worst move. */
void print_review(const puzzles_dots_game *game, const review *found);

#endif
