/* Reads whole files. */
#ifndef FILES_H
#define FILES_H

#include <stddef.h>

typedef struct {
    const char *name; /* for messages */
    char *bytes;      /* to be freed */
    size_t length;
} input;

/* The most bytes to read. */
typedef enum { MEBIBYTE = 1 << 20, GIBIBYTE = 1 << 30 } input_limit;

/* Reads a file, or standard input if `path` is NULL or "-". Returns NULL, or why it could not. */
const char *try_to_read(const char *path, input_limit limit, input *in);

/* The same, but it fails where that would give a reason. */
input read_input(const char *path, input_limit limit);

#endif
