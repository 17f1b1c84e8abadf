/* Prints the ratings of a saved game's moves. A lead here is the mover's, at the end of the game.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../common/games.h"
#include "command.h"
#include "think.h"

enum { DEFAULT_SECONDS = 10, COLUMNS = 79 };

/* What is known of one line, in words. */
typedef struct {
    uint32_t line;
    int lead;
    char words[80];
} verdict;

static double time_limit(const char *word) {
    if (!word) return DEFAULT_SECONDS;
    char *end;
    double seconds = strtod(word, &end);
    if (end == word || *end || !(seconds >= 0))
        fail(EXIT_BAD_USAGE, "--seconds: expected a number from 0 up, found '%s'", word);
    return seconds;
}

/* Each of these adds to a text, and returns its new end. */
static char *add_result(char *end, int lead, const char *bound) {
    if (lead == 0) return end + sprintf(end, "draws");
    return end + sprintf(end, "%s by %s%d", lead > 0 ? "wins" : "loses", bound, abs(lead));
}

static char *add_what_is_proven(char *end, int least, int most) {
    if (least > 0 || most < 0) return add_result(end, least > 0 ? least : most, "at least ");
    return end + sprintf(end, "%s", least == 0 ? "draws or wins" : "draws or loses");
}

static verdict judge(puzzles_dots_rating it, int lead_now) {
    verdict v = {it.line, lead_now + it.margin, ""};
    int least = lead_now + it.least, most = lead_now + it.most;
    if (least == most)
        strcpy(add_result(v.words, v.lead, ""), " (proven)");
    else if (least >= 0 || most <= 0)
        strcpy(add_what_is_proven(v.words, least, most), " (proven)");
    else
        strcpy(add_result(v.words, v.lead, "about "), " (a guess)");
    return v;
}

static int best_first(const void *one, const void *other) {
    const verdict *a = one, *b = other;
    int by_words = strcmp(a->words, b->words);
    return a->lead != b->lead ? b->lead - a->lead
           : by_words         ? by_words
                              : (int)a->line - (int)b->line;
}

/* Lines with the same verdict share a row. */
static void print_verdicts(const analysis *a, int lead_now, char mover) {
    verdict *all = allocate(a->count, sizeof *all);
    int column = 0;
    for (size_t i = 0; i < a->count; i++) all[i] = judge(a->ratings[i], lead_now);
    qsort(all, a->count, sizeof *all, best_first);
    for (size_t i = 0; i < a->count; i++) {
        if (i == 0 || strcmp(all[i].words, all[i - 1].words) != 0)
            column = printf("\n%c %s:", mover, all[i].words);
        if (column > COLUMNS - 5) column = printf("\n   ");
        column += printf(" %" PRIu32, all[i].line);
    }
    putchar('\n');
    free(all);
}

static void print_analysis(const puzzles_dots_game *game, const analysis *a) {
    char mover = name_of(standing_of(game).player);
    printf("%c is to move, and should draw line %" PRIu32 ".\n", mover, a->best.line);
    if (settings_of(game).players > 2) {
        puts("That is a guess. With more than two players, no line can be rated or proven.");
        return;
    }
    puzzles_dots_rating best = {a->best.line, a->best.margin, a->best.least, a->best.most};
    printf("With best play, %c %s.\n", mover, judge(best, lead_of_the_mover(game)).words);
    print_verdicts(a, lead_of_the_mover(game), mover);
    if (count_proven(a) < a->count)
        puts(a->best.finished ? "\nThe position is too large for more to be proven."
                              : "\nThe time ran out. With more --seconds, more may be proven.");
}

void run_analyse(arguments args) {
    double seconds = time_limit(args.seconds);
    puzzles_dots_game *game = load_game(file_among(args, 0), PUZZLES_DOTS_SEARCH_MAX_SIDE);
    print_game(game);
    if (standing_of(game).lines_left > 0) {
        flush();
        analysis a = think(game, seconds);
        print_analysis(game, &a);
        free(a.ratings);
    }
    free(game);
}
