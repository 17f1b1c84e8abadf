"""The dots-and-boxes board and its puzzle. Where a height is left out, the board is square."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, SupportsIndex

from . import _native
from . import puzzles as c
from ._calls import integer, one_of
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


def line_count(width: SupportsIndex, height: SupportsIndex | None = None) -> int:
    """Lines are numbered from 1, row by row: `width` horizontal ones, then the vertical ones."""
    return _native.line_count(*board(width, height))


def locate(
    line: SupportsIndex, width: SupportsIndex, height: SupportsIndex | None = None
) -> Location:
    """Where a line is."""
    row, column, way = _native.locate(*board(width, height), line)
    return Location(row, column, "vertical" if way == c.PUZZLES_DOTS_VERTICAL else "horizontal")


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
    return _native.line_at(across, down, *dot, way) or None


def line_name(
    line: SupportsIndex, width: SupportsIndex, height: SupportsIndex | None = None
) -> str:
    """A line's two dots, as players write them: line 1 of 2x2 is "a3-b3". Columns are letters from
    the left, and rows are numbers from the bottom."""
    return _native.line_name(*board(width, height), line)


def read_lines(text: Text, width: SupportsIndex, height: SupportsIndex | None = None) -> list[int]:
    """The lines in a text such as "[1, 3, 4]" or "a3-b3 b2-b3", which must be on the board."""
    with borrowed(text) as given:
        return _native.read_lines(given, *board(width, height))


def play(
    lines: Iterable[SupportsIndex], width: SupportsIndex, height: SupportsIndex | None = None
) -> list[int]:
    """Completes every box that has three sides, again and again, and returns all drawn lines.

    `lines` are numbers. A str, bytes, a bytearray or an mmap is a text, which is for read_lines().
    """
    return _native.play(lines, width, height)
