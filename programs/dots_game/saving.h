/* Saves a game, but never over what could be lost without the player's leave. */
#ifndef SAVING_H
#define SAVING_H

#include "table.h"

/* The texts of the game as this run began, and at each save since. */
typedef struct {
    char **texts;
    size_t count;
    int has_failed; /* the last save */
} saves;

saves start_saves(const table *t);
void free_saves(saves *all);

int has_unsaved_moves(const saves *all, const table *t);

/* `typed` is the rest of the line. It may stand in quotes, as a file manager gives it. */
void save(saves *all, const table *t, char *typed);

#endif
