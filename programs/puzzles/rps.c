#include <inttypes.h>
#include <puzzles.h>
#include <stdlib.h>

#include "command.h"

/* Returns whether the guide could be scored. */
static int score(const char *path, int is_named) {
    input guide;
    puzzles_rps_scores scores;
    puzzles_error error;
    const char *fault = try_to_read(path, GIBIBYTE, &guide);
    if (!fault && puzzles_rps_score(guide.bytes, guide.length, &scores, &error) != PUZZLES_OK)
        fault = error.message;
    free(guide.bytes);
    if (fault) {
        warn("%s: %s", guide.name, fault);
        return 0;
    }
    if (scores.rounds == 0) warn("%s: the guide has no rounds", guide.name);
    const char *name = is_named ? guide.name : "", *colon = is_named ? ": " : "";
    say("%s%spart 1: %" PRIu64, name, colon, scores.part1);
    say("%s%spart 2: %" PRIu64, name, colon, scores.part2);
    flush();
    return 1;
}

void run_rps(arguments args) {
    const char *file = args.options[FILE_NAME];
    int are_several = args.count + (file != NULL) > 1, are_good = 1;
    for (int i = 0; i < args.count; i++) are_good &= score(args.words[i], are_several);
    if (file || args.count == 0) are_good &= score(file, are_several);
    if (!are_good) exit(EXIT_BAD_INPUT);
}
