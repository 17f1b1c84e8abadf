#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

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
    "  --second          let the computer move first; otherwise you have the side to move\n"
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
    puzzles_dots_game *game = load_game(path, MAX_SIDE);
    uint32_t players = settings_of(game).players;
    if (players != 2) fail(EXIT_BAD_INPUT, "%s: expected 2 players, found %" PRIu32, path, players);
    return game;
}

table read_arguments(const char *program, char **argv) {
    puzzles_dots_settings settings = {3, 3, 2, PUZZLES_DOTS_RULES_STANDARD};
    table t = {NULL, NOBODY, PUZZLES_DOTS_LEVEL_BEST, fresh_number(), {program, NULL, NULL}};
    const char *path = NULL, *setting = NULL;
    int is_second = 0;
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
            t.typed.level = *argv ? *argv++ : "";
            t.level = level_named(t.typed.level);
        } else if (equal(word, "--second")) {
            is_second = 1;
            if (!t.typed.level) t.typed.level = "best";
        } else if (equal(word, "--seed")) {
            t.typed.seed = *argv ? *argv++ : "";
            if (!parse_number(t.typed.seed, &t.seed)) refuse("a number", t.typed.seed);
        } else if (equal(word, "--load")) {
            path = *argv ? *argv++ : "";
        } else if (equal(word, "--chain")) {
            settings.rules = PUZZLES_DOTS_RULES_CHAIN, setting = word;
        } else if (parse_board(word, &settings.width, &settings.height) &&
                   settings.width <= MAX_SIDE && settings.height <= MAX_SIDE) {
            setting = word;
        } else {
            refuse("an option, or a size from 1 to 26 a side", word);
        }
    }
    if (path && setting) refuse("no size or rules beside --load", setting);
    t.game = path ? saved_game(path) : new_game(settings);
    uint32_t mover = standing_of(t.game).player;
    if (t.typed.level) t.computer = is_second ? mover : 1 - mover;
    return t;
}
