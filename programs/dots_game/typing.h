/* Reads what the players type. */
#ifndef TYPING_H
#define TYPING_H

#include <stddef.h>

/* Reads a line, trimmed, with its first word in lower case. One too long becomes "?". Returns 0 at
 * the end. */
int read_line(char *line, size_t size);

/* A command may be cut short: "u" is "undo". */
int means(const char *word, const char *command);

typedef enum { NO, YES, NO_ANSWER } answer;

/* Only a terminal is asked, so that a script's next line is never taken for the answer. */
answer ask(const char *question);

#endif
