/* Messages, which may quote what a user gave. Each is one line, and what could steer a terminal is
 * escaped in it, as \x1B. */
#ifndef MESSAGES_H
#define MESSAGES_H

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

/* Each program defines its name. */
extern const char PROGRAM[];

/* As printf(), and ends the line. */
void say(const char *format, ...);

/* The same on standard error, after the program's name. */
void warn(const char *format, ...);

/* Warns, and exits with `status`. */
void fail(int status, const char *format, ...);

/* Whether a message shows the text as it is. */
int is_printable(const char *text);

/* The program's name, and the library's version. */
void print_version(void);

/* Sends what has been printed, or fails. */
void flush(void);

#endif
