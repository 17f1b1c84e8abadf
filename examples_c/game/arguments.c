#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../common/words.h"
#include "table.h"

#define QUOTED(text) #text
#define SKILLS_TO(most) "a skill from 1 to " QUOTED(most)
#define SKILLS SKILLS_TO(PUZZLES_DOTS_MAX_SKILL)

static const char HELP[] =
    "Usage: dots_game [OPTION...] [SIZE | --load FILE]\n"
    "\n"
    "Dots and boxes for two. SIZE counts boxes: 3 (the default), or 4x2, up to 26 a side.\n"
    "\n"
    "  --computer LEVEL  play against the computer: " SKILLS
    ",\n"
    "                    or random, careful or best\n"
    "  --second          let the computer play A, who starts a new game\n"
    "  --load FILE       go on with a saved game, which has its own size and rules\n"
    "  --seed NUMBER     make the computer's moves repeatable\n"
    "  --chain           after completing a box, move again only if some box has three sides\n"
    "  --help, --version\n";

static void refuse(const char *expected, const char *found) {
    fail(EXIT_BAD_USAGE, "expected %s, found '%s'", expected, found);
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

static puzzles_dots_game *new_game(puzzles_dots_settings it) {
    size_t size = puzzles_dots_game_size(it.width, it.height);
    puzzles_dots_game *game = allocate(size, 1);
    puzzles_dots_game_init(game, size, it.width, it.height, it.players, it.rules, NULL);
    return game;
}

static puzzles_dots_game *saved_game(const char *path) {
    if (!*path || equal(path, "-")) refuse("a file's name after --load", path);
    puzzles_dots_game *game = load_game(path);
    puzzles_dots_settings it = settings_of(game);
    if (it.players != 2 || it.width > MAX_SIDE || it.height > MAX_SIDE)
        fail(EXIT_BAD_INPUT,
             "%s: expected 2 players and up to %d boxes a side, found %" PRIu32 " on %" PRIu32
             "x%" PRIu32,
             path, MAX_SIDE, it.players, it.width, it.height);
    return game;
}

table read_arguments(char **argv) {
    puzzles_dots_settings settings = {3, 3, 2, PUZZLES_DOTS_RULES_STANDARD};
    table t = {NULL, NOBODY, PUZZLES_DOTS_LEVEL_BEST, (uint32_t)time(NULL)};
    const char *path = NULL, *setting = NULL;
    while (*argv) {
        const char *word = *argv++;
        if (equal(word, "--help") || equal(word, "-h")) {
            fputs(HELP, stdout);
            flush();
            exit(0);
        } else if (equal(word, "--version")) {
            print_version();
            flush();
            exit(0);
        } else if (equal(word, "--computer")) {
            t.level = level_named(*argv ? *argv++ : "");
            if (t.computer == NOBODY) t.computer = 1;
        } else if (equal(word, "--second")) {
            t.computer = 0;
        } else if (equal(word, "--seed")) {
            word = *argv ? *argv++ : "";
            if (!parse_number(word, &t.seed)) refuse("a number", word);
        } else if (equal(word, "--load")) {
            path = *argv ? *argv++ : "";
        } else if (equal(word, "--chain")) {
            settings.rules = PUZZLES_DOTS_RULES_CHAIN, setting = word;
        } else if (parse_board(word, &settings.width, &settings.height) &&
                   settings.width <= MAX_SIDE && settings.height <= MAX_SIDE) {
            setting = word;
        } else {
            refuse("an option or a size", word);
        }
    }
    if (path && setting) refuse("no size or rules beside --load", setting);
    t.game = path ? saved_game(path) : new_game(settings);
    return t;
}
