/* Reads and writes whole files. */
#ifndef FILES_H
#define FILES_H

#include <stddef.h>

typedef struct {
    const char *name; /* for messages */
    char *bytes;      /* to be freed */
    size_t length;
} input;

/* Reads a file, or standard input if `path` is NULL or "-". Returns NULL, or why it could not. */
const char *try_to_read(const char *path, input *in);

/* The same, but it fails where that would give a reason. */
input read_input(const char *path);

/* Writes a file so that a failure leaves the old one whole. Returns NULL, or why it could not. */
const char *replace_file(const char *path, const char *text);

#endif
