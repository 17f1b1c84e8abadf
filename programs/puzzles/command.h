/* What the parts of the `puzzles` command share. A failure prints its reason and exits. */
#ifndef COMMAND_H
#define COMMAND_H

#include "../common/console.h"
#include "../common/files.h"
#include "../common/messages.h"
#include "../common/system.h"

enum { FILE_NAME, SECONDS, MOVE, JSON, PICTURE, PBM, VERSION, HELP, OPTION_COUNT };

/* What follows the subcommand. */
typedef struct {
    const char *options[OPTION_COUNT]; /* each one's value, or else its name; NULL if not given */
    char **words;                      /* all the rest */
    int count;
} arguments;

void run_rps(arguments args);
void run_sketch(arguments args);
void run_dots(arguments args);
void run_analyse(arguments args);
void run_review(arguments args);

/* The file that --file names, or else the word at `index`, which must be the last. May be NULL. */
const char *file_among(arguments args, int index);

/* What --seconds says, or the default. */
double time_limit(arguments args);

#endif
