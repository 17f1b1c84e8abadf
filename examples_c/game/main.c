/* Reads what the players type, and acts on it. */
#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../common/words.h"
#include "table.h"

const char PROGRAM[] = "dots_game";

static const char COMMANDS[] =
    "Type a line's number, hint, undo, save FILE or quit; after the game, review.";

void show(const table *t) {
    putchar('\n');
    print_game(t->game);
}

/* Reads a line, trimmed, with its first word in lower case. One too long becomes "?". Returns 0 at
 * the end. */
static int read_line(char *line, size_t size) {
    size_t length = 0;
    int c, is_too_long = 0;
    flush();
    while ((c = getchar()) != '\n' && c != EOF) {
        if (length + 1 == size)
            is_too_long |= !isspace(c);
        else if (length > 0 || !isspace(c))
            line[length++] = c ? (char)c : '?';
    }
    if (ferror(stdin)) fail(EXIT_BAD_INPUT, "standard input: %s", strerror(errno));
    while (length > 0 && isspace((unsigned char)line[length - 1])) length--;
    line[length] = '\0';
    if (is_too_long) strcpy(line, "?");
    for (; *line && !isspace((unsigned char)*line); line++)
        *line = (char)tolower((unsigned char)*line);
    return c != EOF || length > 0;
}

/* A command may be cut short: "u" is "undo". */
static int means(const char *word, const char *command) {
    return *word && strncmp(word, command, strlen(word)) == 0;
}

/* Against the computer, this goes back to your own last move. */
static puzzles_status undo(table *t, puzzles_error *error) {
    puzzles_status status = puzzles_dots_game_undo(t->game, error);
    while (standing_of(t->game).player == t->computer &&
           puzzles_dots_game_undo(t->game, NULL) == PUZZLES_OK) {
    }
    return status;
}

/* The rest of the line is the file's name. It may stand in quotes, as a file manager gives it. */
static void save(const table *t, char *path) {
    path += strspn(path, " \t");
    size_t length = strlen(path);
    if (length > 1 && strchr("\"'", *path) && path[length - 1] == *path)
        path[length - 1] = '\0', path++;
    const char *reason = *path ? save_game(t->game, path) : NULL;
    if (!*path)
        puts("Name a file, as in: save game.txt");
    else if (reason)
        printf("Sorry, %s was not saved: %s.\n", path, reason);
    else
        printf("Saved in %s. The option --load goes on from there.\n", path);
}

static void obey(table *t, char *word) {
    uint32_t line;
    puzzles_error error;
    puzzles_status status;
    if (parse_number(word, &line)) {
        status = puzzles_dots_game_move(t->game, line, &error);
    } else if (means(word, "undo")) {
        status = undo(t, &error);
    } else if (means(word, "hint")) {
        give_a_hint(t);
        return;
    } else if (means(word, "review")) {
        review(t);
        return;
    } else if (strcspn(word, " \t") == strlen("save") &&
               strncmp(word, "save", strlen("save")) == 0) {
        save(t, word + strlen("save"));
        return;
    } else {
        puts(COMMANDS);
        return;
    }
    if (status == PUZZLES_OK)
        show(t);
    else
        printf("Sorry, %s.\n", error.message);
}

static void play(table *t) {
    char word[FILENAME_MAX];
    puts(COMMANDS);
    show(t);
    for (;;) {
        let_the_computer_play(t);
        puzzles_dots_standing standing = standing_of(t->game);
        if (standing.lines_left > 0)
            printf("%c> ", name_of(standing.player));
        else
            printf("undo or quit> ");
        if (!read_line(word, sizeof word) || means(word, "quit")) break;
        obey(t, word);
    }
    putchar('\n');
    flush();
}

int main(int argc, char **argv) {
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); /* so that a closed pipe gets its message too */
#endif
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN); /* so that a save past a limit on size does not end the game */
#endif
    table t = read_arguments(argv + (argc > 0));
    play(&t);
    free(t.game);
    return 0;
}
