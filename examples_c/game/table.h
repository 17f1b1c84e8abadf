/* A game of dots and boxes at the terminal, between players A and B. */
#ifndef TABLE_H
#define TABLE_H

#include <puzzles.h>

/* The board must fit a terminal, and so these arrays can be fixed. */
enum { MAX_SIDE = 26, MAX_BOXES = MAX_SIDE * MAX_SIDE, MAX_LINES = 2 * MAX_SIDE * (MAX_SIDE + 1) };

enum { NOBODY = 2 };

typedef struct {
    puzzles_dots_settings settings;
    puzzles_dots_game *game;
    uint32_t computer; /* the player that the computer plays, or NOBODY */
    uint32_t level, seed;
} table;

/* Fills in what the command line asks for, or exits. */
void read_arguments(table *t, char **argv);

puzzles_dots_standing standing_of(const table *t);
char name_of(uint32_t player);

/* Prints the reason, and exits with status 1. */
void give_up(const char *what, const char *why);

/* Sends what has been printed, or gives up. */
void flush(void);

/* Prints the board, the scores and, once the game is over, the result. */
void show(const table *t);

/* Makes the computer's moves, for as long as it is its turn. */
void let_the_computer_play(table *t);

/* Prints the best move that a search finds. */
void give_a_hint(const table *t);

/* Prints where the result of a finished game was decided. */
void review(const table *t);

#endif
