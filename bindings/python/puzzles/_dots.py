"""The dots-and-boxes board and its puzzle. Where a height is left out, the board is square."""

import ctypes
from collections.abc import Iterable
from typing import Literal, NamedTuple, SupportsIndex

from . import puzzles as c
from ._calls import call, fetch, integer, items, library, one_of
from ._text import Text, borrowed

Orientation = Literal["horizontal", "vertical"]
ORIENTATIONS = {"horizontal": c.PUZZLES_DOTS_HORIZONTAL, "vertical": c.PUZZLES_DOTS_VERTICAL}


class Location(NamedTuple):
    """The dot at a line's top or left end, and the way it runs."""

    row: int
    column: int
    orientation: Orientation


def board(width: SupportsIndex, height: SupportsIndex | None) -> tuple[int, int]:
    across = integer("width", width, 1, c.PUZZLES_DOTS_MAX_SIDE)
    return across, across if height is None else integer(
        "height", height, 1, c.PUZZLES_DOTS_MAX_SIDE
    )


def line_number(line: SupportsIndex, count: int, index: int | None = None) -> int:
    """A line of a board that has `count`, alone or as an element of `lines`."""
    name = "line" if index is None else f"lines[{index}]"
    return integer(name, line, 1, count, c.PUZZLES_ERROR_BAD_INPUT, index or 0)


def line_array(lines: Iterable[SupportsIndex], count: int) -> "ctypes.Array[ctypes.c_uint32]":
    numbers = [line_number(line, count, index) for index, line in enumerate(items("lines", lines))]
    return (ctypes.c_uint32 * len(numbers))(*numbers)


def line_count(width: SupportsIndex, height: SupportsIndex | None = None) -> int:
    """Lines are numbered from 1, row by row: `width` horizontal ones, then the vertical ones."""
    return int(library().puzzles_dots_line_count(*board(width, height)))


def locate(
    line: SupportsIndex, width: SupportsIndex, height: SupportsIndex | None = None
) -> Location:
    """Where a line is."""
    at, number = c.puzzles_dots_location(), line_number(line, line_count(width, height))
    call(library().puzzles_dots_line_locate, *board(width, height), number, at)
    is_vertical = at.orientation == c.PUZZLES_DOTS_VERTICAL
    return Location(at.row, at.column, "vertical" if is_vertical else "horizontal")


def line_at(
    row: SupportsIndex,
    column: SupportsIndex,
    orientation: Orientation,
    width: SupportsIndex,
    height: SupportsIndex | None = None,
) -> int | None:
    """The line that runs from a dot, or None if it would leave the board."""
    across, down = board(width, height)
    dot = integer("row", row, 0, down), integer("column", column, 0, across)
    way = one_of("orientation", orientation, ORIENTATIONS)
    return int(library().puzzles_dots_line_at(across, down, *dot, way)) or None


def read_lines(text: Text, width: SupportsIndex, height: SupportsIndex | None = None) -> list[int]:
    """The numbers in a text such as "[1, 3, 4]", which must be lines of the board."""
    with borrowed(text) as given:
        return fetch(ctypes.c_uint32, library().puzzles_dots_read, *given, *board(width, height))


def play(
    lines: Iterable[SupportsIndex], width: SupportsIndex, height: SupportsIndex | None = None
) -> list[int]:
    """Completes every box that has three sides, again and again, and returns all drawn lines."""
    given = line_array(lines, line_count(width, height))
    return fetch(
        ctypes.c_uint32, library().puzzles_dots_play, given, len(given), *board(width, height)
    )
