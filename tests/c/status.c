#include "check.h"

void test_status(tester *t) {
    static const char *const WORDS[] = {
        "ok",        "null pointer", "bad argument",  "buffer too small",
        "bad input", "illegal move", "unknown status"};
    for (size_t i = 0; i < COUNT(WORDS); i++)
        CHECK(strcmp(puzzles_status_message((puzzles_status)i), WORDS[i]) == 0);
    CHECK(strcmp(puzzles_status_message(INT32_MIN), "unknown status") == 0);
    CHECK(puzzles_version() == PUZZLES_HEADER_VERSION);
    CHECK(sizeof(puzzles_error) == 192);

    puzzles_rps_scores scores;
    puzzles_error errors[2];
    SOIL(scores), SOIL(errors);
    CHECK(puzzles_rps_score("?", 1, &scores, NULL) == PUZZLES_ERROR_BAD_INPUT);
    CHECK(puzzles_rps_score("", 0, &scores, misaligned(errors)) == PUZZLES_ERROR_BAD_ARGUMENT);
    UNTOUCHED(scores);
    CHECK(puzzles_rps_score("", 0, &scores, errors) == PUZZLES_OK);
    UNTOUCHED(errors);
}
