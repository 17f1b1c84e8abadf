/* Loads, uses and unloads the library that its argument names, again and again. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <puzzles.h>
#include <stdio.h>
#include <string.h>

enum { TIMES = 1000 };

static int fail(const char *reason) {
    fprintf(stderr, "reload: %s\n", reason);
    return 1;
}

int main(int argc, char **argv) {
    if (argc != 2) return fail("expected the library's path");
    for (int i = 0; i < TIMES; i++) {
        void *library = dlopen(argv[1], RTLD_NOW);
        if (!library) return fail(dlerror());
        void *address = dlsym(library, "puzzles_rps_score");
        puzzles_status (*score)(const char *, size_t, puzzles_rps_scores *, puzzles_error *);
        puzzles_rps_scores scores;
        memcpy(&score, &address, sizeof score);
        if (score("A Y\nB X\nC Z\n", 12, &scores, NULL) || scores.part1 != 15)
            return fail("wrong score");
        if (dlclose(library) != 0) return fail(dlerror());
        if (dlopen(argv[1], RTLD_NOW | RTLD_NOLOAD)) return fail("the library stayed loaded");
    }
    printf("loaded and unloaded %d times\n", TIMES);
    return 0;
}
