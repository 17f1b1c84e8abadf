/* Takes the players' commands in turn, and acts on them. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "../common/console.h"
#include "../common/review.h"
#include "rescue.h"
#include "saving.h"
#include "typing.h"

const char PROGRAM[] = "dots_game";

static const char COMMANDS[] =
    "Type a line such as 4 or a1-b1, or hint, undo, review, save FILE or quit.";

enum { REVIEW_SECONDS = 5 };

static void show(const table *t) {
    putchar('\n');
    print_game(t->game, NULL);
}

/* Against the computer, this goes back to your own last move. */
static void undo(table *t) {
    puzzles_error error;
    if (puzzles_dots_game_undo(t->game, &error) != PUZZLES_OK) {
        say("Sorry, %s.", error.message);
        return;
    }
    while (standing_of(t->game).player == t->computer &&
           puzzles_dots_game_undo(t->game, NULL) == PUZZLES_OK) {
    }
    show(t);
}

static void draw(table *t, const char *typed) {
    puzzles_dots_settings board = settings_of(t->game);
    puzzles_error error;
    uint32_t line;
    size_t count;
    puzzles_status status = puzzles_dots_read(typed, strlen(typed), board.width, board.height,
                                              &line, 1, &count, &error);
    if (status != PUZZLES_ERROR_BAD_INPUT && count != 1)
        puts(COMMANDS);
    else if (status != PUZZLES_OK || puzzles_dots_game_move(t->game, line, &error) != PUZZLES_OK)
        say("Sorry, %s.", without_place(&error));
    else
        show(t);
}

static void review_the_game(const table *t) {
    review found = review_of(t->game, REVIEW_SECONDS);
    print_review(t->game, &found);
    free_review(&found);
    show(t);
}

static void obey(table *t, saves *saved, char *word) {
    if (means(word, "undo"))
        undo(t);
    else if (means(word, "hint"))
        give_a_hint(t);
    else if (means(word, "review"))
        review_the_game(t);
    else if (strcspn(word, " \t") == strlen("save") && strncmp(word, "save", strlen("save")) == 0)
        save(saved, t, word + strlen("save"));
    else if (strpbrk(word, "0123456789"))
        draw(t, word);
    else
        puts(COMMANDS);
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
            printf("review, undo or quit> ");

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
