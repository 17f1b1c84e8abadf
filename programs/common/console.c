#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include "console.h"

#include <limits.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

static HANDLE handle_of(FILE *stream) { return (HANDLE)_get_osfhandle(_fileno(stream)); }

int is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

int rows_in_view(void) {
    CONSOLE_SCREEN_BUFFER_INFO it;
    if (!GetConsoleScreenBufferInfo(handle_of(stdout), &it)) return INT_MAX;
    return it.srWindow.Bottom - it.srWindow.Top + 1;
}

void use_binary_mode(FILE *stream) { _setmode(_fileno(stream), _O_BINARY); }

void put_utf8(const char *text, FILE *stream) {
    int length = (int)strlen(text);
    wchar_t *wide = is_terminal(stream) ? calloc((size_t)length, sizeof *wide) : NULL;
    DWORD count = wide ? (DWORD)MultiByteToWideChar(CP_UTF8, 0, text, length, wide, length) : 0;
    if (!wide || fflush(stream) || !WriteConsoleW(handle_of(stream), wide, count, &count, NULL))
        fputs(text, stream);
    free(wide);
}

int get_utf8(void) {
    enum { MOST = 4096, CTRL_Z = 26 };
    static char typed[3 * MOST];
    static int at, length;
    if (!is_terminal(stdin)) return getchar();
    if (at == length) {
        wchar_t wide[MOST];
        DWORD count;
        if (!ReadConsoleW(handle_of(stdin), wide, MOST, &count, NULL) || !count || *wide == CTRL_Z)
            return EOF;
        length = WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, typed, sizeof typed, NULL, NULL);
        at = 0;
    }
    return (unsigned char)typed[at++];
}
#else
#include <sys/ioctl.h>
#include <unistd.h>

int is_terminal(FILE *stream) { return isatty(fileno(stream)); }

int rows_in_view(void) {
    enum { USUAL_ROWS = 24 }; /* for a terminal that does not know its size */
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return INT_MAX;
    return size.ws_row ? size.ws_row : USUAL_ROWS;
}

void use_binary_mode(FILE *stream) { (void)stream; }
void put_utf8(const char *text, FILE *stream) { fputs(text, stream); }
int get_utf8(void) { return getchar(); }
#endif
