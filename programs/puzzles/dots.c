#include <inttypes.h>
#include <puzzles.h>
#include <stdlib.h>
#include <string.h>

#include "../common/games.h"
#include "../common/words.h"
#include "command.h"

/* A board, and the lines that were given for it. */
typedef struct {
    uint32_t width, height, *lines;
    size_t count;
} puzzle;

/* Returns room for so many more lines. */
static uint32_t *grow(puzzle *p, size_t more) {
    p->lines = reallocate(p->lines, p->count + more, sizeof *p->lines);
    p->count += more;
    return p->lines + p->count - more;
}

/* A bad line is refused before the board takes its memory. */
static void add_line(puzzle *p, uint32_t line) {
    puzzles_dots_location place;
    puzzles_error error;
    if (puzzles_dots_line_locate(p->width, p->height, line, &place, &error))
        fail(EXIT_BAD_INPUT, "lines[%lu]: %s", (unsigned long)p->count, error.message);
    *grow(p, 1) = line;
}

static void add_text(puzzle *p, input text, int is_argument) {
    size_t more;
    puzzles_error error;
    puzzles_status status =
        puzzles_dots_read(text.bytes, text.length, p->width, p->height, NULL, 0, &more, &error);
    if (status == PUZZLES_ERROR_BUFFER_TOO_SMALL)
        status = puzzles_dots_read(text.bytes, text.length, p->width, p->height, grow(p, more),
                                   more, NULL, &error);
    if (status != PUZZLES_OK)
        fail(EXIT_BAD_INPUT, "%s: %s", text.name,
             is_argument ? without_place(&error) : error.message);
    free(text.bytes);
}

/* Adds the list that starts in the first word, and returns how many words it takes: a shell parts
 * [1, 3, 4] into three. Without brackets, a list runs up to the next that has them, as its first
 * name and its turn numbers say what may follow. */
static int add_list(puzzle *p, char **words, int count) {
    int used = 1;
    if (strpbrk(words[0], "[{("))
        while (used < count && !strpbrk(words[used - 1], "]})")) used++;
    else
        while (used < count && !strpbrk(words[used], "[{(") && !equal(words[used], "-")) used++;
    size_t size = 1;
    for (int i = 0; i < used; i++) size += strlen(words[i]) + 1;
    char *text = allocate(size, 1), *end = text;
    for (int i = 0; i < used; i++) end += sprintf(end, i ? " %s" : "%s", words[i]);
    char *name = formatted("'%s'", text);
    add_text(p, (input){name, text, strlen(text)}, 1);
    free(name);
    return used;
}

static void add_words(puzzle *p, char **words, int count) {
    for (int i = 0; i < count;) {
        uint32_t line;
        if (parse_number(words[i], &line))
            add_line(p, line), i++;
        else if (equal(words[i], "-"))
            add_text(p, read_input(words[i++], GIBIBYTE), 0);
        else
            i += add_list(p, words + i, count - i);
    }
}

static void print_picture(const puzzle *p, const uint32_t *drawn, size_t count) {
    unsigned char *looks = allocate(puzzles_dots_line_count(p->width, p->height) + 1, 1);
    for (size_t i = 0; i < count; i++) looks[drawn[i]] = LINE_MARKED;
    for (size_t i = 0; i < p->count; i++) looks[p->lines[i]] = LINE_DRAWN;
    print_board((picture){p->width, p->height, looks, NULL, NULL});
    free(looks);
}

void run_dots(arguments args) {
    puzzle p = {0, 0, NULL, 0};
    if (args.count < 1) fail(EXIT_BAD_USAGE, "dots takes SIZE [LINES...]");
    if (!parse_board(args.words[0], &p.width, &p.height))
        fail(EXIT_BAD_USAGE, "SIZE: expected a size like 2 or 3x2, from 1 to %d a side, found '%s'",
             PUZZLES_DOTS_MAX_SIDE, args.words[0]);
    add_words(&p, args.words + 1, args.count - 1);
    if (args.options[FILE_NAME]) add_text(&p, read_input(args.options[FILE_NAME], GIBIBYTE), 0);
    if (p.count == 0)
        warn("no lines: give them after SIZE, with --file FILE, or with - for standard input");

    size_t all = puzzles_dots_line_count(p.width, p.height), count;
    uint32_t *drawn = allocate(all, sizeof *drawn);
    puzzles_dots_play(p.lines, p.count, p.width, p.height, drawn, all, &count, NULL);
    for (size_t i = 0; i < count; i++) printf("%s%" PRIu32, i ? " " : "", drawn[i]);
    putchar('\n');
    if (args.options[PICTURE]) print_picture(&p, drawn, count);
    free(drawn);
    free(p.lines);
}
