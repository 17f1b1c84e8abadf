#define _XOPEN_SOURCE 700
#define _FILE_OFFSET_BITS 64
#include "files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "console.h"
#include "messages.h"
#include "system.h"

/* Returns whether all of it fits the limit. Only a stream of unknown size is read to find out. */
static int read_all(FILE *stream, size_t limit, input *in) {
    struct stat file;
    if (fstat(fileno(stream), &file) == 0 && file.st_size - ftell(stream) > (long)limit) return 0;
    for (size_t capacity = 1 << 16; capacity <= limit; capacity *= 2) {
        in->bytes = reallocate(in->bytes, capacity, 1);
        in->length += fread(in->bytes + in->length, 1, capacity - in->length, stream);
        if (in->length < capacity) return 1;
    }
    return getc(stream) == EOF;
}

const char *try_to_read(const char *path, input_limit limit, input *in) {
    int is_file = path && strcmp(path, "-") != 0;
    *in = (input){is_file ? path : "standard input", NULL, 0};
    FILE *stream = is_file ? fopen(path, "rb") : stdin;
    if (!stream) return strerror(errno);
    use_binary_mode(stream);

    const char *reason = NULL;
    if (!read_all(stream, limit, in))
        reason =
            limit == GIBIBYTE ? "larger than the limit of 1 GiB" : "larger than the limit of 1 MiB";
    else if (ferror(stream))
        reason = strerror(errno);
    if (is_file) fclose(stream);
    return reason;
}

input read_input(const char *path, input_limit limit) {
    input in;
    const char *reason = try_to_read(path, limit, &in);
    if (reason) fail(EXIT_BAD_INPUT, "%s: %s", in.name, reason);
    return in;
}
