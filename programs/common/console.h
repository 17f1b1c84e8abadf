/* The standard streams, as UTF-8. A Windows console gets it right whatever its code page. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include <stdio.h>

int is_terminal(FILE *stream);

/* The rows of the terminal that standard output goes to. It is INT_MAX if there is none. */
int rows_in_view(void);

/* Keeps Windows from translating line ends. */
void use_binary_mode(FILE *stream);

/* As fputs() and getchar(). */
void put_utf8(const char *text, FILE *stream);
int get_utf8(void);

#endif
