#include "saving.h"

#include <stdlib.h>
#include <string.h>

#include "../common/words.h"
#include "replace.h"
#include "shell.h"
#include "typing.h"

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

/* A file is known by what it holds and not by its name, as another run may have saved there. */
static int is_ours(const saves *all, const char *text, const puzzles_dots_game *old) {
    char *old_text = text_of(old);
    int is_known = equal(old_text, text);
    for (size_t i = 0; i < all->count; i++) is_known |= equal(old_text, all->texts[i]);
    free(old_text);
    return is_known;
}

/* Returns NULL if `text` may replace what the file holds, or else why not. */
static const char *objection(const saves *all, const char *path, const char *text) {
    static const char NO_GAME[] = "it holds something other than a game for this program";
    long long size;
    const char *reason = measure_file(path, &size);
    if (reason || size == NO_FILE || size == 0) return reason;
    if (size > MEBIBYTE) return NO_GAME;

    input old;
    puzzles_error error;
    reason = try_to_read(path, MEBIBYTE, &old);
    puzzles_dots_game *game = reason ? NULL : read_game(old, MAX_SIDE, &error);
    if (!reason && !game) reason = NO_GAME;
    if (game && !is_ours(all, text, game) &&
        ask("That file holds another game. Replace it?") != YES)
        reason = "it holds another game";
    free(game), free(old.bytes);
    return reason;
}

static const char *save_in(const saves *all, const table *t, const char *path) {
    if (!path) return "the home folder is not known";
    /* An arrow key puts an escape into the name, and nobody could type that again. */
    if (!is_printable(path)) return "its name has a character that cannot be shown";
    char *text = text_of(t->game);
    const char *reason = objection(all, path, text);
    if (!reason) reason = replace_file(path, text);
    free(text);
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
        remember(all, t);
    }
    free(path);
}
