/* A game of dots and boxes at the terminal, between players A and B. */
#ifndef TABLE_H
#define TABLE_H

#include <puzzles.h>

/* The board must fit a terminal, and so these arrays can be fixed. */
enum { MAX_SIDE = 26, MAX_BOXES = MAX_SIDE * MAX_SIDE, MAX_LINES = 2 * MAX_SIDE * (MAX_SIDE + 1) };

typedef struct {
    puzzles_dots_setup setup;
    puzzles_dots_game *game;
} table;

/* Fills in what the command line asks for, or exits. */
void read_arguments(table *t, char **argv);

puzzles_dots_standing standing_of(const table *t);
char name_of(uint32_t player);

/* Prints the board, the scores and, once the game is over, the result. */
void show(const table *t);

#endif
