/* The plain solutions that the library is measured against. They trust their input. */
#include <stdint.h>
#include <string.h>

int scan_for_absent_byte(const char *text, size_t len) { return memchr(text, '?', len) != NULL; }

/* Every line is taken to be four bytes. */
void score_unchecked(const char *text, size_t len, uint64_t scores[3]) {
    static const uint8_t PART1[9] = {4, 8, 3, 1, 5, 9, 7, 2, 6},
                         PART2[9] = {3, 4, 8, 1, 5, 9, 2, 6, 7};
    uint64_t part1 = 0, part2 = 0;
    for (size_t at = 0; at + 4 <= len; at += 4) {
        int round = (text[at] - 'A') * 3 + text[at + 2] - 'X';
        part1 += PART1[round];
        part2 += PART2[round];
    }
    scores[0] = len / 4, scores[1] = part1, scores[2] = part2;
}

/* Writes the text format. */
void draw_cell_by_cell(const char *const *moves, size_t count, int width, int height, char *grid) {
    int stride = width + 1, x = 0, y = 0;
    memset(grid, '0', (size_t)(stride * height));
    for (int row = 0; row < height; row++) grid[row * stride + width] = '\n';
    grid[stride * height] = '\0';
    for (size_t i = 0; i < count; i++) {
        int distance = 0;
        for (const char *digit = moves[i] + 1; *digit; digit++)
            distance = distance * 10 + *digit - '0';
        switch (moves[i][0]) {
        case 'N':
            while (distance-- && y > 0) grid[--y * stride + x] ^= 1;
            break;
        case 'S':
            while (distance-- && y < height - 1) grid[++y * stride + x] ^= 1;
            break;
        case 'W':
            while (distance-- && x > 0) grid[y * stride + --x] ^= 1;
            break;
        case 'E':
            while (distance-- && x < width - 1) grid[y * stride + ++x] ^= 1;
            break;
        }
    }
}

/* Counts each box's sides, and keeps a stack of those with three. The caller lends the memory:
 * `drawn` has a byte a line, and `sides` and `stack` an element a box. */
size_t play_by_worklist(const uint32_t *lines, size_t count, uint32_t width, uint32_t height,
                        uint8_t *drawn, uint8_t *sides, uint32_t *stack, uint32_t *result) {
    uint32_t stride = 2 * width + 1, all = height * stride + width;
    size_t pending = 0, len = 0;
    memset(drawn, 0, all);
    for (size_t i = 0; i < count; i++) drawn[lines[i] - 1] = 1;
    for (uint32_t y = 0, box = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++, box++) {
            const uint8_t *top = drawn + y * stride + x;
            sides[box] = (uint8_t)(top[0] + top[width] + top[width + 1] + top[stride]);
            if (sides[box] == 3) stack[pending++] = box;
        }
    }
    while (pending) {
        uint32_t box = stack[--pending], x = box % width, y = box / width, next = box;
        uint8_t *top = drawn + y * stride + x;
        if (sides[box] != 3) continue;
        sides[box] = 4;
        if (!top[0]) {
            top[0] = 1;
            if (y > 0) next = box - width;
        } else if (!top[width]) {
            top[width] = 1;
            if (x > 0) next = box - 1;
        } else if (!top[width + 1]) {
            top[width + 1] = 1;
            if (x + 1 < width) next = box + 1;
        } else {
            top[stride] = 1;
            if (y + 1 < height) next = box + width;
        }
        if (next != box && ++sides[next] == 3) stack[pending++] = next;
    }
    for (uint32_t line = 0; line < all; line++)
        if (drawn[line]) result[len++] = line + 1;
    return len;
}

/* Plays a game for two at random, and returns the first player's boxes. `drawn` has a byte a line,
 * `sides` a byte a box, and `free` an element a line. */
uint32_t play_random_game(uint32_t width, uint32_t height, uint64_t chance, uint8_t *drawn,
                          uint8_t *sides, uint32_t *free) {
    uint32_t stride = 2 * width + 1, all = height * stride + width, scores[2] = {0, 0}, player = 0;
    memset(drawn, 0, all);
    memset(sides, 0, width * height);
    for (uint32_t move = 0; move < all; move++) {
        uint32_t count = 0, boxes = 0;
        for (uint32_t line = 0; line < all; line++) {
            free[count] = line;
            count += !drawn[line];
        }
        chance = chance * 6364136223846793005u + 1;
        uint32_t line = free[(chance >> 32) * count >> 32], y = line / stride, x = line % stride;
        drawn[line] = 1;
        if (x < width) {
            if (y > 0) boxes += ++sides[(y - 1) * width + x] == 4;
            if (y < height) boxes += ++sides[y * width + x] == 4;
        } else {
            x -= width;
            if (x > 0) boxes += ++sides[y * width + x - 1] == 4;
            if (x < width) boxes += ++sides[y * width + x] == 4;
        }
        scores[player] += boxes;
        player ^= !boxes;
    }
    return scores[0];
}
