/* An engine takes all its memory at once, and cannot grow. So a small one tries first, and a
 * problem that outgrows it starts again in a larger one. */
#include "think.h"

#include <stdlib.h>

#include "../common/games.h"
#include "command.h"

enum { SLICE = 50000 };

/* The first engine suits so many nodes, in 4 MB, and each later one up to GROWTH times as many. */
enum { FIRST_NODES = 250000, GROWTH = 8 };

/* None is larger than suits so many nodes for each second that is left, which is 16 MB. */
#define NODES_A_SECOND 1e6

typedef struct {
    puzzles_dots_engine *engine;
    size_t size;
    double nodes; /* that it suits */
} thinker;

/* Where a larger engine is of no use or cannot be had, the old one goes on. */
static void grow(thinker *it, const puzzles_dots_game *game, double nodes) {
    size_t size = puzzles_dots_engine_size(settings_of(game).width, settings_of(game).height,
                                           (uint64_t)nodes);
    puzzles_dots_engine *larger = size > it->size ? malloc(size) : NULL;
    it->nodes = nodes;
    if (!larger) return;
    free(it->engine);
    *it = (thinker){larger, size, nodes};
    puzzles_dots_engine_init(larger, size, 0, NULL);
}

size_t count_proven(const analysis *a) {
    size_t proven = 0;
    for (size_t i = 0; i < a->count; i++) proven += a->ratings[i].least == a->ratings[i].most;
    return proven;
}

static void show_progress(const analysis *a, double spent) {
    fprintf(stderr, "\rThinking for %.0f s. Lines proven: %lu of %lu. ", spent,
            (unsigned long)count_proven(a), (unsigned long)a->count);
}

analysis think(const puzzles_dots_game *game, double seconds) {
    double start = seconds_now(), spent = 0, shown = -1;
    analysis a = {{0}, NULL, standing_of(game).lines_left};
    a.ratings = allocate(a.count, sizeof *a.ratings);
    thinker it = {NULL, 0, 0};
    grow(&it, game, FIRST_NODES);
    if (!it.engine) fail(EXIT_BAD_INPUT, "out of memory");
    double nodes = 0;
    do {
        double next = (seconds - spent) * NODES_A_SECOND;
        if (next > it.nodes * GROWTH) next = it.nodes * GROWTH;
        /* A new start must have much to gain, and the time to get well past the old one. */
        int would_pay =
            next > 2 * it.nodes && count_proven(&a) < a.count / 2 && spent < seconds / 4;
        if (nodes > it.nodes && would_pay) grow(&it, game, next);
        puzzles_error error;
        if (puzzles_dots_engine_rate(it.engine, game, SLICE, &a.best, a.ratings, a.count, NULL,
                                     &error))
            fail(EXIT_BAD_INPUT, "%s", error.message);
        nodes += (double)a.best.nodes;
        spent = seconds_now() - start;
        if (is_terminal(stderr) && spent > shown + 0.25) show_progress(&a, shown = spent);
    } while (!a.best.finished && spent < seconds);
    if (shown >= 0) fprintf(stderr, "\r%60s\r", "");
    free(it.engine);
    return a;
}
