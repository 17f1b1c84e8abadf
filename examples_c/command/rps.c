#include <inttypes.h>
#include <puzzles.h>
#include <stdlib.h>

#include "command.h"

void run_rps(arguments args) {
    if (args.count > 1) fail(EXIT_BAD_USAGE, "rps takes one FILE at most");
    input guide = read_input(args.count == 1 ? args.words[0] : NULL);
    puzzles_rps_scores scores;
    puzzles_error error;
    if (puzzles_rps_score(guide.bytes, guide.length, &scores, &error) != PUZZLES_OK)
        fail(EXIT_BAD_INPUT, "%s: %s", guide.name, error.message);
    printf("part 1: %" PRIu64 "\npart 2: %" PRIu64 "\n", scores.part1, scores.part2);
    free(guide.bytes);
}
