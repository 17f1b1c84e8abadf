/* What is known of a line, and how to say it. Only its bounds make a result: a guess is always a
 * percentage. */
#ifndef RATING_H
#define RATING_H

#include "games.h"

/* A chance is in thousandths. */
enum { LOSS = 0, DRAW = 500, WIN = 1000, NOT_JUDGED = PUZZLES_DOTS_NOT_JUDGED };

/* For the player who draws the line. */
typedef struct {
    uint32_t line;
    int chance;
    int least, most; /* proven bounds on the lead at the end of the game */
    int preference;  /* among lines that are otherwise alike */
} rating;

/* Whether it is proven who wins, or that nobody does. The margin may still be open. */
int is_proven(rating it);

/* For qsort(). A line that is not judged counts as even. */
int best_first(const void *one, const void *other);

/* "W4", "L2" or "D"; "W" or "L" while the margin is open; "62%"; or nothing. */
label label_of(rating it);

/* "wins by 4 (proven)", or "has a chance of 62% (a guess)". */
phrase in_words(rating it);

#endif
