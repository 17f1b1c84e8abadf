/* The standard streams, as UTF-8. A Windows console gets it right whatever its code page. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include <stdio.h>

int is_terminal(FILE *stream);

/* Keeps Windows from translating line ends. */
void use_binary_mode(FILE *stream);

/* As fputs() and getchar(). */
void put_utf8(const char *text, FILE *stream);
int get_utf8(void);

#endif
