/* Runs the C tests in several threads at once, from the library's very first call. */
#define _POSIX_C_SOURCE 200112L
#include <pthread.h>
#include <stdio.h>

#include "../c/check.h"

enum { THREADS = 8, TIMES = 5 };

static pthread_barrier_t start;

static void *run(void *t) {
    pthread_barrier_wait(&start);
    for (int i = 0; i < TIMES; i++) test_everything(t);
    return NULL;
}

int main(void) {
    static tester testers[THREADS + 1];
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
