/* Makes things happen in the middle of a save. The game is compiled with one of these functions in
 * place of the system's. */
#define _XOPEN_SOURCE 700
#undef fchown
#undef fsync
#undef realpath
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static void run_the_other_game(void) {
    if (system(getenv("OTHER")) == -1) abort();
}

char *meet_in_realpath(const char *path, char *result) {
    run_the_other_game();
    return realpath(path, result);
}

int meet_in_fsync(int file) {
    run_the_other_game();
    return fsync(file);
}

int interrupt_fsync(int file) {
    raise(SIGINT);
    return fsync(file);
}

int refuse_fchown(int file, uid_t owner, gid_t group) {
    (void)file, (void)owner, (void)group;
    errno = EPERM;
    return -1;
}
