/* The ways of the user's shell. Each result is to be freed. */
#ifndef SHELL_H
#define SHELL_H

#include "table.h"

/* The path, with the home folder in place of a leading "~". NULL if that is not known. */
char *with_home(const char *path);

/* The command that goes on with this game, in the same seat, once it is saved in `path`. */
char *command_to_go_on(const table *t, const char *path);

#endif
