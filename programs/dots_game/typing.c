#include "typing.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "../common/console.h"
#include "../common/messages.h"

/* CR and CRLF come as LF. */
static int next_byte(void) {
    static int last;
    int c = get_utf8();
    if (c == '\n' && last == '\r') c = get_utf8();
    last = c;
    return c == '\r' ? '\n' : c;
}

int read_line(char *line, size_t size) {
    size_t length = 0;
    int c, is_too_long = 0;
    flush();
    clearerr(stdin); /* a terminal goes on after Ctrl-D */
    while ((c = next_byte()) != '\n' && c != EOF) {
        if (length + 1 == size)
            is_too_long |= !isspace(c);
        else if (length > 0 || !isspace(c))
            line[length++] = c ? (char)c : '?';
        if (length == 3 && memcmp(line, "\xEF\xBB\xBF", 3) == 0) length = 0; /* a byte order mark */
    }
    if (ferror(stdin)) fail(EXIT_BAD_INPUT, "standard input: %s", strerror(errno));
    while (length > 0 && isspace((unsigned char)line[length - 1])) length--;
    line[length] = '\0';
    if (is_too_long) strcpy(line, "?");
    for (; *line && !isspace((unsigned char)*line); line++)
        *line = (char)tolower((unsigned char)*line);
    return c != EOF || length > 0;
}

int means(const char *word, const char *command) {
    return *word && strncmp(word, command, strlen(word)) == 0;
}

answer ask(const char *question) {
    char word[sizeof "yes"];
    if (!is_terminal(stdin)) return NO_ANSWER;
    printf("%s [y/N] ", question);
    if (read_line(word, sizeof word)) return means(word, "yes") ? YES : NO;
    putchar('\n');
    return NO_ANSWER;
}
