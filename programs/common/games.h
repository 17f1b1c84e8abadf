/* Reads, writes and shows a game of dots and boxes. */
#ifndef GAMES_H
#define GAMES_H

#include <puzzles.h>

#include "files.h"
#include "picture.h"

/* A few words, which a function can return. */
typedef struct {
    char text[80];
} phrase;

/* The game in a text, to be freed. It is NULL, with a message in `error`, if there is none of up to
 * `max_side` a side. */
puzzles_dots_game *read_game(input text, uint32_t max_side, puzzles_error *error);

/* The same for a file, or standard input as for read_input(). It fails where that gives NULL. */
puzzles_dots_game *load_game(const char *path, uint32_t max_side);

/* A reader's message without its place, which says little of a few words that were just typed. */
const char *without_place(const puzzles_error *error);

/* It is to be freed. */
char *text_of(const puzzles_dots_game *game);

puzzles_dots_settings settings_of(const puzzles_dots_game *game);
puzzles_dots_standing standing_of(const puzzles_dots_game *game);
size_t line_count_of(const puzzles_dots_game *game);
size_t move_count_of(const puzzles_dots_game *game);
char name_of(uint32_t player);

/* "a3-b3", and the same with its number: "a3-b3 (1)". */
phrase bare_name_of(const puzzles_dots_game *game, uint32_t line);
phrase name_of_line(const puzzles_dots_game *game, uint32_t line);

/* A copy of the game that has only its first `moves`. It is to be freed. */
puzzles_dots_game *position_after(const puzzles_dots_game *game, size_t moves);

/* Takes back all but the first so many moves. */
void undo_to(puzzles_dots_game *game, size_t moves);

/* The lead of whoever is to move, in a game for two. */
int lead_of_the_mover(const puzzles_dots_game *game);

/* Prints the board, the scores and, once the game is over, the result. `labels` is as in a picture.
 */
void print_game(const puzzles_dots_game *game, const label *labels);

#endif
