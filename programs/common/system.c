#define _XOPEN_SOURCE 700
#include "system.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef _WIN32
#include <windows.h>
#endif

#include "messages.h"

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) fail(EXIT_BAD_INPUT, "out of memory");
    return memory;
}

void *reallocate(void *memory, size_t count, size_t size) {
    memory = count <= SIZE_MAX / size ? realloc(memory, count ? count * size : 1) : NULL;
    if (!memory) fail(EXIT_BAD_INPUT, "out of memory");
    return memory;
}

char *formatted(const char *format, ...) {
    va_list values;
    va_start(values, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, values) + 1;
    va_end(values);
    char *text = allocate(size, 1);
    va_start(values, format);
    vsnprintf(text, size, format, values);
    va_end(values);
    return text;
}

double seconds_now(void) {
#ifdef _WIN32
    LARGE_INTEGER ticks, a_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&a_second);
    return (double)ticks.QuadPart / (double)a_second.QuadPart;
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
}

uint32_t fresh_number(void) {
    return (uint32_t)((uint64_t)time(NULL) + (uint64_t)(seconds_now() * 1e9));
}
