/* Runs the cases of tests/suite/back_ends.rs at every alignment, on a CPU of either byte order. */
#include <puzzles.h>
#include <stdio.h>
#include <string.h>

enum { ROOM = 1 << 16, ALIGNMENTS = 32 };
enum { KIND, WIDTH, HEIGHT, STATUS, INPUT_SIZE, ANSWER_SIZE, FIELDS };
enum { GUIDE, MOVES, LINES };

static uint32_t word_at(const unsigned char *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static int are_three(const unsigned char *answer, uint64_t a, uint64_t b, uint64_t c) {
    return word_at(answer) == a && word_at(answer + 8) == b && word_at(answer + 16) == c;
}

static int lines_pass(const uint32_t *is, const unsigned char *input, const unsigned char *answer,
                      size_t offset) {
    static uint32_t lines[ROOM], result[ROOM];
    size_t count = is[INPUT_SIZE] / 4, length, right = 0;
    for (size_t i = 0; i < count; i++) lines[offset + i] = word_at(input + 4 * i);
    if (puzzles_dots_play(lines + offset, count, is[WIDTH], is[HEIGHT], result + offset, ROOM / 2,
                          &length, NULL))
        return 0;
    while (right < length && result[offset + right] == word_at(answer + 4 * right)) right++;
    return right == length && 4 * length == is[ANSWER_SIZE];
}

static int passes(const uint32_t *is, const unsigned char *input, size_t offset) {
    static char room[ROOM + ALIGNMENTS], grid[ROOM];
    const unsigned char *answer = input + is[INPUT_SIZE];
    if (is[KIND] == LINES) return lines_pass(is, input, answer, offset);

    const char *text = memcpy(room + offset, input, is[INPUT_SIZE]);
    puzzles_rps_scores scores;
    puzzles_error error;
    puzzles_status status =
        is[KIND] == GUIDE
            ? puzzles_rps_score(text, is[INPUT_SIZE], &scores, &error)
            : puzzles_sketch_draw_text(text, is[INPUT_SIZE], is[WIDTH], is[HEIGHT],
                                       PUZZLES_GRID_BYTES, grid + offset, ROOM / 2, NULL, &error);
    if ((uint32_t)status != is[STATUS]) return 0;
    if (status != PUZZLES_OK) return are_three(answer, error.index, error.line, error.column);
    if (is[KIND] == GUIDE) return are_three(answer, scores.rounds, scores.part1, scores.part2);
    return memcmp(grid + offset, answer, is[ANSWER_SIZE]) == 0;
}

int main(int argc, char **argv) {
    static unsigned char header[4 * FIELDS], body[2 * ROOM];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    unsigned long count = 0;
    for (; file && fread(header, sizeof header, 1, file) == 1; count++) {
        uint32_t is[FIELDS];
        for (size_t i = 0; i < FIELDS; i++) is[i] = word_at(header + 4 * i);
        if (is[INPUT_SIZE] > ROOM || is[ANSWER_SIZE] > ROOM ||
            fread(body, is[INPUT_SIZE] + is[ANSWER_SIZE], 1, file) != 1)
            return 1;
        for (size_t offset = 0; offset < ALIGNMENTS; offset++) {
            if (passes(is, body, offset)) continue;
            fprintf(stderr, "case %lu fails at offset %d\n", count, (int)offset);
            return 1;
        }
    }
    printf("%lu cases passed\n", count);
    return count == 0;
}
