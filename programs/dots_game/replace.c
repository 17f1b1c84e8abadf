/* The text goes into a draft beside the old file, and that is renamed once it is whole. All the
 * while this run has a claim on the old file, which another run's save respects. */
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

/* The file that is being replaced. */
typedef struct {
    int file;
    char *path; /* with its links followed */
    struct stat status;
} target;

/* Each system has these. `path_of` gives a target's path, which is to be freed. */
#ifdef _WIN32
#include <io.h>
#include <windows.h>

enum { SEPARATOR = '\\', OPEN_FLAGS = O_BINARY };

static char *path_of(const char *path, int file) {
    char found[4 * MAX_PATH];
    DWORD length = GetFinalPathNameByHandleA((HANDLE)_get_osfhandle(file), found, sizeof found, 0);
    return length > 0 && length < sizeof found ? formatted("%s", found) : _fullpath(NULL, path, 0);
}

/* The claim is a mutex, as it must outlast the open file. */
static HANDLE saving;

static int claim(const target *it) {
    (void)it;
    if (!saving) saving = CreateMutexA(NULL, FALSE, "dots_game is saving");
    return WaitForSingleObject(saving, 10000) != WAIT_TIMEOUT;
}

/* An open file cannot be renamed over or removed. */
static const char *path_to_change(target *it) {
    if (it->file >= 0) close(it->file);
    it->file = -1;
    return it->path;
}

static void let_go(target *it) {
    path_to_change(it);
    if (saving) ReleaseMutex(saving);
}

static int take_over_rights(int draft, const target *it) { return (void)draft, (void)it, 1; }

static int put_in_place(const char *draft, const char *path) {
    errno = EACCES;
    return MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

#define fsync _commit
#define ftruncate _chsize
#else
#include <unistd.h>

enum { SEPARATOR = '/', OPEN_FLAGS = O_NONBLOCK }; /* or opening a named pipe would wait */

static char *path_of(const char *path, int file) {
    (void)file;
    return realpath(path, NULL);
}

/* A file system without locks refuses nothing. The path may have a new file since it was opened. */
static int claim(const target *it) {
    struct stat now;
    if (lockf(it->file, F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN)) return 0;
    return stat(it->path, &now) == 0 && now.st_ino == it->status.st_ino;
}

static const char *path_to_change(target *it) { return it->path; }

static void let_go(target *it) { close(it->file); }

static int take_over_rights(int draft, const target *it) {
    return fchown(draft, it->status.st_uid, it->status.st_gid) == 0 &&
           fchmod(draft, it->status.st_mode & 0777) == 0;
}

static int put_in_place(const char *draft, const char *path) { return rename(draft, path) == 0; }
#endif

static int holds(int file, input text) {
    char *bytes = allocate(text.length + 1, 1);
    int is_same = read(file, bytes, (unsigned)text.length + 1) == (int)text.length &&
                  (text.length == 0 || memcmp(bytes, text.bytes, text.length) == 0);
    free(bytes);
    return is_same;
}

static int fill(int file, const char *bytes, size_t length) {
    if (lseek(file, 0, SEEK_SET) != 0) return 0;
    for (size_t done = 0; done < length;) {
        long count = (long)write(file, bytes + done, (unsigned)(length - done));
        if (count <= 0) return 0;
        done += (size_t)count;
    }
    return ftruncate(file, (long)length) == 0 && fsync(file) == 0;
}

/* Only root may give a draft to another owner. So someone else's file is written where it lies,
 * once the draft has shown that there is room. */
static const char *write_in_place(const target *it, input old, const char *text) {
    if (fill(it->file, text, strlen(text))) return NULL;
    int cause = errno;
    fill(it->file, old.bytes, old.length);
    return strerror(cause);
}

static const char *write_by_a_draft(target *it, input old, const char *text) {
    int folder = (int)(strrchr(it->path, SEPARATOR) + 1 - it->path);
    char *path = formatted("%.*s.draft-%08" PRIx32, folder, it->path, fresh_number());
    int draft = open(path, OPEN_FLAGS | O_WRONLY | O_CREAT | O_EXCL, 0600);
    const char *reason = draft >= 0 && fill(draft, text, strlen(text)) ? NULL : strerror(errno);
    int is_fit = !reason && take_over_rights(draft, it);
    if (draft >= 0) close(draft);
    if (is_fit && !put_in_place(path, path_to_change(it))) reason = strerror(errno);
    if (draft >= 0 && (reason || !is_fit)) remove(path);
    free(path);
    return reason || is_fit ? reason : write_in_place(it, old, text);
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

const char *replace_file(const char *path, input old, const char *text) {
    long long size;
    const char *reason = measure_file(path, &size);
    if (reason) return reason;
    /* This shows that the file may be written, and makes a new one wherever links lead. */
    target it = {.file = open(path, OPEN_FLAGS | O_RDWR | O_CREAT, 0666)};
    if (it.file < 0) return errno == ENOENT ? "its folder does not exist" : strerror(errno);
    if (fstat(it.file, &it.status) == 0) it.path = path_of(path, it.file);
    if (!it.path) {
        reason = strerror(errno);
    } else if (!claim(&it) || !holds(it.file, old)) {
        reason = "another program has just saved there";
    } else {
        reason = write_by_a_draft(&it, old, text);
        if (reason && size == NO_FILE) remove(path_to_change(&it));
    }
    let_go(&it);
    free(it.path);
    return reason;
}
