/* But for reading, the library's calls here cannot fail: the game is sound, and the arrays are
 * large enough. */
#include "games.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "messages.h"
#include "system.h"

/* The block suits the largest board that is wanted, so a far larger one takes no memory. */
puzzles_dots_game *read_game(input text, uint32_t max_side, puzzles_error *error) {
    size_t size = puzzles_dots_game_size(max_side, max_side);
    puzzles_dots_game *game = allocate(size, 1);
    puzzles_status status =
        puzzles_dots_game_read(text.bytes, text.length, game, size, NULL, error);
    if (status == PUZZLES_OK && settings_of(game).width <= max_side &&
        settings_of(game).height <= max_side)
        return game;
    if (status == PUZZLES_OK || status == PUZZLES_ERROR_BUFFER_TOO_SMALL)
        sprintf(error->message, "the board is larger than the limit of %" PRIu32 " boxes a side",
                max_side);
    free(game);
    return NULL;
}

puzzles_dots_game *load_game(const char *path, uint32_t max_side) {
    input text = read_input(path, MEBIBYTE);
    puzzles_error error;
    puzzles_dots_game *game = read_game(text, max_side, &error);
    if (!game) fail(EXIT_BAD_INPUT, "%s: %s", text.name, error.message);
    free(text.bytes);
    return game;
}

const char *without_place(const puzzles_error *error) {
    int length = 0;
    sscanf(error->message, "line %*u, column %*u: %n", &length);
    return error->message + length;
}

char *text_of(const puzzles_dots_game *game) {
    size_t size;
    puzzles_dots_game_write(game, NULL, 0, &size, NULL);
    char *text = allocate(size, 1);
    puzzles_dots_game_write(game, text, size, NULL, NULL);
    return text;
}

puzzles_dots_settings settings_of(const puzzles_dots_game *game) {
    puzzles_dots_settings settings;
    puzzles_dots_game_settings(game, &settings, NULL);
    return settings;
}

puzzles_dots_standing standing_of(const puzzles_dots_game *game) {
    puzzles_dots_standing standing;
    puzzles_dots_game_standing(game, &standing, NULL);
    return standing;
}

size_t line_count_of(const puzzles_dots_game *game) {
    return puzzles_dots_line_count(settings_of(game).width, settings_of(game).height);
}

size_t move_count_of(const puzzles_dots_game *game) {
    size_t count;
    puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_MOVES, NULL, 0, &count, NULL);
    return count;
}

char name_of(uint32_t player) { return (char)('A' + player); }

phrase bare_name_of(const puzzles_dots_game *game, uint32_t line) {
    puzzles_dots_settings board = settings_of(game);
    phrase it;
    puzzles_dots_line_name(board.width, board.height, line, it.text, sizeof it.text, NULL, NULL);
    return it;
}

phrase name_of_line(const puzzles_dots_game *game, uint32_t line) {
    phrase it = bare_name_of(game, line);
    sprintf(it.text + strlen(it.text), " (%" PRIu32 ")", line);
    return it;
}

void undo_to(puzzles_dots_game *game, size_t moves) {
    for (size_t count = move_count_of(game); count > moves; count--)
        puzzles_dots_game_undo(game, NULL);
}

puzzles_dots_game *position_after(const puzzles_dots_game *game, size_t moves) {
    size_t size = puzzles_dots_game_size(settings_of(game).width, settings_of(game).height);
    puzzles_dots_game *copy = memcpy(allocate(size, 1), game, size);
    undo_to(copy, moves);
    return copy;
}

int lead_of_the_mover(const puzzles_dots_game *game) {
    puzzles_dots_standing now = standing_of(game);
    return (int)now.scores[now.player] - (int)now.scores[1 - now.player];
}

static void print_lines_and_owners(const puzzles_dots_game *game, const label *labels) {
    puzzles_dots_settings board = settings_of(game);
    size_t all = line_count_of(game), count;
    uint32_t *lines = allocate(all, sizeof *lines);
    unsigned char *looks = allocate(all + 1, 1);
    puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_DRAWN, lines, all, &count, NULL);
    for (size_t i = 0; i < count; i++) looks[lines[i]] = LINE_DRAWN;
    puzzles_dots_game_lines(game, PUZZLES_DOTS_LINES_MOVES, lines, all, &count, NULL);
    if (count > 0) looks[lines[count - 1]] = LINE_MARKED;

    uint8_t *owners = allocate(all, 1);
    char *letters = allocate(all, 1);
    puzzles_dots_game_owners(game, owners, all, &count, NULL);
    for (size_t i = 0; i < count; i++)
        letters[i] = owners[i] == PUZZLES_DOTS_NO_OWNER ? ' ' : name_of(owners[i]);
    print_board((picture){board.width, board.height, looks, labels, letters});
    free(letters), free(owners), free(looks), free(lines);
}

void print_game(const puzzles_dots_game *game, const label *labels) {
    puzzles_dots_standing now = standing_of(game);
    uint32_t winner = 0, winners = 0;
    print_lines_and_owners(game, labels);
    for (uint32_t player = 0; player < settings_of(game).players; player++) {
        printf("%s%c %" PRIu32, player ? ", " : "\n", name_of(player), now.scores[player]);
        if (now.scores[player] > now.scores[winner]) winner = player, winners = 0;
        winners += now.scores[player] == now.scores[winner];
    }
    if (now.lines_left > 0)
        puts(".");
    else if (winners > 1)
        puts(". A draw.");
    else
        printf(". %c wins.\n", name_of(winner));
}
