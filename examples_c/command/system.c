/* Failing, allocating, reading, and what differs on Windows. */
#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

#include "command.h"

#define MAX_INPUT ((size_t)1 << 30)

void fail(int status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("puzzles: ", stderr);
    vfprintf(stderr, format, values);
    fputs(status == EXIT_BAD_USAGE ? "\nTry 'puzzles --help'.\n" : "\n", stderr);
    va_end(values);
    exit(status);
}

void warn(const char *name, const char *words) {
    fprintf(stderr, "puzzles: %s: %s\n", name, words);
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

input read_input(const char *path) {
    int is_file = path && strcmp(path, "-") != 0;
    input in = {is_file ? path : "standard input", NULL, 0};
    FILE *stream = is_file ? fopen(path, "rb") : stdin;
    if (!stream) fail(EXIT_BAD_INPUT, "%s: %s", in.name, strerror(errno));
    use_binary_mode(stream);

    for (size_t capacity = 1 << 16; capacity <= MAX_INPUT; capacity *= 2) {
        in.bytes = reallocate(in.bytes, capacity, 1);
        in.length += fread(in.bytes + in.length, 1, capacity - in.length, stream);
        if (in.length < capacity) break;
    }
    if (in.length == MAX_INPUT && getc(stream) != EOF)
        fail(EXIT_BAD_INPUT, "%s: larger than the limit of 1 GiB", in.name);
    if (ferror(stream)) fail(EXIT_BAD_INPUT, "%s: %s", in.name, strerror(errno));
    if (is_file) fclose(stream);
    return in;
}
