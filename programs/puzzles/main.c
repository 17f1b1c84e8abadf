/* The `puzzles` command: the three puzzles on your own files. */
#include <stdio.h>
#include <stdlib.h>

#include "../common/words.h"
#include "command.h"

const char PROGRAM[] = "puzzles";

static const char USAGE[] =
    "Usage: puzzles rps [FILE...]\n"
    "       puzzles sketch [--picture | --pbm] SIZE [FILE]\n"
    "       puzzles dots [--picture] SIZE [LINES... | - | --file FILE]\n"
    "       puzzles analyse [--seconds SECONDS] [--json] [--move N] [FILE]\n"
    "       puzzles review [--seconds SECONDS] [--json] [FILE]\n"
    "       puzzles --help | --version\n"
    "\n"
    "rps     Scores a strategy guide with rounds like \"A Y\", under both readings.\n"
    "        With several files, each score has its file's name.\n"
    "sketch  Draws moves like \"E7 W2\", and prints the grid as rows of 0 and 1.\n"
    "        SIZE counts cells: 5x1 or 5 1, for 5 wide and 1 high.\n"
    "          --picture  print it as blocks\n"
    "          --pbm      write it as a PBM image\n"
    "dots    Completes every box that has three sides, and prints all drawn lines.\n"
    "        SIZE counts boxes: 2, or 3x2 for 3 wide and 2 high.\n"
    "        LINES are numbers like 1 3 4, names like a3-b3, or lists like \"[1, 3]\".\n"
    "          --picture  draw the board with its line numbers; added lines are heavier\n"
    "analyse Rates each free line of a game of dots and boxes, on its board.\n"
    "        A game is a text like \"dots 3x3 moves a4-b4 a3-a4 5\".\n"
    "          --seconds  think for at most so long; the default is 10\n"
    "          --json     print one JSON object\n"
    "          --move     take the position before move N; each line drawn is a move\n"
    "review  Finds the mistakes in a game for two, says why, and shows the worst.\n"
    "        It takes --seconds and --json too.\n"
    "\n"
    "FILE may follow --file, and - is standard input, which all but dots also read\n"
    "without a FILE. Input may be up to 1 GiB, and a game up to 1 MiB.\n"
    "The exit status is 1 for bad input, and 2 for bad usage.\n";

enum { DEFAULT_SECONDS = 10 };

/* In the order of their enum. */
static const struct {
    const char *name, *value; /* what must follow it, or NULL */
} OPTIONS[OPTION_COUNT] = {
    {"--file", "FILE"},  {"--seconds", "number"}, {"--move", "number"}, {"--json", NULL},
    {"--picture", NULL}, {"--pbm", NULL},         {"--version", NULL},  {"--help", NULL},
};

static const struct {
    const char *name;
    void (*run)(arguments);
    int options; /* a bit for each that it takes, besides --file */
} SUBCOMMANDS[] = {
    {"rps", run_rps, 0},
    {"sketch", run_sketch, 1 << PICTURE | 1 << PBM},
    {"dots", run_dots, 1 << PICTURE},
    {"analyse", run_analyse, 1 << SECONDS | 1 << JSON | 1 << MOVE},
    {"analyze", run_analyse, 1 << SECONDS | 1 << JSON | 1 << MOVE},
    {"review", run_review, 1 << SECONDS | 1 << JSON},
};

#define EXPECTED "expected rps, sketch, dots, analyse or review"

/* "-" names standard input, and "-3" is a bad number rather than a bad option. */
static int is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0' && (word[1] < '0' || word[1] > '9');
}

static int option_named(const char *word) {
    for (int option = 0; option < OPTION_COUNT; option++)
        if (equal(word, OPTIONS[option].name)) return option;
    if (!equal(word, "-h")) fail(EXIT_BAD_USAGE, "there is no option %s", word);
    return HELP;
}

/* Options may stand anywhere before a "--". The other words are gathered at the start of `argv`. */
static arguments split(char **argv) {
    arguments args = {{NULL}, argv, 0};
    int options_ended = 0;
    for (; *argv && !args.options[HELP]; argv++) {
        if (options_ended || !is_option(*argv)) {
            args.words[args.count++] = *argv;
        } else if (equal(*argv, "--")) {
            options_ended = 1;
        } else {
            int option = option_named(*argv);
            const char *value = OPTIONS[option].value;
            if (value && (!argv[1] || (option == FILE_NAME && args.options[option])))
                fail(EXIT_BAD_USAGE, "%s takes one %s", *argv, value);
            args.options[option] = value ? *++argv : *argv;
        }
    }
    return args;
}

const char *file_among(arguments args, int index) {
    const char *file = args.options[FILE_NAME];
    if (args.count + (file != NULL) > index + 1) fail(EXIT_BAD_USAGE, "expected one FILE at most");
    return args.count > index ? args.words[index] : file;
}

double time_limit(arguments args) {
    const char *word = args.options[SECONDS];
    if (!word) return DEFAULT_SECONDS;
    char *end;
    double seconds = strtod(word, &end);
    if (end == word || *end || !(seconds >= 0))
        fail(EXIT_BAD_USAGE, "--seconds: expected a number from 0 up, found '%s'", word);
    return seconds;
}

static void run(arguments args) {
    if (args.count == 0) fail(EXIT_BAD_USAGE, EXPECTED);
    const char *name = *args.words++;
    args.count--;
    for (size_t i = 0; i < sizeof SUBCOMMANDS / sizeof *SUBCOMMANDS; i++) {
        if (!equal(name, SUBCOMMANDS[i].name)) continue;
        for (int option = FILE_NAME + 1; option < OPTION_COUNT; option++)
            if (args.options[option] && !(SUBCOMMANDS[i].options >> option & 1))
                fail(EXIT_BAD_USAGE, "%s has no option %s", name, OPTIONS[option].name);
        SUBCOMMANDS[i].run(args);
        return;
    }
    fail(EXIT_BAD_USAGE, EXPECTED ", found '%s'", name);
}

int main(int argc, char **argv) {
    arguments args = split(argv + (argc > 0));
    if (args.options[HELP]) {
        fputs(USAGE, stdout);
    } else if (args.options[VERSION]) {
        print_version();
    } else {
        run(args);
    }
    flush();
    return 0;
}
