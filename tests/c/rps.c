#include "check.h"

/* Long enough for the vector code, at each length of its last block. */
static void scores_guides(tester *t, const char *three_rounds) {
    size_t size = strlen(three_rounds);
    for (size_t times = 1; times < 400; times += times < 40 ? 1 : 71) {
        char *text = fresh(size * times);
        puzzles_rps_scores *scores = fresh(sizeof *scores);
        for (size_t i = 0; i < times; i++) memcpy(text + i * size, three_rounds, size);
        CHECK(puzzles_rps_score(text, size * times, scores, NULL) == PUZZLES_OK);
        CHECK(scores->rounds == 3 * times && scores->part1 == 15 * times &&
              scores->part2 == 12 * times);
        free(scores), free(text);
    }
}

static void refuses(tester *t) {
    puzzles_rps_scores scores[2];
    puzzles_error *e = &t->error;
    SOIL(scores);
    REFUSED(puzzles_rps_score(NULL, 1, scores, e), NULL_POINTER, 0,
            "text: expected a pointer, found NULL");
    REFUSED(puzzles_rps_score("?", 1, NULL, e), NULL_POINTER, 0,
            "scores: expected a pointer, found NULL");
    REFUSED(puzzles_rps_score("?", 1, misaligned(scores), e), BAD_ARGUMENT, 0,
            "scores: the pointer is not aligned for its type");
    REFUSED(puzzles_rps_score((char *)scores + 23, 1, scores, e), BAD_ARGUMENT, 0,
            "scores overlaps text, and nothing works in place");
    CHECK(puzzles_rps_score("A Y", SIZE_MAX, scores, NULL) == PUZZLES_ERROR_BAD_ARGUMENT);
    CHECK(puzzles_rps_score("A Y\nB Q", 7, scores, e) == PUZZLES_ERROR_BAD_INPUT);
    CHECK(e->index == 6 && e->line == 2 && e->column == 3);
    UNTOUCHED(scores);
    CHECK(puzzles_rps_score(NULL, 0, scores, e) == PUZZLES_OK &&
          all_bytes_are(0, scores, sizeof *scores));
}

static void plays_a_round(tester *t) {
    puzzles_rps_round round;
    puzzles_error *e = &t->error;
    SOIL(round);
    REFUSED(puzzles_rps_play('X', 'A', 1, &round, e), BAD_INPUT, 0,
            "opponent: expected A, B or C, found 'X'");
    REFUSED(puzzles_rps_play('A', '\xE9', 1, &round, e), BAD_INPUT, 0,
            "response: expected X, Y or Z, found '\\xE9'");
    REFUSED(puzzles_rps_play('?', 'X', 0, &round, e), BAD_ARGUMENT, 0,
            "part: expected 1 to 2, found 0");
    REFUSED(puzzles_rps_play('?', 'X', 1, NULL, e), NULL_POINTER, 0,
            "round: expected a pointer, found NULL");
    UNTOUCHED(round);
    CHECK(puzzles_rps_play('A', 'Z', 1, &round, e) == PUZZLES_OK);
    CHECK(round.shape == PUZZLES_RPS_SCISSORS && round.outcome == PUZZLES_RPS_LOSE &&
          round.points == 3);
    CHECK(puzzles_rps_play('A', 'Z', 2, &round, e) == PUZZLES_OK);
    CHECK(round.shape == PUZZLES_RPS_PAPER && round.outcome == PUZZLES_RPS_WIN &&
          round.points == 8);
}

void test_rps(tester *t) {
    scores_guides(t, "A Y\nB X\nC Z\n");
    scores_guides(t, "A Y\r\nB X\r\nC Z\r\n");
    scores_guides(t, "a,y\r\"B\" X\n\nCZ\n");
    refuses(t);
    plays_a_round(t);
}
