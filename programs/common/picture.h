/* Prints a dots-and-boxes board, with the letters and numbers of its dots. */
#ifndef PICTURE_H
#define PICTURE_H

#include <stdint.h>

enum { LINE_FREE, LINE_DRAWN, LINE_MARKED };

/* What stands on a line in place of its number. It may be empty. */
typedef struct {
    char text[sizeof "played"];
} label;

/* The arrays about lines have an element at each line's number, so their first is not used. */
typedef struct {
    uint32_t width, height;
    const unsigned char *looks; /* a LINE_ value for each line */
    const label *labels;        /* one for each line, or NULL */
    const char *owners;         /* a character for each box, row by row, or NULL */
} picture;

void print_board(picture board);

#endif
