/* A clock that runs a second for each million nodes, so that a time limit means the same on every
 * machine. The command is compiled with these functions in place of the real ones. */
#define _XOPEN_SOURCE 700
#undef puzzles_dots_engine_rate
#undef puzzles_dots_engine_review
#include <puzzles.h>
#include <time.h>

static uint64_t nodes;

int node_clock(clockid_t which, struct timespec *now) {
    (void)which;
    now->tv_sec = (time_t)(nodes / 1000000);
    now->tv_nsec = (long)(nodes % 1000000 * 1000);
    return 0;
}

puzzles_status counted_rate(puzzles_dots_engine *engine, const puzzles_dots_game *game,
                            uint64_t max_nodes, puzzles_dots_thought *thought,
                            puzzles_dots_rating *ratings, size_t ratings_cap, size_t *ratings_len,
                            puzzles_error *error) {
    puzzles_status status = puzzles_dots_engine_rate(engine, game, max_nodes, thought, ratings,
                                                     ratings_cap, ratings_len, error);
    nodes += thought->nodes;
    return status;
}

puzzles_status counted_review(puzzles_dots_engine *engine, const puzzles_dots_game *game,
                              uint64_t max_nodes, uint32_t *finished,
                              puzzles_dots_verdict *verdicts, size_t verdicts_cap,
                              size_t *verdicts_len, puzzles_error *error) {
    nodes += max_nodes;
    return puzzles_dots_engine_review(engine, game, max_nodes, finished, verdicts, verdicts_cap,
                                      verdicts_len, error);
}
