/* An engine takes all its memory at once, and cannot grow. So a small one tries first, and a
 * problem that outgrows it starts again in a larger one. */
#include "think.h"

#include <limits.h>
#include <stdlib.h>

#include "console.h"
#include "messages.h"
#include "system.h"

/* The first engine suits so many nodes, in 4 MB, and each later one up to so many times more. */
enum { FIRST_ROOM = 250000, GROWTH = 8 };

/* None is larger than suits so many nodes for each second that is left, which is 16 MB. */
#define NODES_A_SECOND 1e6

/* Starts again in an engine that suits so many nodes, if that is larger and can be had. */
static void make_room(thinker *it, const puzzles_dots_game *game, double nodes) {
    it->room = nodes;
    puzzles_dots_settings board = settings_of(game);
    size_t size = puzzles_dots_engine_size(board.width, board.height, (uint64_t)nodes);
    puzzles_dots_engine *larger = size > it->size ? malloc(size) : NULL;
    if (!larger) return;
    free(it->engine);
    it->engine = larger;
    it->size = size;
    puzzles_dots_engine_init(larger, size, 0, NULL);
}

thinker start_thinking(const puzzles_dots_game *game, double seconds) {
    thinker it = {.start = seconds_now(), .seconds = seconds, .shown = -1};
    make_room(&it, game, FIRST_ROOM);
    if (!it.engine) fail(EXIT_BAD_INPUT, "out of memory");
    it.ratings = allocate(line_count_of(game), sizeof *it.ratings);
    return it;
}

void free_thinker(thinker *it) {
    free(it->ratings);
    free(it->engine);
}

double seconds_left(const thinker *it) { return it->seconds - (seconds_now() - it->start); }

void grow_if_it_pays(thinker *it, const puzzles_dots_game *game, double nodes) {
    double most = seconds_left(it) * NODES_A_SECOND;
    double next = most < it->room * GROWTH ? most : it->room * GROWTH;
    /* A new start must have much to gain, and the time to get well past the old one. */
    if (nodes > it->room && next > 2 * it->room && seconds_left(it) >= it->seconds * 0.75)
        make_room(it, game, next);
}

void rate(thinker *it, const puzzles_dots_game *game, double nodes) {
    size_t count = it->count = standing_of(game).lines_left;
    puzzles_dots_rating *margins = allocate(count, sizeof *margins);
    uint32_t *chances = allocate(count, sizeof *chances);
    puzzles_dots_thought thought;
    puzzles_error error;
    if (puzzles_dots_engine_rate(it->engine, game, (uint64_t)nodes, &thought, margins, count, NULL,
                                 &error) ||
        puzzles_dots_engine_chances(it->engine, chances, count, NULL, &error))
        fail(EXIT_BAD_INPUT, "%s", error.message);

    int is_for_two = settings_of(game).players == 2;
    int lead = is_for_two ? lead_of_the_mover(game) : 0;
    for (size_t i = 0; i < count; i++) {
        puzzles_dots_rating margin = margins[i];
        /* Where the bounds say all, the engine's pick is no better than its equals. */
        int is_pick = margin.line == thought.line && margin.least < margin.most;
        it->ratings[i] = (rating){
            margin.line, (int)chances[i], is_for_two ? lead + margin.least : -SHRT_MAX,
            is_for_two ? lead + margin.most : SHRT_MAX, is_pick ? SHRT_MAX : margin.margin};
    }
    qsort(it->ratings, count, sizeof *it->ratings, best_first);
    it->is_finished = thought.finished != 0;
    free(chances), free(margins);
}

void show_progress(thinker *it, size_t proven, size_t count, const char *things) {
    double spent = seconds_now() - it->start;
    if (spent < it->shown + 0.25 || !is_terminal(stderr)) return;
    it->shown = spent;
    fprintf(stderr, "\rThinking for %.0f s. Proven: %lu of %lu %s. ", spent, (unsigned long)proven,
            (unsigned long)count, things);
}

void hide_progress(const thinker *it) {
    if (it->shown >= 0) fprintf(stderr, "\r%60s\r", "");
}
