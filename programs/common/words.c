#include "words.h"

#include <puzzles.h>
#include <string.h>

int equal(const char *one, const char *other) { return strcmp(one, other) == 0; }

/* Returns what follows the digits, or NULL if there are none or too many. */
static const char *scan(const char *word, uint32_t *number) {
    const char *end = word;
    for (*number = 0; *end >= '0' && *end <= '9'; end++) {
        uint32_t digit = (uint32_t)(*end - '0');
        if (*number > (UINT32_MAX - digit) / 10) return NULL;
        *number = *number * 10 + digit;
    }
    return end == word ? NULL : end;
}

int parse_number(const char *word, uint32_t *number) {
    const char *end = scan(word, number);
    return end && !*end;
}

int parse_size(const char *word, uint32_t *width, uint32_t *height) {
    const char *end = scan(word, width);
    *height = *width;
    if (end && (*end == 'x' || *end == 'X'))
        end = scan(end + 1, height);
    else if (end && strncmp(end, TIMES, strlen(TIMES)) == 0)
        end = scan(end + strlen(TIMES), height);
    return end && !*end;
}

int parse_board(const char *word, uint32_t *width, uint32_t *height) {
    return parse_size(word, width, height) && puzzles_dots_line_count(*width, *height) != 0;
}
