/* The `puzzles` command: the three puzzles on your own files. */
#include <stdio.h>

#include "../common/words.h"
#include "command.h"

const char PROGRAM[] = "puzzles";

static const char HELP[] =
    "Usage: puzzles rps [FILE...]\n"
    "       puzzles sketch [--picture | --pbm] SIZE [FILE]\n"
    "       puzzles dots [--picture] SIZE [LINES... | - | --file FILE]\n"
    "       puzzles analyse [--seconds SECONDS] [FILE]\n"
    "       puzzles --help | --version\n"
    "\n"
    "rps     Scores a strategy guide with lines like \"A Y\", under both readings.\n"
    "        With several files, each score has its file's name.\n"
    "sketch  Draws moves like \"E7 W2\", and prints the grid as rows of 0 and 1.\n"
    "        SIZE counts cells: 5x1 or 5 1, for 5 wide and 1 high.\n"
    "          --picture  print it as blocks\n"
    "          --pbm      write it as a PBM image\n"
    "dots    Completes every box that has three sides, and prints all drawn lines.\n"
    "        SIZE counts boxes: 2, or 3x2 for 3 wide and 2 high.\n"
    "        LINES are numbers like 1 3 4, or lists like \"[1, 3, 4]\".\n"
    "          --picture  draw the board with its line numbers; added lines are heavier\n"
    "analyse Draws a saved game of dots and boxes, rates its moves, and says what is\n"
    "        proven. A game is a text like \"dots 3x3 moves 1 4 5\".\n"
    "          --seconds  think for at most so long; the default is 10\n"
    "\n"
    "FILE may follow --file, and - is standard input, which all but dots also read\n"
    "without a FILE. Input may be up to 1 GiB, and a game up to 1 MiB.\n"
    "The exit status is 1 for bad input, and 2 for bad usage.\n";

static const struct {
    const char *name;
    void (*run)(arguments);
    const char *options[2];
} SUBCOMMANDS[] = {
    {"rps", run_rps, {"", ""}},
    {"sketch", run_sketch, {"--picture", "--pbm"}},
    {"dots", run_dots, {"--picture", ""}},
    {"analyse", run_analyse, {"--seconds", ""}},
};

/* "-" names standard input, and "-3" is a bad number rather than a bad option. */
static int is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0' && (word[1] < '0' || word[1] > '9');
}

/* Options may stand anywhere before a "--". The other words are gathered at the start of `argv`. */
static arguments split(char **argv) {
    arguments args = {"", NULL, NULL, argv, 0};
    int options_ended = 0;
    for (; *argv; argv++) {
        if (options_ended || !is_option(*argv)) {
            args.words[args.count++] = *argv;
        } else if (equal(*argv, "--")) {
            options_ended = 1;
        } else if (equal(*argv, "--help") || equal(*argv, "-h")) {
            args.option = "--help";
            break;
        } else if (equal(*argv, "--file")) {
            if (args.file || !argv[1]) fail(EXIT_BAD_USAGE, "--file takes one FILE");
            args.file = *++argv;
        } else if (*args.option && !equal(args.option, *argv)) {
            fail(EXIT_BAD_USAGE, "expected one option, found %s and %s", args.option, *argv);
        } else {
            args.option = *argv;
            if (equal(*argv, "--seconds")) args.seconds = argv[1] ? *++argv : "";
        }
    }
    return args;
}

const char *file_among(arguments args, int index) {
    if (args.count + (args.file != NULL) > index + 1)
        fail(EXIT_BAD_USAGE, "expected one FILE at most");
    return args.count > index ? args.words[index] : args.file;
}

static void run(arguments args) {
    if (args.count == 0) fail(EXIT_BAD_USAGE, "expected rps, sketch, dots or analyse");
    const char *name = *args.words++;
    args.count--;
    for (size_t i = 0; i < sizeof SUBCOMMANDS / sizeof *SUBCOMMANDS; i++) {
        const char *const *options = SUBCOMMANDS[i].options;
        if (!equal(name, SUBCOMMANDS[i].name)) continue;
        if (*args.option && !equal(args.option, options[0]) && !equal(args.option, options[1]))
            fail(EXIT_BAD_USAGE, "%s has no option %s", name, args.option);
        SUBCOMMANDS[i].run(args);
        return;
    }
    fail(EXIT_BAD_USAGE, "expected rps, sketch, dots or analyse, found '%s'", name);
}

int main(int argc, char **argv) {
    arguments args = split(argv + (argc > 0));
    if (equal(args.option, "--help")) {
        fputs(HELP, stdout);
    } else if (equal(args.option, "--version")) {
        print_version();
    } else {
        run(args);
    }
    flush();
    return 0;
}
