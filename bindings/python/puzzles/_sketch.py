"""The pen that toggles the cells it walks over."""

from collections.abc import Iterable
from typing import Any, NamedTuple, SupportsIndex, cast

from . import _native
from . import puzzles as c
from ._calls import UINT32_MAX, integer, iterate, one_of, refusal
from ._copies import twin_of
from ._pictures import png
from ._text import Text, borrowed, encode, positions, view_of

DIRECTIONS = {
    "N": c.PUZZLES_SKETCH_NORTH,
    "E": c.PUZZLES_SKETCH_EAST,
    "S": c.PUZZLES_SKETCH_SOUTH,
    "W": c.PUZZLES_SKETCH_WEST,
}


class Grid(list[str]):
    """Rows of "0" and "1". numpy.asarray() and PIL.Image.fromarray() take it as it is.

    Pillow shows a "1" white. PIL.ImageChops.invert() makes that black, as it is in a PBM file.
    """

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


def draw(moves: Iterable[str] | Text, width: SupportsIndex, height: SupportsIndex) -> Grid:
    """Draws moves such as ["E7", "W2"], or a text such as "E7 W2", from the top left."""
    sides, view = _sides(width, height), view_of(moves)
    # A buffer of single bytes is a text. One of strings, as NumPy has, is a list.
    if isinstance(moves, str) or (view is not None and view.itemsize == 1):
        with borrowed(cast(Text, moves)) as text:
            return Grid(_native.draw_text(text, *sides).split())
    return Grid(_native.draw(_strings(cast(Iterable[str], moves)), *sides).split())


def read_moves(text: Text) -> list[Move]:
    """The moves of a text, for a Pen."""
    with borrowed(text) as given:
        moves = _native.read_moves(given)
    places = positions(text, (offset for move in moves for offset in move[2:]))
    letters = {code: letter for letter, code in DIRECTIONS.items()}
    return [Move(letters[way], distance, next(places), next(places)) for way, distance, *_ in moves]


class Pen:
    """Draws a move at a time. `x` and `y` are the cell that it is on, and may be set."""

    def __init__(self, width: SupportsIndex, height: SupportsIndex) -> None:
        self._sides = _sides(width, height)
        self.x = self.y = 0
        self._text = bytearray("\n".join(draw([], width, height)), "ascii")

    def step(self, direction: str, distance: SupportsIndex) -> None:
        """Moves "N", "E", "S" or "W", until a wall ends the move."""
        width, height = self._sides
        x, y = integer("x", self.x, 0, width - 1), integer("y", self.y, 0, height - 1)
        way = one_of("direction", direction, DIRECTIONS)
        move = way, integer("distance", distance, 0, UINT32_MAX)
        self.x, self.y = _native.step(self._text, self._sides, (x, y), *move)

    def __copy__(self) -> "Pen":
        twin = twin_of(self)
        twin._text = self._text.copy()
        return twin

    @property
    def grid(self) -> Grid:
        """As draw() gives it."""
        return Grid(self._text.decode().split())

    def _repr_png_(self) -> bytes:
        return png(self.grid)


def _sides(width: SupportsIndex, height: SupportsIndex) -> tuple[int, int]:
    most = c.PUZZLES_SKETCH_MAX_SIDE
    return integer("width", width, 1, most), integer("height", height, 1, most)


def _strings(moves: Iterable[str]) -> tuple[bytes, ...]:
    strings: list[bytes] = []
    next_check = 1 << 16
    for index, move in enumerate(iterate("moves", moves)):
        # C would take a NUL for the end of the move.
        is_unfit = not isinstance(move, str) or "\0" in move
        # The library finds any earlier fault. It looks now and then, as the moves may have no end.
        if is_unfit or index == next_check:
            _native.draw(tuple(strings), 1, 1)
            next_check *= 4
        if is_unfit:
            raise refusal(f"moves[{index}]", "a move", move, c.PUZZLES_ERROR_BAD_INPUT, index)
        strings.append(encode(move))
    return tuple(strings)
