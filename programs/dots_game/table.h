/* A game of dots and boxes at the terminal, between players A and B. */
#ifndef TABLE_H
#define TABLE_H

#include <stdio.h>

#include "../common/games.h"
#include "../common/messages.h"
#include "../common/system.h"

/* The board must fit a terminal. */
enum { MAX_SIDE = 26 };

enum { NOBODY = 2 };

typedef struct {
    puzzles_dots_game *game; /* to be freed */
    uint32_t computer;       /* the player that the computer plays, or NOBODY */
    uint32_t level, seed;
    struct {
        const char *program, *level, *seed; /* the last two may be NULL */
    } typed;
} table;

/* Sets up what the command line asks for, or exits. */
table read_arguments(const char *program, char **argv);

/* Makes the computer's moves, for as long as it is its turn. Returns whether it made any. */
int let_the_computer_play(table *t);

/* Prints the best move that a search finds. */
void give_a_hint(const table *t);

#endif
