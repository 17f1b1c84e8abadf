/* An engine that works against the clock. */
#ifndef THINK_H
#define THINK_H

#include "rating.h"

/* The nodes between two looks at the clock. */
enum { SLICE = 50000 };

typedef struct {
    puzzles_dots_engine *engine;
    size_t size;
    double room; /* the nodes that its size suits */
    double start, seconds, shown;

    /* Of the last position that was rated: a rating for each free line, best first. */
    rating *ratings;
    size_t count;
    int is_finished; /* more thinking would change none */
} thinker;

/* The thinker suits any position on this game's board. */
thinker start_thinking(const puzzles_dots_game *game, double seconds);
void free_thinker(thinker *it);

double seconds_left(const thinker *it);

/* Starts again in a larger engine, if so many nodes have outgrown this one and there is time. */
void grow_if_it_pays(thinker *it, const puzzles_dots_game *game, double nodes);

/* Thinks on for up to so many nodes, and sets the ratings. */
void rate(thinker *it, const puzzles_dots_game *game, double nodes);

/* On a terminal, tells how many `things` are proven. */
void show_progress(thinker *it, size_t proven, size_t count, const char *things);
void hide_progress(const thinker *it);

#endif
