/* Every string here is a player's letter or a line's name, so none needs an escape. */
#include "json.h"

#include <inttypes.h>
#include <stdio.h>

static const char *boolean(int is_true) { return is_true ? "true" : "false"; }

static void print_rating(const puzzles_dots_game *game, rating it) {
    puzzles_dots_settings board = settings_of(game);
    char name[16];
    puzzles_dots_line_name(board.width, board.height, it.line, name, sizeof name, NULL, NULL);
    printf("{\"line\": %" PRIu32 ", \"name\": \"%s\", ", it.line, name);
    printf(it.chance == NOT_JUDGED ? "\"chance\": null, " : "\"chance\": %g, ",
           (double)it.chance / WIN);
    printf(
        board.players > 2 ? "\"least\": null, \"most\": null, " : "\"least\": %d, \"most\": %d, ",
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
        print_rating(game, it->ratings[i]);
    }
    printf("], \"finished\": %s}\n", boolean(it->is_finished));
}

void print_review_as_json(const puzzles_dots_game *game, const review *found) {
    printf("{\"judged_from\": %lu, \"moves\": [", (unsigned long)found->unjudged + 1);
    for (size_t i = found->unjudged; i < found->count; i++) {
        const reviewed_move *move = &found->moves[i];
        printf("%s{\"move\": %u, \"player\": \"%c\", \"played\": ", i > found->unjudged ? ", " : "",
               move->number, name_of(move->player));
        print_rating(game, move->played);
        printf(", \"best\": ");
        print_rating(game, best_of(move));
        printf(", \"proven\": %s}", boolean(is_cost_proven(move)));
    }
    printf("], \"mistakes\": [");
    for (size_t i = 0; found->mistakes[i]; i++)
        printf("%s%u", i > 0 ? ", " : "", found->mistakes[i]->number);
    printf("], \"finished\": %s}\n", boolean(found->is_finished));
}
