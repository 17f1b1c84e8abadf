"""Run with the path of the library, or with none if it is installed."""

import ctypes
import sys
from collections.abc import Callable

import puzzles

library = puzzles.load(sys.argv[1] if len(sys.argv) > 1 else None)


def call(function: Callable[..., int], *arguments: object) -> None:
    error = puzzles.puzzles_error()
    if function(*arguments, error) != puzzles.PUZZLES_OK:
        raise ValueError(error.message.decode())


def draw(moves: list[str], width: int, height: int) -> list[str]:
    layout = width, height, puzzles.PUZZLES_GRID_TEXT
    grid = ctypes.create_string_buffer(library.puzzles_sketch_grid_size(*layout))
    array = (ctypes.c_char_p * len(moves))(*(move.encode() for move in moves))
    call(library.puzzles_sketch_draw, array, len(array), *layout, grid, len(grid), None)
    return grid.value.decode().split()


def score(guide: bytes) -> tuple[int, int]:
    scores = puzzles.puzzles_rps_scores()
    call(library.puzzles_rps_score, guide, len(guide), scores)
    return scores.part1, scores.part2


def play(lines: list[int], width: int, height: int) -> list[int]:
    given = (ctypes.c_uint32 * len(lines))(*lines)
    drawn = (ctypes.c_uint32 * library.puzzles_dots_line_count(width, height))()
    count = ctypes.c_size_t()
    call(library.puzzles_dots_play, given, len(given), width, height, drawn, len(drawn), count)
    return list(drawn[: count.value])


def margin_of_an_empty_board(side: int) -> int:
    game = ctypes.create_string_buffer(library.puzzles_dots_game_size(side, side))
    workspace = ctypes.create_string_buffer(library.puzzles_dots_search_size_for(side, side, None))
    choice, rules = puzzles.puzzles_dots_choice(), puzzles.PUZZLES_DOTS_RULES_STANDARD
    call(library.puzzles_dots_game_init, game, len(game), side, side, 2, rules)
    call(library.puzzles_dots_search, game, None, workspace, len(workspace), choice)
    return choice.margin


print(*draw(["E7", "W2"], 5, 1))
print(*score(b"A Y\nB X\nC Z\n"))
print(*play([1, 3, 4], 2, 2))
print("the first player wins 2x2 by", margin_of_an_empty_board(2))
try:
    score(b"A Y\nB Q\n")
except ValueError as error:
    print(error)
