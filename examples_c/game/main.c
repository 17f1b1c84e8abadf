/* Reads what the players type, and acts on it. */
#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../common/words.h"
#include "table.h"

static const char COMMANDS[] = "Type a line's number, hint, undo or quit; after the game, review.";

/* Reads a line, trimmed and in lower case. One too long becomes "?". Returns 0 at the end. */
static int read_line(char *word, size_t size) {
    size_t length = 0;
    int c, is_too_long = 0;
    flush();
    while ((c = getchar()) != '\n' && c != EOF) {
        if (length + 1 == size)
            is_too_long |= !isspace(c);
        else if (length > 0 || !isspace(c))
            word[length++] = c ? (char)tolower(c) : '?';
    }
    if (ferror(stdin)) give_up("standard input", strerror(errno));
    while (length > 0 && isspace((unsigned char)word[length - 1])) length--;
    word[length] = '\0';
    if (is_too_long) strcpy(word, "?");
    return c != EOF || length > 0;
}

/* A command may be cut short: "u" is "undo". */
static int means(const char *word, const char *command) {
    return *word && strncmp(word, command, strlen(word)) == 0;
}

/* Against the computer, this goes back to your own last move. */
static puzzles_status undo(table *t, puzzles_error *error) {
    puzzles_status status = puzzles_dots_game_undo(t->game, error);
    while (standing_of(t).player == t->computer &&
           puzzles_dots_game_undo(t->game, NULL) == PUZZLES_OK) {
    }
    return status;
}

static void obey(table *t, const char *word) {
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
    char word[32];
    puts(COMMANDS);
    show(t);
    for (;;) {
        let_the_computer_play(t);
        puzzles_dots_standing standing = standing_of(t);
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
    table t;
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); /* so that a closed pipe gets its message too */
#endif
    read_arguments(&t, argv + (argc > 0));
    size_t size = puzzles_dots_game_size(t.settings.width, t.settings.height);
    puzzles_error error;
    t.game = malloc(size);
    if (puzzles_dots_game_init(t.game, size, t.settings.width, t.settings.height,
                               t.settings.players, t.settings.rules, &error) != PUZZLES_OK)
        give_up("no game", error.message);
    play(&t);
    free(t.game);
    return 0;
}
