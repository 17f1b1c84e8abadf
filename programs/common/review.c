#include "review.h"

#include <inttypes.h>
#include <stdlib.h>

#include "messages.h"
#include "system.h"
#include "think.h"

/* So many nodes are spent however short the time, which gives each move on 6x6 a glance. */
enum { LEAST_NODES = 250000 };

/* Proofs reach about so many moves further back in thirty times the time. */
enum { REACH = 3 };

unsigned number_of(const review *found, const puzzles_dots_verdict *move) {
    return (unsigned)(move - found->verdicts) + 1;
}

rating played_line(const puzzles_dots_verdict *it) {
    return (rating){it->line, (int)it->chance, it->least, it->most, 0};
}

rating best_line(const puzzles_dots_verdict *it) {
    rating other = {it->best, (int)it->best_chance, it->best_least, it->best_most, 0};
    return it->best == it->line ? played_line(it) : other;
}

int is_move_proven(const puzzles_dots_verdict *it) {
    return is_proven(played_line(it)) &&
           is_proven((rating){0, 0, it->best_least, it->best_most, 0});
}

static void take_stock(review *found) {
    const puzzles_dots_verdict *all = found->verdicts;
    found->unjudged = 0, found->unproven = found->count;
    while (found->unjudged < found->count && all[found->unjudged].chance == NOT_JUDGED)
        found->unjudged++;
    while (found->unproven > 0 && is_move_proven(&all[found->unproven - 1])) found->unproven--;
}

/* Time helps while many moves are still being reached, or if a proof is close to a guessed mistake.
 * `halfway` is how the review stood when half of the nodes were spent. */
static int wants_time(const review *found, const review *halfway) {
    if (found->is_finished) return 0;
    if (found->unjudged + found->unproven + REACH <= halfway->unjudged + halfway->unproven)
        return 1;
    for (size_t back = 1; back <= REACH && back <= found->unproven; back++)
        if (found->verdicts[found->unproven - back].mistake == PUZZLES_DOTS_MISTAKE_GUESSED)
            return found->unproven < found->count;
    return 0;
}

static void think(review *found, const puzzles_dots_game *game, double seconds) {
    thinker it = start_thinking(game, seconds);
    review earlier[2] = {*found, *found}; /* as it stood at the last two doublings of the nodes */
    uint32_t is_finished, slices = 0;
    do {
        puzzles_error error;
        grow_if_it_pays(&it, game, (double)slices * SLICE);
        if (puzzles_dots_engine_review(it.engine, game, SLICE, &is_finished, found->verdicts,
                                       found->count, NULL, &error))
            fail(EXIT_BAD_INPUT, "%s", error.message);
        take_stock(found);
        slices++;
        if ((slices & (slices - 1)) == 0) earlier[0] = earlier[1], earlier[1] = *found;
        show_progress(&it, found->count - found->unproven, found->count, "moves");
    } while (!is_finished && (seconds_left(&it) > 0 || slices < LEAST_NODES / SLICE));
    hide_progress(&it);
    free_thinker(&it);
    found->is_finished = is_finished != 0;
    found->wants_time = wants_time(found, &earlier[0]);
}

/* Any proven mistake is worse than a guessed one. */
static int cost_of(const puzzles_dots_verdict *it) {
    if (it->mistake == PUZZLES_DOTS_MISTAKE_GUESSED) return (int)it->best_chance - (int)it->chance;
    return WIN + (it->best_least > 0) + (it->most < 0);
}

/* Of moves that cost the same, the later one decided the game. */
static void find_mistakes(review *found) {
    const puzzles_dots_verdict **list = found->mistakes;
    for (const puzzles_dots_verdict *it = found->verdicts; it < found->verdicts + found->count;
         it++) {
        if (it->mistake == PUZZLES_DOTS_MISTAKE_NONE) continue;
        size_t at = MOST_MISTAKES;
        for (; at > 0 && (!list[at - 1] || cost_of(list[at - 1]) <= cost_of(it)); at--)
            list[at] = list[at - 1];
        list[at] = it;
    }
    list[MOST_MISTAKES] = NULL;
}

review review_of(const puzzles_dots_game *game, double seconds) {
    uint32_t players = settings_of(game).players;
    if (players != 2)
        fail(EXIT_BAD_INPUT, "a review needs two players, and this game has %" PRIu32, players);
    size_t count = move_count_of(game);
    review found = {.count = count, .unjudged = count, .unproven = count};
    found.verdicts = allocate(count, sizeof *found.verdicts);
    found.movers = allocate(count, 1);
    puzzles_dots_game_movers(game, found.movers, count, NULL, NULL);
    think(&found, game, seconds);
    find_mistakes(&found);
    return found;
}

void free_review(review *found) {
    free(found->movers);
    free(found->verdicts);
}
