/* Says where a game of dots and boxes was lost. Give it the game's text, such as:
 *
 *     ./review "dots 2x1 moves b1-b2 a2-b2 a1-a2 a1-b1 b2-c2"
 */
#include <puzzles.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* About a second. For a clock or a window, call again and again with fewer. */
enum { NODES = 4000000 };

static const char *const KINDS[] = {"safe line", "capture",   "double-deal",
                                    "decline",   "sacrifice", "loony move"};

static void check(puzzles_status status, const puzzles_error *error) {
    if (status == PUZZLES_OK) return;
    fprintf(stderr, "%s\n", error->message);
    exit(1);
}

static void print_line(puzzles_dots_settings board, uint32_t line, uint32_t kind) {
    char name[16];
    puzzles_dots_line_name(board.width, board.height, line, name, sizeof name, NULL, NULL);
    printf("the %s %s", KINDS[kind], name);
}

int main(int argc, char **argv) {
    const char *text = argc > 1 ? argv[1] : "";
    const uint32_t side = PUZZLES_DOTS_SEARCH_MAX_SIDE;
    size_t game_size = puzzles_dots_game_size(side, side);
    size_t engine_size = puzzles_dots_engine_size(side, side, NODES);
    size_t most = puzzles_dots_line_count(side, side), count;
    puzzles_dots_game *game = malloc(game_size);
    puzzles_dots_engine *engine = malloc(engine_size);
    puzzles_dots_verdict *verdicts = malloc(most * sizeof *verdicts);
    puzzles_dots_settings board;
    puzzles_error error;
    uint32_t finished;

    check(puzzles_dots_game_read(text, strlen(text), game, game_size, NULL, &error), &error);
    check(puzzles_dots_game_settings(game, &board, &error), &error);
    check(puzzles_dots_engine_init(engine, engine_size, 0, &error), &error);
    check(
        puzzles_dots_engine_review(engine, game, NODES, &finished, verdicts, most, &count, &error),
        &error);

    for (size_t i = 0; i < count; i++) {
        puzzles_dots_verdict it = verdicts[i];
        if (it.mistake == PUZZLES_DOTS_MISTAKE_NONE) continue;
        printf("Turn %u, move %u: ", (unsigned)it.turn, (unsigned)i + 1);
        print_line(board, it.line, it.kind);
        printf(it.mistake == PUZZLES_DOTS_MISTAKE_PROVEN ? " is proven worse than "
                                                         : " looks worse than ");
        print_line(board, it.best, it.best_kind);
        puts(".");
    }
    free(verdicts), free(engine), free(game);
    return 0;
}
