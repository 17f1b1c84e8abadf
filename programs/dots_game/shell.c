#include "shell.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* HARMLESS is what needs no quotes, besides letters and digits. */
#ifdef _WIN32
#define HOME "USERPROFILE"
#define SEPARATORS "/\\"
#define HARMLESS SEPARATORS "._-:~"
#define QUOTE '"'
#define INNER_QUOTE "\\\""
#else
#define HOME "HOME"
#define SEPARATORS "/"
#define HARMLESS SEPARATORS "._-:"
#define QUOTE '\''
#define INNER_QUOTE "'\\''"
#endif

char *with_home(const char *path) {
    if (path[0] != '~' || !strchr(SEPARATORS, path[1])) return formatted("%s", path);
    const char *home = getenv(HOME);
    return home && *home ? formatted("%s%s", home, path + 1) : NULL;
}

static char *as_one_word(const char *text) {
    const char *odd = text;
    while (*odd && (isalnum((unsigned char)*odd) || strchr(HARMLESS, *odd))) odd++;
    if (!*odd) return formatted("%s", text);

    char *word = allocate(strlen(text) + 1, sizeof INNER_QUOTE), *end = word;
    *end++ = QUOTE;
    for (; *text; text++) end += sprintf(end, *text == QUOTE ? INNER_QUOTE : "%c", *text);
    *end = QUOTE;
    return word;
}

char *command_to_go_on(const table *t, const char *path) {
    const char *level = t->typed.level, *seed = t->typed.seed;
    char *program = as_one_word(t->typed.program), *file = as_one_word(path);
    char *command =
        formatted("%s%s%s%s%s%s --load %s", program, level ? " --computer " : "",
                  level ? level : "", standing_of(t->game).player == t->computer ? " --second" : "",
                  seed ? " --seed " : "", seed ? seed : "", file);
    free(file), free(program);
    return command;
}
