/* The text goes into a draft beside the old file, and that is renamed once it is whole. */
#define _XOPEN_SOURCE 700
#define _FILE_OFFSET_BITS 64
#include "replace.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "../common/system.h"

/* Each system has these two. `target_of` follows links, and its result is to be freed. */
#ifdef _WIN32
#include <io.h>
#include <windows.h>

enum { SEPARATOR = '\\', OPEN_FLAGS = O_BINARY };

static char *target_of(const char *path, int file) {
    char target[4 * MAX_PATH];
    DWORD length =
        GetFinalPathNameByHandleA((HANDLE)_get_osfhandle(file), target, sizeof target, 0);
    return length > 0 && length < sizeof target ? formatted("%s", target)
                                                : _fullpath(NULL, path, 0);
}

static int put_in_place(const char *draft, const char *target, const struct stat *old) {
    (void)old;
    errno = EACCES;
    return MoveFileExA(draft, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

#define fsync _commit
#else
#include <unistd.h>

enum { SEPARATOR = '/', OPEN_FLAGS = O_NONBLOCK }; /* or opening a named pipe would wait */

static char *target_of(const char *path, int file) {
    (void)file;
    return realpath(path, NULL);
}

static int put_in_place(const char *draft, const char *target, const struct stat *old) {
    return chmod(draft, old->st_mode & 0777) == 0 && rename(draft, target) == 0;
}
#endif

static const char *write_and_rename(const char *target, const char *text, const struct stat *old) {
    int folder = (int)(strrchr(target, SEPARATOR) + 1 - target);
    char *draft = formatted("%.*s.draft-%08" PRIx32, folder, target, fresh_number());
    int file = open(draft, OPEN_FLAGS | O_WRONLY | O_CREAT | O_EXCL, 0600);
    FILE *stream = file < 0 ? NULL : fdopen(file, "wb");
    int is_written = stream && fputs(text, stream) != EOF && fflush(stream) == 0 && !fsync(file);
    const char *reason = is_written ? NULL : strerror(errno);
    if (file >= 0) (void)(stream ? fclose(stream) : close(file));
    if (!reason && !put_in_place(draft, target, old)) reason = strerror(errno);
    if (reason && file >= 0) remove(draft);
    free(draft);
    return reason;
}

/* The file is opened, as stat() on Windows misses some paths and does not follow links. */
const char *measure_file(const char *path, long long *size) {
    struct stat it;
    *size = NO_FILE;
    int file = open(path, OPEN_FLAGS | O_RDONLY);
    if (file < 0) return errno == ENOENT ? NULL : strerror(errno);
    if (fstat(file, &it) == 0 && (it.st_mode & S_IFMT) == S_IFREG) *size = it.st_size;
    close(file);
    return *size == NO_FILE ? "it is not a plain file" : NULL;
}

const char *replace_file(const char *path, const char *text) {
    long long size;
    const char *reason = measure_file(path, &size);
    if (reason) return reason;
    /* This shows that the file may be written, and makes a new one wherever links lead. */
    int file = open(path, OPEN_FLAGS | O_WRONLY | O_CREAT, 0666);
    if (file < 0) return errno == ENOENT ? "its folder does not exist" : strerror(errno);
    struct stat old;
    char *target = fstat(file, &old) == 0 ? target_of(path, file) : NULL;
    if (!target) reason = strerror(errno);
    close(file);
    if (target) reason = write_and_rename(target, text, &old);
    if (target && reason && size == NO_FILE) remove(target);
    free(target);
    return reason;
}
