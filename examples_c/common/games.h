/* Reads, writes and shows a game of dots and boxes. */
#ifndef GAMES_H
#define GAMES_H

#include <puzzles.h>

#include "files.h"

/* The game in a text, to be freed. It is NULL, with a message in `error`, if there is none of up to
 * `max_side` a side. */
puzzles_dots_game *read_game(input text, uint32_t max_side, puzzles_error *error);

/* The same for a file, or standard input as for read_input(). It fails where that gives NULL. */
puzzles_dots_game *load_game(const char *path, uint32_t max_side);

/* It is to be freed. */
char *text_of(const puzzles_dots_game *game);

puzzles_dots_settings settings_of(const puzzles_dots_game *game);
puzzles_dots_standing standing_of(const puzzles_dots_game *game);
char name_of(uint32_t player);

/* The lead of whoever is to move, in a game for two. */
int lead_of_the_mover(const puzzles_dots_game *game);

/* Prints the board, the scores and, once the game is over, the result. */
void print_game(const puzzles_dots_game *game);

#endif
