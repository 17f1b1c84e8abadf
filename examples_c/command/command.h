/* What the parts of the `puzzles` command share. A failure prints its reason and exits. */
#ifndef COMMAND_H
#define COMMAND_H

#include <stdio.h>

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

/* What follows the subcommand. */
typedef struct {
    const char *option; /* the one option, or "" */
    char **words;       /* all the rest */
    int count;
} arguments;

typedef struct {
    const char *name; /* for messages */
    char *bytes;      /* to be freed */
    size_t length;
} input;

void run_rps(arguments args);
void run_sketch(arguments args);
void run_dots(arguments args);

/* Reads a whole file, or standard input if `path` is NULL or "-". */
input read_input(const char *path);

/* As printf(), to standard error; then exits with `status`. */
void fail(int status, const char *format, ...);

/* Keeps Windows from translating line ends. */
void use_binary_mode(FILE *stream);

/* As puts(), but a Windows console shows the text right whatever its code page. */
void print_utf8_line(const char *text);

/* As calloc(), but never returns NULL. */
void *allocate(size_t count, size_t size);

#endif
