/* Every string here is a player's letter, a line's name or a fixed word, so none needs an escape.
 */
#include "json.h"

#include <inttypes.h>
#include <stdio.h>

static const char *boolean(int is_true) { return is_true ? "true" : "false"; }

/* By their PUZZLES_DOTS_MOVE_ and PUZZLES_DOTS_MISTAKE_ constants. */
static const char *const KINDS[] = {"safe",    "capture",   "double-deal",
                                    "decline", "sacrifice", "loony"};
static const char *const MISTAKES[] = {"none", "guessed", "proven"};

/* `kind` may be NULL. */
static void print_rating(const puzzles_dots_game *game, rating it, const char *kind) {
    printf("{\"line\": %" PRIu32 ", \"name\": \"%s\", ", it.line, bare_name_of(game, it.line).text);
    if (kind) printf("\"kind\": \"%s\", ", kind);
    printf(it.chance == NOT_JUDGED ? "\"chance\": null, " : "\"chance\": %g, ",
           (double)it.chance / WIN);
    printf(settings_of(game).players > 2 ? "\"least\": null, \"most\": null, "
                                         : "\"least\": %d, \"most\": %d, ",
           it.least, it.most);
    printf("\"proven\": %s}", boolean(is_proven(it)));
}

void print_analysis_as_json(const puzzles_dots_game *game, const thinker *it) {
    printf("{\"move\": %lu, ", (unsigned long)move_count_of(game) + 1);
    printf(it->count > 0 ? "\"player\": \"%c\", " : "\"player\": null, ",
           name_of(standing_of(game).player));
    printf("\"lines\": [");
    for (size_t i = 0; i < it->count; i++) {
        if (i > 0) printf(", ");
        print_rating(game, it->ratings[i], NULL);
    }
    printf("], \"finished\": %s}\n", boolean(it->is_finished));
}

void print_review_as_json(const puzzles_dots_game *game, const review *found) {
    printf("{\"judged_from\": %lu, \"moves\": [", (unsigned long)found->unjudged + 1);
    for (size_t i = found->unjudged; i < found->count; i++) {
        const puzzles_dots_verdict *it = &found->verdicts[i];
        printf("%s{\"move\": %u, \"turn\": %" PRIu32 ", \"player\": \"%c\", \"played\": ",
               i > found->unjudged ? ", " : "", number_of(found, it), it->turn,
               name_of(found->movers[i]));
        print_rating(game, played_line(it), KINDS[it->kind]);
        printf(", \"best\": ");
        print_rating(game, best_line(it), KINDS[it->best_kind]);
        printf(", \"mistake\": \"%s\", \"proven\": %s}", MISTAKES[it->mistake],
               boolean(is_move_proven(it)));
    }
    printf("], \"mistakes\": [");
    for (size_t i = 0; found->mistakes[i]; i++)
        printf("%s%u", i > 0 ? ", " : "", number_of(found, found->mistakes[i]));
    printf("], \"finished\": %s}\n", boolean(found->is_finished));
}
