#include "rating.h"

#include <stdio.h>
#include <stdlib.h>

static int clamped(int number, int least, int most) {
    return number < least ? least : number > most ? most : number;
}

static int result_of(int lead) { return lead > 0 ? WIN : lead < 0 ? LOSS : DRAW; }

int is_proven(rating it) { return result_of(it.least) == result_of(it.most); }

static int worth(const rating *it) { return it->chance == NOT_JUDGED ? DRAW : it->chance; }

int best_first(const void *one, const void *other) {
    const rating *a = one, *b = other;
    if (worth(a) != worth(b)) return worth(b) - worth(a);
    if (a->preference != b->preference) return b->preference - a->preference;
    return a->least != b->least ? b->least - a->least : (int)a->line - (int)b->line;
}

/* No guess is rounded to a certainty. */
static int percentage(rating it) { return clamped((it.chance + 5) / 10, 1, 99); }

label label_of(rating it) {
    label shown = {""};
    if (is_proven(it) && it.chance == DRAW)
        sprintf(shown.text, "D");
    else if (is_proven(it))
        sprintf(shown.text, it.least == it.most ? "%c%d" : "%c", it.chance == WIN ? 'W' : 'L',
                abs(it.least));
    else if (it.chance != NOT_JUDGED)
        sprintf(shown.text, "%d%%", percentage(it));
    return shown;
}

phrase in_words(rating it) {
    phrase words;
    const char *bound = it.least < it.most ? "at least " : "";
    const char *draw = it.least == 0  ? ", and draws or wins (proven)"
                       : it.most == 0 ? ", and draws or loses (proven)"
                                      : "";
    if (it.least > 0)
        sprintf(words.text, "wins by %s%d (proven)", bound, it.least);
    else if (it.most < 0)
        sprintf(words.text, "loses by %s%d (proven)", bound, -it.most);
    else if (is_proven(it))
        sprintf(words.text, "draws (proven)");
    else if (it.chance == NOT_JUDGED)
        sprintf(words.text, "is not judged%s", draw);
    else
        sprintf(words.text, "has a chance of %d%% (a guess)%s", percentage(it), draw);
    return words;
}
