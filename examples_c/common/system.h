/* Failing, allocating, and what differs on Windows. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <stdio.h>

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

/* Each program defines its name, for messages. */
extern const char PROGRAM[];

/* As printf(), to standard error; then exits with `status`. */
void fail(int status, const char *format, ...);

/* Says something about `name` on standard error, and goes on. */
void warn(const char *name, const char *words);

/* The program's name, and the library's version. */
void print_version(void);

/* Sends what has been printed, or fails. */
void flush(void);

/* As calloc() and realloc(), but these never return NULL. */
void *allocate(size_t count, size_t size);
void *reallocate(void *memory, size_t count, size_t size);

/* Keeps Windows from translating line ends. */
void use_binary_mode(FILE *stream);

/* As puts(), but a Windows console shows the text right whatever its code page. */
void print_utf8_line(const char *text);

int is_terminal(FILE *stream);

/* From some fixed moment, by a clock that is never set. */
double seconds_now(void);

#endif
