/* Runs the C tests in several threads at once, from the library's very first call. */
#define _POSIX_C_SOURCE 200112L
#include <pthread.h>
#include <stdio.h>

#include "../c/check.h"

enum { THREADS = 8, TIMES = 5 };

static pthread_barrier_t start;
static tester testers[THREADS + 1];

/* Each thread has one byte of each row, and walks the round of its sketch an odd number of times.
 */
static void step_beside_the_others(tester *t, size_t thread) {
    static unsigned char bitmap[3][THREADS];
    puzzles_sketch_pen pen = {0, 0};
    pthread_barrier_wait(&start);
    for (uint32_t i = 1; i <= 4 * 1001; i++)
        CHECK(puzzles_sketch_step((unsigned char *)bitmap + thread, sizeof bitmap - thread, THREADS,
                                  8, 3, PUZZLES_GRID_BITS, &pen, i % 4, 9, NULL) == PUZZLES_OK);
    CHECK(bitmap[0][thread] == 0xFF && bitmap[1][thread] == 0x81 && bitmap[2][thread] == 0xFF);
}

static void *run(void *t) {
    pthread_barrier_wait(&start);
    for (int i = 0; i < TIMES; i++) test_everything(t);
    step_beside_the_others(t, (size_t)((tester *)t - testers));
    return NULL;
}

int main(void) {
    tester *t = &testers[THREADS];
    pthread_t threads[THREADS];
    CHECK(pthread_barrier_init(&start, NULL, THREADS) == 0);
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], NULL, run, &testers[i]) == 0);
    for (int i = 0; i < THREADS; i++) CHECK(pthread_join(threads[i], NULL) == 0);
    for (int i = 0; i < THREADS; i++)
        CHECK(testers[i].checks == testers[0].checks && testers[i].checks > 0);
    printf("%d threads passed %lu checks each\n", THREADS, testers[0].checks);
    return 0;
}
