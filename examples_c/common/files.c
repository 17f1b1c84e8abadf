#define _XOPEN_SOURCE 700
#include "files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "system.h"

#define MAX_INPUT ((size_t)1 << 30)

const char *try_to_read(const char *path, input *in) {
    int is_file = path && strcmp(path, "-") != 0;
    *in = (input){is_file ? path : "standard input", NULL, 0};
    FILE *stream = is_file ? fopen(path, "rb") : stdin;
    if (!stream) return strerror(errno);
    use_binary_mode(stream);

    for (size_t capacity = 1 << 16; capacity <= MAX_INPUT; capacity *= 2) {
        in->bytes = reallocate(in->bytes, capacity, 1);
        in->length += fread(in->bytes + in->length, 1, capacity - in->length, stream);
        if (in->length < capacity) break;
    }
    const char *reason = ferror(stream) ? strerror(errno) : NULL;
    if (in->length == MAX_INPUT && getc(stream) != EOF) reason = "larger than the limit of 1 GiB";
    if (is_file) fclose(stream);
    return reason;
}

input read_input(const char *path) {
    input in;
    const char *reason = try_to_read(path, &in);
    if (reason) fail(EXIT_BAD_INPUT, "%s: %s", in.name, reason);
    return in;
}

/* The text goes into a new file beside the old one, and that is renamed once it is whole. */
#ifdef _WIN32
const char *replace_file(const char *path, const char *text) {
    char *draft = allocate(strlen(path) + 16, 1);
    sprintf(draft, "%s.%lu", path, (unsigned long)GetCurrentProcessId());
    FILE *stream = fopen(draft, "wb");
    int is_written = stream && fputs(text, stream) != EOF;
    if (stream && fclose(stream) != 0) is_written = 0;
    const char *reason = is_written ? NULL : strerror(errno);
    if (!reason && !MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        reason = "the file cannot be replaced";
    if (reason && stream) remove(draft);
    free(draft);
    return reason;
}
#else
static const char *write_and_rename(char *draft, const char *path, const char *text, mode_t mode) {
    int file = mkstemp(draft);
    if (file < 0) return strerror(errno);
    FILE *stream = fdopen(file, "wb");
    int is_written = stream && fchmod(file, mode) == 0 && fputs(text, stream) != EOF &&
                     fflush(stream) == 0 && fsync(file) == 0 && rename(draft, path) == 0;
    const char *reason = is_written ? NULL : strerror(errno);
    if (reason) remove(draft);
    (void)(stream ? fclose(stream) : close(file));
    return reason;
}

const char *replace_file(const char *path, const char *text) {
    struct stat old;
    mode_t mask = umask(0);
    umask(mask);
    int exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return "it is not a plain file";
    if (exists && access(path, W_OK) != 0) return strerror(errno);

    char *target = realpath(path, NULL); /* so that a link stays a link */
    if (target) path = target;
    char *draft = allocate(strlen(path) + sizeof ".XXXXXX", 1);
    sprintf(draft, "%s.XXXXXX", path);
    const char *reason =
        write_and_rename(draft, path, text, exists ? old.st_mode & 0777 : 0666 & ~mask);
    free(draft), free(target);
    return reason;
}
#endif
