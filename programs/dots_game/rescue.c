/* A signal's handler may call very little, so all that it writes is made beforehand. */
#define _DEFAULT_SOURCE /* signal() must not reset a handler, as a hang-up can come twice */
#include "rescue.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "../common/console.h"
#include "shell.h"

#ifdef _WIN32
#include <io.h>
static const int ENDINGS[] = {SIGINT, SIGTERM, SIGBREAK}; /* a closed window raises the last */
#else
#include <unistd.h>
static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#endif

enum { ENDING_COUNT = sizeof ENDINGS / sizeof *ENDINGS, STANDARD_ERROR = 2 };

typedef struct {
    char *text, *command;
} unsaved_game;

static volatile unsaved_game *volatile unsaved;
static volatile sig_atomic_t is_held, held_ending;
static char path[sizeof "unsaved-12345678.txt"]; /* empty without a terminal */

static int put(int file, const char *text) {
    return write(file, text, (unsigned)strlen(text)) == (int)strlen(text);
}

static int write_new_file(const char *text) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0) return 0;
    int is_written = put(file, text);
    if (close(file) == 0 && is_written) return 1;
    unlink(path);
    return 0;
}

static void rescue(void) {
    for (int i = 0; i < ENDING_COUNT; i++) signal(ENDINGS[i], SIG_IGN);
    if (!unsaved) return;
    if (*path && write_new_file(unsaved->text)) {
        put(STANDARD_ERROR, "\nThe game was kept in a new file. To go on: ");
        put(STANDARD_ERROR, unsaved->command);
        put(STANDARD_ERROR, "\n");
    } else {
        put(STANDARD_ERROR, "This game was not saved:\n");
        put(STANDARD_ERROR, unsaved->text);
    }
}

static void rescue_and_end(int ending) {
    if (is_held) {
        held_ending = ending;
        return;
    }
    rescue();
    signal(ending, SIG_DFL);
    raise(ending);
}

void prepare_rescue(void) {
    if (is_terminal(stdin)) sprintf(path, "unsaved-%08" PRIx32 ".txt", fresh_number());
    atexit(rescue);
    for (int i = 0; i < ENDING_COUNT; i++)
        if (signal(ENDINGS[i], SIG_IGN) != SIG_IGN) signal(ENDINGS[i], rescue_and_end);
}

/* The spare of two is filled and then switched to, so that a signal never meets half a game. */
void set_rescue(const table *t) {
    static volatile unsaved_game both[2];
    volatile unsaved_game *spare = unsaved == both ? both + 1 : both;
    if (t) {
        free(spare->text), free(spare->command);
        spare->text = text_of(t->game);
        spare->command = command_to_go_on(t, path);
    }
    unsaved = t ? spare : NULL;
}

void hold_endings(void) { is_held = 1; }

void release_endings(void) {
    is_held = 0;
    if (held_ending) rescue_and_end(held_ending);
}
