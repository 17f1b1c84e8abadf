/* The sqrt() of Rust's own runtime sets no errno, so this shows whose sqrt() was linked. */
#include <errno.h>
#include <math.h>
#include <puzzles.h>
#include <stdio.h>

int other_answer(void);

int main(void) {
    puzzles_rps_scores scores;
    if (puzzles_rps_score("A Y\nB X\nC Z", 11, &scores, NULL) != PUZZLES_OK) return 1;
    errno = 0;
    const char *report = isnan(sqrt(fmod(-1, 2))) && errno == EDOM ? "EDOM" : "no errno";
    printf("%d %s %d\n", (int)scores.part1, report, other_answer());
    return 0;
}
