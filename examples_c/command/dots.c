#include <inttypes.h>
#include <puzzles.h>
#include <stdlib.h>

#include "../common/picture.h"
#include "../common/words.h"
#include "command.h"

void run_dots(arguments args) {
    uint32_t width, height;
    if (args.count < 1) fail(EXIT_BAD_USAGE, "dots takes SIZE [LINE...]");
    if (!parse_board(args.words[0], &width, &height))
        fail(EXIT_BAD_USAGE, "SIZE: expected a size like 2 or 3x2, from 1 to %d a side, found '%s'",
             PUZZLES_DOTS_MAX_SIDE, args.words[0]);

    size_t given = (size_t)args.count - 1, all = puzzles_dots_line_count(width, height), count;
    uint32_t *lines = allocate(given, sizeof *lines), *drawn = allocate(all, sizeof *drawn);
    for (size_t i = 0; i < given; i++)
        if (!parse_number(args.words[i + 1], &lines[i]))
            fail(EXIT_BAD_INPUT, "lines[%d]: expected a number from 1 to %lu, found '%s'", (int)i,
                 (unsigned long)all, args.words[i + 1]);
    puzzles_error error;
    if (puzzles_dots_play(lines, given, width, height, drawn, all, &count, &error) != PUZZLES_OK)
        fail(EXIT_BAD_INPUT, "%s", error.message);

    for (size_t i = 0; i < count; i++) printf("%s%" PRIu32, i ? " " : "", drawn[i]);
    putchar('\n');
    if (equal(args.option, "--picture")) {
        unsigned char *looks = allocate(all + 1, 1);
        for (size_t i = 0; i < count; i++) looks[drawn[i]] = LINE_MARKED;
        for (size_t i = 0; i < given; i++) looks[lines[i]] = LINE_DRAWN;
        print_board(width, height, looks, NULL);
        free(looks);
    }
    free(drawn);
    free(lines);
}
