#include "messages.h"

#include <errno.h>
#include <puzzles.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "console.h"

/* Controls, the line and paragraph separators, and the characters that reorder a line. */
static int steers(uint32_t c) {
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

/* The bytes of the first character, or 0 if that is not UTF-8 or could steer a terminal. */
static size_t printable_length(const char *text) {
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t c = (unsigned char)*text;
    size_t length = c < 0x80 ? 1 : c < 0xC0 ? 0 : c < 0xE0 ? 2 : c < 0xF0 ? 3 : c < 0xF5 ? 4 : 0;
    if (length > 1) c &= 0x7Fu >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        c = c << 6 | (text[i] & 0x3F);
    }
    return c < LEAST[length] || (c >= 0xD800 && c < 0xE000) || steers(c) ? 0 : length;
}

int is_printable(const char *text) {
    while (printable_length(text)) text += printable_length(text);
    return !*text;
}

static void escape(char *shown, const char *text) {
    while (*text) {
        int length = (int)printable_length(text);
        shown += length ? sprintf(shown, "%.*s", length, text)
                        : sprintf(shown, "\\x%02X", (unsigned char)*text);
        text += length ? length : 1;
    }
}

static void print_line(FILE *stream, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = malloc(size), *shown = calloc(size, strlen("\\x1B"));
    if (text && shown) {
        vsnprintf(text, size, format, values);
        escape(shown, text);
    }
    if (stream == stderr) fprintf(stream, "%s: ", PROGRAM);
    put_utf8(text && shown ? shown : "out of memory", stream);
    putc('\n', stream);
    free(shown), free(text);
}

void say(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line(stdout, format, values);
    va_end(values);
}

void warn(const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line(stderr, format, values);
    va_end(values);
}

void fail(int status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_line(stderr, format, values);
    va_end(values);
    if (status == EXIT_BAD_USAGE) fprintf(stderr, "Try '%s --help'.\n", PROGRAM);
    exit(status);
}

void print_version(void) {
    unsigned version = puzzles_version();
    say("%s %u.%u.%u", PROGRAM, version >> 16, version >> 8 & 255, version & 255);
}

void flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        fail(EXIT_BAD_INPUT, "standard output: %s", strerror(errno));
}
