/* What the parts of the `puzzles` command share. A failure prints its reason and exits. */
#ifndef COMMAND_H
#define COMMAND_H

#include <stdio.h>

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

/* What follows the subcommand. */
typedef struct {
    const char *option; /* the one option, or "" */
    const char *file;   /* what follows --file, or NULL */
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

/* The file that --file names, or else the word at `index`, which must be the last. May be NULL. */
const char *file_among(arguments args, int index);

/* Reads a whole file, or standard input if `path` is NULL or "-". */
input read_input(const char *path);

/* As printf(), to standard error; then exits with `status`. */
void fail(int status, const char *format, ...);

/* Says on standard error why a result may surprise. */
void warn(const char *name, const char *words);

/* Keeps Windows from translating line ends. */
void use_binary_mode(FILE *stream);

/* As puts(), but a Windows console shows the text right whatever its code page. */
void print_utf8_line(const char *text);

/* As calloc() and realloc(), but these never return NULL. */
void *allocate(size_t count, size_t size);
void *reallocate(void *memory, size_t count, size_t size);

#endif
