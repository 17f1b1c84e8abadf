/*  2   +---1---+   2   +
 *      |       |            A line is its number or its label, between strokes if it is drawn.
 *      3   A   4       5    A marked line has heavier strokes.
 *      |       |
 *  1   +===6===+   7   +
 *      a       b       c
 *
 * In a terminal that is too low for this, a box takes two rows and not four. A drawn upright line
 * is then one stroke, without its number. */
#include "picture.h"

#include <inttypes.h>
#include <puzzles.h>
#include <stdio.h>
#include <string.h>

#include "console.h"

/* What must stay in view beside a board: the last turn, the score and a prompt. */
enum { OTHER_ROWS = 8 };

/* Prints `text` centred on `column`, after as much `fill` as it takes to get there from `*at`. */
static void put(int *at, int column, char fill, const char *text) {
    int length = (int)strlen(text);
    if (text[0] == ' ' || length == 0) return; /* so that no row ends in spaces */
    for (; *at < column - length / 2; ++*at) putchar(fill);
    fputs(text, stdout);
    *at += length;
}

static void put_char(int *at, int column, char fill, char character) {
    const char text[] = {character, '\0'};
    put(at, column, fill, text);
}

static void put_number(int *at, int column, char fill, uint32_t number) {
    char text[11];
    sprintf(text, "%" PRIu32, number);
    put(at, column, fill, text);
}

static int digits_of(size_t number) { return snprintf(NULL, 0, "%lu", (unsigned long)number); }

/* Where the dots stand across the page. */
typedef struct {
    picture board;
    int gutter, margin, pitch, is_low;
} layout;

static void print_dots_row(layout page, uint32_t first, uint32_t row) {
    int at = printf("%*" PRIu32, page.gutter, row), column = page.margin;
    put_char(&at, column, ' ', '+');
    for (uint32_t line = first; line < first + page.board.width; line++, column += page.pitch) {
        char stroke = " -="[page.board.looks[line]];
        if (page.board.labels)
            put(&at, column + page.pitch / 2, stroke, page.board.labels[line].text);
        else
            put_number(&at, column + page.pitch / 2, stroke, line);
        put_char(&at, column + page.pitch, stroke, '+');
    }
    putchar('\n');
}

static char upright_stroke(layout page, uint32_t line) { return " |#"[page.board.looks[line]]; }

static void print_strokes_row(layout page, uint32_t first) {
    int at = 0, column = page.margin;
    if (page.is_low) return;
    for (uint32_t line = first; line <= first + page.board.width; line++, column += page.pitch)
        put_char(&at, column, ' ', upright_stroke(page, line));
    putchar('\n');
}

static void print_middle_row(layout page, uint32_t first, const char *owners) {
    int at = 0, column = page.margin;
    for (uint32_t x = 0; x <= page.board.width; x++, column += page.pitch) {
        if (!page.board.labels && (!page.is_low || page.board.looks[first + x] == LINE_FREE))
            put_number(&at, column, ' ', first + x);
        else if (page.board.labels && *page.board.labels[first + x].text)
            put(&at, column, ' ', page.board.labels[first + x].text);
        else
            put_char(&at, column, ' ', upright_stroke(page, first + x));
        if (owners && x < page.board.width) put_char(&at, column + page.pitch / 2, ' ', owners[x]);
    }
    putchar('\n');
}

/* A column's letters start the name of any upright line in it. */
static void print_letters_row(layout page) {
    int at = 0, column = page.margin;
    uint32_t width = page.board.width;
    for (uint32_t x = 0; x <= width; x++, column += page.pitch) {
        char name[16];
        puzzles_dots_line_name(width, 1, width + 1 + x, name, sizeof name, NULL, NULL);
        name[strcspn(name, "1")] = '\0';
        put(&at, column, ' ', name);
    }
    putchar('\n');
}

void print_board(picture board) {
    uint32_t width = board.width, top = 1;
    int gutter = digits_of(board.height + 1);
    int half = digits_of(puzzles_dots_line_count(width, board.height)) / 2;
    int is_low = 4 * (int)board.height + 2 + OTHER_ROWS > rows_in_view();
    layout page = board.labels ? (layout){board, gutter, gutter + 4, sizeof(label) + 1, is_low}
                               : (layout){board, gutter, gutter + 2 + half, 2 * half + 6, is_low};
    for (uint32_t y = 0; y < board.height; y++, top += 2 * width + 1) {
        print_dots_row(page, top, board.height + 1 - y);
        print_strokes_row(page, top + width);
        print_middle_row(page, top + width, board.owners ? board.owners + y * width : NULL);
        print_strokes_row(page, top + width);
    }
    print_dots_row(page, top, 1);
    print_letters_row(page);
}
