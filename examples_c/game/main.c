/* Takes the players' commands in turn, and acts on them. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "../common/console.h"
#include "../common/words.h"
#include "rescue.h"
#include "saving.h"
#include "typing.h"

const char PROGRAM[] = "dots_game";

static const char COMMANDS[] =
    "Type a line's number, hint, undo, save FILE or quit; after the game, review.";

static void show(const table *t) {
    putchar('\n');
    print_game(t->game);
}

/* Against the computer, this goes back to your own last move. */
static puzzles_status undo(table *t, puzzles_error *error) {
    puzzles_status status = puzzles_dots_game_undo(t->game, error);
    while (standing_of(t->game).player == t->computer &&
           puzzles_dots_game_undo(t->game, NULL) == PUZZLES_OK) {
    }
    return status;
}

static void obey(table *t, saves *saved, char *word) {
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
        save(saved, t, word + strlen("save"));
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

static void guard(const table *t, const saves *saved) {
    set_rescue(has_unsaved_moves(saved, t) ? t : NULL);
}

/* Without an answer the game ends too, and the rescue keeps its moves. */
static int may_quit(const table *t, const saves *saved) {
    if (!has_unsaved_moves(saved, t)) return 1;
    answer it = ask("The game is not saved. Quit anyway?");
    if (it == YES) set_rescue(NULL);
    if (it == NO) puts("To keep it, type: save FILE");
    return it != NO;
}

static void play(table *t, saves *saved) {
    char word[FILENAME_MAX];
    puts(COMMANDS);
    show(t);
    for (;;) {
        if (let_the_computer_play(t)) show(t);
        guard(t, saved);
        puzzles_dots_standing standing = standing_of(t->game);
        if (standing.lines_left > 0)
            printf("%c> ", name_of(standing.player));
        else
            printf("undo or quit> ");

        int has_line = read_line(word, sizeof word);
        if (has_line && !means(word, "quit")) {
            obey(t, saved, word);
            guard(t, saved);
            continue;
        }
        if (!has_line || !is_terminal(stdin)) putchar('\n');
        if (may_quit(t, saved)) break;
    }
    flush();
}

int main(int argc, char **argv) {
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); /* so that a closed pipe gets its message too */
#endif
#ifdef SIGXFSZ
    signal(SIGXFSZ, SIG_IGN); /* so that a save past a limit on size does not end the game */
#endif
    table t = read_arguments(argc > 0 ? argv[0] : PROGRAM, argv + (argc > 0));
    saves saved = start_saves(&t);
    prepare_rescue();
    play(&t, &saved);
    free_saves(&saved);
    free(t.game);
    /* A script does not read the apology. */
    return saved.has_failed && !is_terminal(stdin) ? EXIT_BAD_INPUT : 0;
}
