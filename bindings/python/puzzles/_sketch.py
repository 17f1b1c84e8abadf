"""The pen that toggles the cells it walks over."""

import ctypes
from collections.abc import Iterable
from typing import Any, NamedTuple, SupportsIndex

from . import puzzles as c
from ._calls import UINT32_MAX, call, fetch, integer, items, library, one_of, refusal
from ._pictures import png
from ._text import Text, borrowed, encode, positions

DIRECTIONS = {
    "N": c.PUZZLES_SKETCH_NORTH,
    "E": c.PUZZLES_SKETCH_EAST,
    "S": c.PUZZLES_SKETCH_SOUTH,
    "W": c.PUZZLES_SKETCH_WEST,
}


class Grid(list[str]):
    """Rows of "0" and "1". numpy.asarray() and PIL.Image.fromarray() take it as it is."""

    def tobytes(self) -> bytes:
        """A byte of 0 or 1 for each cell, row by row."""
        return "".join(self).encode().translate(bytes.maketrans(b"01", b"\0\1"))

    @property
    def __array_interface__(self) -> dict[str, Any]:
        width, cells = len(self[0]), bytearray(self.tobytes())
        if len(cells) != width * len(self):
            raise refusal("grid", "rows of one length", self)
        shape, strides = (len(self), width), (width, 1)
        return {"version": 3, "typestr": "|b1", "shape": shape, "strides": strides, "data": cells}

    def _repr_png_(self) -> bytes:
        return png(self)


class Move(NamedTuple):
    """A move, which is text[start:end]. A distance past 2**32 - 1 is given as that."""

    direction: str
    distance: int
    start: int
    end: int


def draw(moves: "Iterable[str] | Text", width: SupportsIndex, height: SupportsIndex) -> Grid:
    """Draws moves such as ["E7", "W2"], or a text such as "E7 W2", from the top left."""
    layout = *_sides(width, height), c.PUZZLES_GRID_TEXT
    grid = ctypes.create_string_buffer(library().puzzles_sketch_grid_size(*layout))
    if text := _as_text(moves):
        with borrowed(*text) as given:
            call(library().puzzles_sketch_draw_text, *given, *layout, grid, len(grid), None)
    else:
        strings = _strings(items("moves", moves))  # type: ignore[arg-type]
        call(library().puzzles_sketch_draw, strings, len(strings), *layout, grid, len(grid), None)
    return Grid(grid.value.decode().split())


def read_moves(text: Text) -> list[Move]:
    """The moves of a text, for a Pen."""
    with borrowed(text) as given:
        moves = fetch(c.puzzles_sketch_move, library().puzzles_sketch_read, *given)
    places = positions(text, (at for it in moves for at in (it.offset, it.offset + it.length)))
    letters = {code: letter for letter, code in DIRECTIONS.items()}
    return [Move(letters[it.direction], it.distance, next(places), next(places)) for it in moves]


class Pen:
    """Draws a move at a time. `x` and `y` are the cell that it is on, and may be set."""

    def __init__(self, width: SupportsIndex, height: SupportsIndex) -> None:
        self.x = self.y = 0
        self._sides = _sides(width, height)
        self._text = bytearray("\n".join(draw([], width, height)), "ascii")

    def step(self, direction: str, distance: SupportsIndex) -> None:
        """Moves "N", "E", "S" or "W", until a wall ends the move."""
        width, height = self._sides
        x, y = integer("x", self.x, 0, width - 1), integer("y", self.y, 0, height - 1)
        pen = c.puzzles_sketch_pen(x, y)
        way = one_of("direction", direction, DIRECTIONS)
        move = way, integer("distance", distance, 0, UINT32_MAX)
        text = (ctypes.c_char * len(self._text)).from_buffer(self._text)
        layout = 0, width, height, c.PUZZLES_GRID_TEXT
        call(library().puzzles_sketch_step, text, len(text), *layout, pen, *move)
        self.x, self.y = pen.x, pen.y

    @property
    def grid(self) -> Grid:
        return Grid(self._text.decode().split())

    def _repr_png_(self) -> bytes:
        return png(self.grid)


def _sides(width: SupportsIndex, height: SupportsIndex) -> tuple[int, int]:
    most = c.PUZZLES_SKETCH_MAX_SIDE
    return integer("width", width, 1, most), integer("height", height, 1, most)


def _as_text(moves: Any) -> tuple[Text] | None:  # noqa: ANN401
    """A buffer of single bytes is a text. One of strings, as numpy has, is a list."""
    try:
        return (moves,) if isinstance(moves, str) or memoryview(moves).itemsize == 1 else None
    except TypeError:
        return None


def _strings(moves: list[str]) -> "ctypes.Array[ctypes.c_char_p]":
    for index, move in enumerate(moves):
        # C would take a NUL for the end of the move.
        if not isinstance(move, str) or "\0" in move:
            draw(moves[:index], 1, 1)  # an earlier fault comes first
            raise refusal(f"moves[{index}]", "a move", move, c.PUZZLES_ERROR_BAD_INPUT, index)
    return (ctypes.c_char_p * len(moves))(*map(encode, moves))
