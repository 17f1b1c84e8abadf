#define _XOPEN_SOURCE 700
#include "system.h"

#include <errno.h>
#include <puzzles.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#define isatty _isatty
#undef fileno
#define fileno _fileno
#else
#include <unistd.h>
#endif

void fail(int status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: ", PROGRAM);
    vfprintf(stderr, format, values);
    fprintf(stderr, status == EXIT_BAD_USAGE ? "\nTry '%s --help'.\n" : "\n", PROGRAM);
    va_end(values);
    exit(status);
}

void warn(const char *name, const char *words) {
    fprintf(stderr, "%s: %s: %s\n", PROGRAM, name, words);
}

void print_version(void) {
    unsigned version = puzzles_version();
    printf("%s %u.%u.%u\n", PROGRAM, version >> 16, version >> 8 & 255, version & 255);
}

void flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        fail(EXIT_BAD_INPUT, "standard output: %s", strerror(errno));
}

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

void use_binary_mode(FILE *stream) {
#ifdef _WIN32
    _setmode(_fileno(stream), _O_BINARY);
#else
    (void)stream;
#endif
}

void print_utf8_line(const char *text) {
#ifdef _WIN32
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode, written;
    if (GetConsoleMode(console, &mode)) {
        int length = (int)strlen(text);
        wchar_t *wide = allocate((size_t)length, sizeof *wide);
        length = MultiByteToWideChar(CP_UTF8, 0, text, length, wide, length);
        fflush(stdout);
        if (!WriteConsoleW(console, wide, (DWORD)length, &written, NULL))
            fail(EXIT_BAD_INPUT, "standard output: the console refused the text");
        free(wide);
        text = "";
    }
#endif
    puts(text);
}

int is_terminal(FILE *stream) { return isatty(fileno(stream)); }

double seconds_now(void) {
#ifdef _WIN32
    return (double)clock() / CLOCKS_PER_SEC;
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
}
