#include "saving.h"

#include <stdlib.h>
#include <string.h>

#include "../common/words.h"
#include "replace.h"
#include "rescue.h"
#include "shell.h"
#include "typing.h"

static const char NO_GAME[] = "it holds something other than a game for this program";

static void remember(saves *all, const table *t) {
    all->texts = reallocate(all->texts, all->count + 1, sizeof *all->texts);
    all->texts[all->count++] = text_of(t->game);
}

saves start_saves(const table *t) {
    saves all = {NULL, 0, 0};
    remember(&all, t);
    return all;
}

void free_saves(saves *all) {
    while (all->count > 0) free(all->texts[--all->count]);
    free(all->texts);
}

int has_unsaved_moves(const saves *all, const table *t) {
    char *text = text_of(t->game);
    int differs = !equal(text, all->texts[all->count - 1]);
    free(text);
    return differs;
}

/* Whether this run has written these bytes, or could have. A file is known by them and not by its
 * name, as another run may have saved there. */
static int is_ours(const saves *all, const char *text, input old) {
    for (size_t i = 0; i <= all->count; i++) {
        const char *ours = i < all->count ? all->texts[i] : text;
        if (strlen(ours) == old.length && memcmp(ours, old.bytes, old.length) == 0) return 1;
    }
    return 0;
}

/* Returns NULL if `text` may replace what a file holds, or else why not. */
static const char *objection(const saves *all, const char *text, input old) {
    if (old.length == 0 || is_ours(all, text, old)) return NULL;
    puzzles_error error;
    puzzles_dots_game *game = read_game(old, MAX_SIDE, &error);
    if (!game) return NO_GAME;
    char *plain = text_of(game);
    int is_known = is_ours(all, text, (input){NULL, plain, strlen(plain)});
    free(plain), free(game);
    if (!is_known)
        return ask("That file holds another game. Replace it?") == YES ? NULL
                                                                       : "it holds another game";
    if (ask("A save would drop that file's comments, names and layout. Replace it?") == YES)
        return NULL;
    return "it has comments, names or a layout that a save would drop";
}

/* A file that is not there is read as empty. */
static const char *read_old_file(const char *path, input *old) {
    long long size;
    const char *reason = measure_file(path, &size);
    if (reason || size == NO_FILE) return reason;
    return size > MEBIBYTE ? NO_GAME : try_to_read(path, MEBIBYTE, old);
}

static const char *save_in(saves *all, const table *t, const char *path) {
    if (!path) return "the home folder is not known";
    /* An arrow key puts an escape into the name, and nobody could type that again. */
    if (!is_printable(path)) return "its name has a character that cannot be shown";
    char *text = text_of(t->game);
    input old = {path, NULL, 0};
    const char *reason = read_old_file(path, &old);
    if (!reason) reason = objection(all, text, old);
    hold_endings();
    if (!reason) reason = replace_file(path, old, text);
    if (!reason) remember(all, t), set_rescue(NULL);
    release_endings();
    free(old.bytes), free(text);
    return reason;
}

static char *unquoted(char *name) {
    size_t length = strlen(name);
    if (length < 2 || !strchr("\"'", *name) || name[length - 1] != *name) return name;
    name[length - 1] = '\0';
    return name + 1;
}

void save(saves *all, const table *t, char *typed) {
    const char *name = unquoted(typed + strspn(typed, " \t"));
    if (!*name || equal(name, "-")) {
        puts("Name a file, as in: save game.txt");
        all->has_failed = 1;
        return;
    }
    char *path = with_home(name);
    const char *reason = save_in(all, t, path);
    all->has_failed = reason != NULL;
    if (reason) {
        say("Sorry, %s was not saved: %s.", name, reason);
    } else {
        char *command = command_to_go_on(t, path);
        say("Saved in %s. To go on: %s", name, command);
        free(command);
    }
    free(path);
}
