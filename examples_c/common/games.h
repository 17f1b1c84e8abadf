/* Loads, saves and shows a game of dots and boxes. */
#ifndef GAMES_H
#define GAMES_H

#include <puzzles.h>

/* The game in a file, or on standard input as for read_input(). It is to be freed. */
puzzles_dots_game *load_game(const char *path);

/* Returns NULL, or why it could not. */
const char *save_game(const puzzles_dots_game *game, const char *path);

puzzles_dots_settings settings_of(const puzzles_dots_game *game);
puzzles_dots_standing standing_of(const puzzles_dots_game *game);
char name_of(uint32_t player);

/* The lead of whoever is to move, in a game for two. */
int lead_of_the_mover(const puzzles_dots_game *game);

/* Prints the board, the scores and, once the game is over, the result. */
void print_game(const puzzles_dots_game *game);

#endif
