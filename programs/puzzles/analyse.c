/* Rates every free line of one position. */
#include <stdlib.h>

#include "../common/think.h"
#include "../common/words.h"
#include "command.h"
#include "json.h"

enum { BEST_FEW = 5 };

static size_t count_exact(const thinker *it) {
    size_t exact = 0;
    for (size_t i = 0; i < it->count; i++) exact += it->ratings[i].least == it->ratings[i].most;
    return exact;
}

static void think(thinker *it, const puzzles_dots_game *game) {
    double nodes = 0;
    do {
        if (count_exact(it) < it->count / 2) grow_if_it_pays(it, game, nodes);
        rate(it, game, SLICE);
        nodes += SLICE;
        show_progress(it, count_exact(it), it->count, "lines");
    } while (!it->is_finished && seconds_left(it) > 0);
    hide_progress(it);
}

static void print_board_with_ratings(const puzzles_dots_game *game, const thinker *it) {
    label *labels = allocate(line_count_of(game) + 1, sizeof *labels);
    for (size_t i = 0; i < it->count; i++) labels[it->ratings[i].line] = label_of(it->ratings[i]);
    print_game(game, labels);
    free(labels);
}

/* `played` is the line that the game went on with, or 0. */
static void print_best_lines(const puzzles_dots_game *game, const thinker *it, uint32_t played) {
    putchar('\n');
    for (size_t i = 0; i < it->count; i++) {
        rating line = it->ratings[i];
        if (i >= BEST_FEW && line.line != played) continue;
        printf("%-15s  %s%s\n", name_of_line(game, line.line).text, in_words(line).text,
               line.line == played ? ", and was played" : "");
    }
    putchar('\n');
}

static void print_analysis(const puzzles_dots_game *game, const thinker *it, uint32_t played) {
    size_t proven = 0, judged = 0;
    for (size_t i = 0; i < it->count; i++) {
        proven += is_proven(it->ratings[i]) != 0;
        judged += it->ratings[i].chance != NOT_JUDGED;
    }
    char mover = name_of(standing_of(game).player);
    int is_for_two = settings_of(game).players == 2;
    printf("%c is to move. ", mover);
    if (judged == 0) {
        printf("Nothing is known yet of who wins. The computer would draw %s.\n",
               name_of_line(game, it->ratings[0].line).text);
    } else {
        puts("The best lines:");
        print_best_lines(game, it, played);
    }
    if (proven > 0)
        printf("Proven, with best play: %c wins (W) or loses (L) by so many boxes, or draws (D).\n",
               mover);
    if (judged > proven) printf("A percentage is a guess at %c's chance with best play.\n", mover);
    if (!it->is_finished)
        puts("The time ran out. With more --seconds, more may be known.");
    else if (!is_for_two)
        puts("With more than two players, nothing can be proven.");
    else if (proven < it->count)
        printf("The position is too large for %s to be proven.\n", proven ? "more" : "anything");
}

/* Goes back to before the move that `word` numbers, and returns that move's line, or 0. */
static uint32_t go_back(puzzles_dots_game *game, const char *word) {
    size_t count = move_count_of(game);
    uint32_t number, *lines = allocate(count + 1, sizeof *lines);
    if (!parse_number(word, &number) || number < 1 || number > count + 1)
        fail(EXIT_BAD_USAGE, "--move: expected 1 to %lu for this game, found '%s'",
             (unsigned long)count + 1, word);
    puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_MOVES, lines, count, NULL, NULL);
    undo_to(game, number - 1);
    uint32_t played = lines[number - 1];
    free(lines);
    return played;
}

void run_analyse(arguments args) {
    double seconds = time_limit(args);
    puzzles_dots_game *game = load_game(file_among(args, 0), PUZZLES_DOTS_SEARCH_MAX_SIDE);
    uint32_t played = args.options[MOVE] ? go_back(game, args.options[MOVE]) : 0;
    thinker it = start_thinking(game, seconds);
    think(&it, game);
    if (args.options[JSON]) {
        print_analysis_as_json(game, &it);
    } else {
        print_board_with_ratings(game, &it);
        if (it.count > 0) print_analysis(game, &it, played);
    }
    free_thinker(&it);
    free(game);
}
