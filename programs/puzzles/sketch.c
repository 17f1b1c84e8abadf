#include <inttypes.h>
#include <puzzles.h>
#include <stdlib.h>
#include <string.h>

#include "../common/words.h"
#include "command.h"

static uint32_t side(const char *name, const char *word) {
    uint32_t cells;
    if (!parse_number(word, &cells) || cells < 1 || cells > PUZZLES_SKETCH_MAX_SIDE)
        fail(EXIT_BAD_USAGE, "%s: expected 1 to %d, found '%s'", name, PUZZLES_SKETCH_MAX_SIDE,
             word);
    return cells;
}

/* Two characters a cell look about square. The escapes are a full block and a light shade. */
static void print_blocks(const char *text, uint32_t width) {
    static const char ON[] = "\xE2\x96\x88\xE2\x96\x88", OFF[] = "\xE2\x96\x91\xE2\x96\x91";
    const size_t cell = sizeof ON - 1;
    char *row = allocate(width * cell + 1, 1);
    for (; *text; text += width + 1) {
        for (uint32_t x = 0; x < width; x++)
            memcpy(row + x * cell, text[x] == '1' ? ON : OFF, cell);
        put_utf8(row, stdout);
        putchar('\n');
    }
    free(row);
}

/* Reads "5x1" or "5 1", and returns how many words that took. */
static int read_size(arguments args, uint32_t *width, uint32_t *height) {
    if (args.count > 0 && strpbrk(args.words[0], "xX" TIMES)) {
        if (!parse_size(args.words[0], width, height) ||
            puzzles_sketch_grid_size(*width, *height, PUZZLES_GRID_BITS) == 0)
            fail(EXIT_BAD_USAGE, "expected a size like 5x1, from 1 to %d a side, found '%s'",
                 PUZZLES_SKETCH_MAX_SIDE, args.words[0]);
        return 1;
    }
    if (args.count < 2) fail(EXIT_BAD_USAGE, "sketch takes a size like 5x1, or WIDTH HEIGHT");
    *width = side("WIDTH", args.words[0]);
    *height = side("HEIGHT", args.words[1]);
    return 2;
}

void run_sketch(arguments args) {
    uint32_t width, height;
    if (args.options[PBM] && args.options[PICTURE])
        fail(EXIT_BAD_USAGE, "expected one of --picture and --pbm, found both");
    int size_words = read_size(args, &width, &height);
    uint32_t format = args.options[PBM] ? PUZZLES_GRID_BITS : PUZZLES_GRID_TEXT;
    input moves = read_input(file_among(args, size_words), GIBIBYTE);

    /* The moves are checked before the grid takes its memory. Only an empty list fits in no room.
     */
    puzzles_error error;
    puzzles_status status = puzzles_sketch_read(moves.bytes, moves.length, NULL, 0, NULL, &error);
    if (status == PUZZLES_OK)
        warn("%s: the sketch has no moves", moves.name);
    else if (status != PUZZLES_ERROR_BUFFER_TOO_SMALL)
        fail(EXIT_BAD_INPUT, "%s: %s", moves.name, error.message);

    size_t size = puzzles_sketch_grid_size(width, height, format), length;
    char *grid = allocate(size, 1);
    puzzles_sketch_draw_text(moves.bytes, moves.length, width, height, format, grid, size, &length,
                             NULL);

    if (format == PUZZLES_GRID_BITS) {
        use_binary_mode(stdout);
        printf("P4\n%" PRIu32 " %" PRIu32 "\n", width, height);
    }
    if (args.options[PICTURE])
        print_blocks(grid, width);
    else
        fwrite(grid, 1, length, stdout);
    free(grid);
    free(moves.bytes);
}
