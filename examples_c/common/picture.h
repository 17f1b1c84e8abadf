/* Prints a dots-and-boxes board with its line numbers. */
#ifndef PICTURE_H
#define PICTURE_H

#include <stdint.h>

enum { LINE_FREE, LINE_DRAWN, LINE_MARKED };

/* `lines` holds a LINE_ value at each line's number, so its first element is not used.
 * `labels` holds a character for each box, row by row, or is NULL. */
void print_board(uint32_t width, uint32_t height, const unsigned char *lines, const char *labels);

#endif
