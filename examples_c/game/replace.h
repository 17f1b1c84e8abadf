/* Writes a file so that a failure leaves the old one whole. */
#ifndef REPLACE_H
#define REPLACE_H

enum { NO_FILE = -1 };

/* Finds the size of a plain file, or NO_FILE. Returns NULL, or why it could not. */
const char *measure_file(const char *path, long long *size);

/* A link stays a link. Returns NULL, or why it could not. */
const char *replace_file(const char *path, const char *text);

#endif
