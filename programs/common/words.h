/* Reads the words and numbers that people type. Each function returns 1 on success, and else 0. */
#ifndef WORDS_H
#define WORDS_H

#include <stdint.h>

/* The sign for multiplying, which a size may have for its x. */
#define TIMES "\xC3\x97"

int equal(const char *one, const char *other);

/* Decimal digits and nothing else, up to UINT32_MAX. */
int parse_number(const char *word, uint32_t *number);

/* "3" for 3 by 3, or "3x2" for 3 wide and 2 high. */
int parse_size(const char *word, uint32_t *width, uint32_t *height);

/* The size of a valid board. */
int parse_board(const char *word, uint32_t *width, uint32_t *height);

#endif
