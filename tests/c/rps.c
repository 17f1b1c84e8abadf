#include "check.h"

/* Long enough for the vector code, at each length of its last block. */
static void scores_guides(tester *t, const char *three_rounds) {
    size_t size = strlen(three_rounds);
    for (size_t times = 1; times < 400; times += times < 40 ? 1 : 71) {
        char *text = fresh(size * times);
        puzzles_rps_scores *scores = fresh(sizeof *scores);
        for (size_t i = 0; i < times; i++) memcpy(text + i * size, three_rounds, size);
        CHECK(puzzles_rps_score(text, size * times, scores, NULL) == PUZZLES_OK);
        CHECK(scores->rounds == 3 * times && scores->part1 == 15 * times && scores->part2 == 12 * times);
        free(scores), free(text);
    }
}

static void refuses(tester *t) {
    puzzles_rps_scores scores[2];
    puzzles_error *e = &t->error;
    SOIL(scores);
    REFUSED(puzzles_rps_score(NULL, 1, scores, e), NULL_POINTER, 0, "text: expected a pointer, found NULL");
    REFUSED(puzzles_rps_score("?", 1, NULL, e), NULL_POINTER, 0, "scores: expected a pointer, found NULL");
    REFUSED(puzzles_rps_score("?", 1, misaligned(scores), e), BAD_ARGUMENT, 0,
            "scores: the pointer is not aligned for its type");
    REFUSED(puzzles_rps_score((char *)scores + 23, 1, scores, e), BAD_ARGUMENT, 0,
            "scores overlaps text, and nothing works in place");
    CHECK(puzzles_rps_score("A Y", SIZE_MAX, scores, NULL) == PUZZLES_ERROR_BAD_ARGUMENT);
    CHECK(puzzles_rps_score("A Y\nB Q", 7, scores, e) == PUZZLES_ERROR_BAD_INPUT);
    CHECK(e->index == 6 && e->line == 2 && e->column == 3);
    UNTOUCHED(scores);
    CHECK(puzzles_rps_score(NULL, 0, scores, e) == PUZZLES_OK && all_bytes_are(0, scores, sizeof *scores));
}

void test_rps(tester *t) {
    scores_guides(t, "A Y\nB X\nC Z\n");
    scores_guides(t, "A Y\r\nB X\r\nC Z\r\n");
    scores_guides(t, "a,y\r\"B\" X\n\nCZ\n");
    refuses(t);
}
