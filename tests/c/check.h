/* The C test program's harness. It keeps no global state, so that threads can run the tests. */
#ifndef CHECK_H
#define CHECK_H

#include <puzzles.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define DIRT 0xA5

typedef struct {
    unsigned long checks;
    puzzles_error error; /* for the call under test to write */
} tester;

/* A failed check prints its place and exits. */
#define CHECK(condition) check(t, (condition) != 0, __FILE__, __LINE__, #condition)
void check(tester *t, int holds, const char *file, int line, const char *condition);

/* Checks that a call, given &t->error, fails with this status, index and message. */
#define REFUSED(call, status, index, message) \
    refused(t, call, PUZZLES_ERROR_##status, index, message, __FILE__, __LINE__)
void refused(tester *t, puzzles_status found, puzzles_status status, uint64_t index,
             const char *message, const char *file, int line);

/* Fills a variable with DIRT, and checks later that nothing has written to it. */
#define SOIL(variable) memset(&(variable), DIRT, sizeof(variable))
#define UNTOUCHED(variable) CHECK(all_bytes_are(DIRT, &(variable), sizeof(variable)))
int all_bytes_are(int value, const void *memory, size_t size);

/* Uninitialised memory of exactly this size, so that Valgrind sees any overrun. */
void *fresh(size_t size);

/* A two-player game under the standard rules, to be freed. */
puzzles_dots_game *new_game(uint32_t width, uint32_t height);

/* A pointer that is aligned for bytes only. */
void *misaligned(void *aligned);

void test_status(tester *t);
void test_sketch(tester *t);
void test_sketch_steps(tester *t);
void test_rps(tester *t);
void test_dots(tester *t);
void test_game(tester *t);
void test_game_text(tester *t);
void test_search(tester *t);
void test_engine(tester *t);
void test_review(tester *t);
void test_overlap(tester *t);

/* All of the above. */
void test_everything(tester *t);

#endif
