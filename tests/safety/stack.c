/* The stack is painted beforehand, and an unreadable page lies under it. */
#define _DEFAULT_SOURCE
#include "stack.h"

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/mman.h>

/* The guard is a multiple of any page size. The thread itself needs some stack too. */
enum { GUARD = 64 << 10, OVERHEAD = 16 << 10 };

typedef struct {
    tester *t;
    calls *work;
    uintptr_t top;
} job;

static void *run(void *argument) {
    job *todo = argument;
    todo->top = (uintptr_t)__builtin_frame_address(0);
    todo->work(todo->t);
    return NULL;
}

void within_stack(tester *t, const char *name, size_t limit, calls *work) {
    size_t size = limit + OVERHEAD < PTHREAD_STACK_MIN ? PTHREAD_STACK_MIN : limit + OVERHEAD;
    unsigned char *guard = mmap(NULL, GUARD + size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(guard != MAP_FAILED && mprotect(guard + GUARD, size, PROT_READ | PROT_WRITE) == 0);
    unsigned char *deepest = memset(guard + GUARD, DIRT, size);

    job todo = {t, work, 0};
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0 &&
          pthread_attr_setstack(&attributes, deepest, size) == 0);
    CHECK(pthread_create(&thread, &attributes, run, &todo) == 0 && pthread_join(thread, NULL) == 0);

    while (*deepest == DIRT) deepest++;
    size_t used = todo.top - (uintptr_t)deepest;
    printf("%s: %zu of %zu bytes of stack\n", name, used, limit);
    CHECK(used <= limit);
}
