#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../common/words.h"
#include "table.h"

#define QUOTED(text) #text
#define SKILLS_TO(most) "a skill from 1 to " QUOTED(most)
#define SKILLS SKILLS_TO(PUZZLES_DOTS_MAX_SKILL)

static const char HELP[] =
    "Usage: dots_game [OPTION...] [SIZE]\n"
    "\n"
    "Dots and boxes for two. SIZE counts boxes: 3 (the default), or 4x2, up to 26 a side.\n"
    "\n"
    "  --computer LEVEL  play against the computer: " SKILLS
    ",\n"
    "                    or random, careful or best\n"
    "  --second          let the computer start\n"
    "  --seed NUMBER     make the computer's moves repeatable\n"
    "  --chain           after completing a box, move again only if some box has three sides\n";

static void refuse(const char *expected, const char *found) {
    fprintf(stderr, "dots_game: expected %s, found '%s'\n\n%s", expected, found, HELP);
    exit(2);
}

static uint32_t level_named(const char *word) {
    uint32_t skill;
    if (parse_number(word, &skill) && skill >= 1 && skill <= PUZZLES_DOTS_MAX_SKILL)
        return PUZZLES_DOTS_LEVEL_SKILL + skill;
    if (equal(word, "random")) return PUZZLES_DOTS_LEVEL_RANDOM;
    if (equal(word, "careful")) return PUZZLES_DOTS_LEVEL_CAREFUL;
    if (!equal(word, "best")) refuse(SKILLS ", random, careful or best", word);
    return PUZZLES_DOTS_LEVEL_BEST;
}

void read_arguments(table *t, char **argv) {
    puzzles_dots_settings settings = {3, 3, 2, PUZZLES_DOTS_RULES_STANDARD};
    *t = (table){settings, NULL, NOBODY, PUZZLES_DOTS_LEVEL_BEST, (uint32_t)time(NULL)};
    while (*argv) {
        const char *word = *argv++;
        if (equal(word, "--help") || equal(word, "-h")) {
            fputs(HELP, stdout);
            flush();
            exit(0);
        } else if (equal(word, "--computer")) {
            t->level = level_named(*argv ? *argv++ : "");
            if (t->computer == NOBODY) t->computer = 1;
        } else if (equal(word, "--second")) {
            t->computer = 0;
        } else if (equal(word, "--seed")) {
            word = *argv ? *argv++ : "";
            if (!parse_number(word, &t->seed)) refuse("a number", word);
        } else if (equal(word, "--chain")) {
            t->settings.rules = PUZZLES_DOTS_RULES_CHAIN;
        } else if (!parse_board(word, &t->settings.width, &t->settings.height) ||
                   t->settings.width > MAX_SIDE || t->settings.height > MAX_SIDE) {
            refuse("an option or a size", word);
        }
    }
}
