#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../common/words.h"
#include "table.h"

static const char HELP[] =
    "Usage: dots_game [--chain] [SIZE]\n"
    "\n"
    "Dots and boxes for two. SIZE counts boxes: 3 (the default), or 4x2, up to 26 a side.\n"
    "\n"
    "  --chain  after completing a box, move again only if some box has three sides\n";

void read_arguments(table *t, char **argv) {
    puzzles_dots_setup *setup = &t->setup;
    *setup = (puzzles_dots_setup){3, 3, 2, PUZZLES_DOTS_RULES_STANDARD};
    for (; *argv; argv++) {
        if (strcmp(*argv, "--help") == 0 || strcmp(*argv, "-h") == 0) {
            fputs(HELP, stdout);
            exit(0);
        } else if (strcmp(*argv, "--chain") == 0) {
            setup->rules = PUZZLES_DOTS_RULES_CHAIN;
        } else if (!parse_board(*argv, &setup->width, &setup->height) || setup->width > MAX_SIDE ||
                   setup->height > MAX_SIDE) {
            fprintf(stderr, "dots_game: expected an option or a size, found '%s'\n\n%s", *argv, HELP);
            exit(2);
        }
    }
}
