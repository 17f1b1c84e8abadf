#include <inttypes.h>
#include <puzzles.h>
#include <stdlib.h>

#include "command.h"

void run_rps(arguments args) {
    input guide = read_input(file_among(args, 0));
    puzzles_rps_scores scores;
    puzzles_error error;
    if (puzzles_rps_score(guide.bytes, guide.length, &scores, &error) != PUZZLES_OK)
        fail(EXIT_BAD_INPUT, "%s: %s", guide.name, error.message);
    if (scores.rounds == 0) warn(guide.name, "the guide has no rounds");
    printf("part 1: %" PRIu64 "\npart 2: %" PRIu64 "\n", scores.part1, scores.part2);
    free(guide.bytes);
}
