/*  +---1---+   2   +
 *  |       |            A line is its number, between strokes if it is drawn.
 *  3   A   4       5    A marked line has heavier strokes.
 *  |       |
 *  +===6===+   7   +
 */
#include "picture.h"

#include <inttypes.h>
#include <puzzles.h>
#include <stdio.h>
#include <string.h>

/* Prints `text` centred on `column`, after as much `fill` as it takes to get there from `*at`. */
static void put(int *at, int column, char fill, const char *text) {
    int length = (int)strlen(text);
    if (text[0] == ' ') return; /* so that no row ends in spaces */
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

/* Where the dots stand across the page. */
typedef struct {
    uint32_t width;
    int margin, pitch;
} layout;

static void print_dots_row(layout page, const unsigned char *lines, uint32_t first) {
    int at = 0, column = page.margin;
    put_char(&at, column, ' ', '+');
    for (uint32_t line = first; line < first + page.width; line++, column += page.pitch) {
        char stroke = " -="[lines[line]];
        put_number(&at, column + page.pitch / 2, stroke, line);
        put_char(&at, column + page.pitch, stroke, '+');
    }
    putchar('\n');
}

static void print_strokes_row(layout page, const unsigned char *lines, uint32_t first) {
    int at = 0, column = page.margin;
    for (uint32_t x = 0; x <= page.width; x++, column += page.pitch)
        put_char(&at, column, ' ', " |#"[lines[first + x]]);
    putchar('\n');
}

static void print_numbers_row(layout page, uint32_t first, const char *labels) {
    int at = 0, column = page.margin;
    for (uint32_t x = 0; x <= page.width; x++, column += page.pitch) {
        put_number(&at, column, ' ', first + x);
        if (labels && x < page.width) put_char(&at, column + page.pitch / 2, ' ', labels[x]);
    }
    putchar('\n');
}

void print_board(uint32_t width, uint32_t height, const unsigned char *lines, const char *labels) {
    int digits = snprintf(NULL, 0, "%lu", (unsigned long)puzzles_dots_line_count(width, height));
    layout page = {width, digits / 2, digits / 2 * 2 + 6};
    uint32_t top = 1;
    for (uint32_t y = 0; y < height; y++, top += 2 * width + 1) {
        print_dots_row(page, lines, top);
        print_strokes_row(page, lines, top + width);
        print_numbers_row(page, top + width, labels ? labels + y * width : NULL);
        print_strokes_row(page, lines, top + width);
    }
    print_dots_row(page, lines, top);
}
