"""The game of dots and boxes."""

import ctypes
import threading
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, SupportsIndex

from . import puzzles as c
from ._calls import call, fetch, integer, library, one_of
from ._dots import board, line_array, line_count, line_number, locate
from ._pictures import svg
from ._search import Choice, Level, Limits, level_code, search

Rules = Literal["standard", "chain"]
RULES = {"standard": c.PUZZLES_DOTS_RULES_STANDARD, "chain": c.PUZZLES_DOTS_RULES_CHAIN}

# A larger game shows as text in a notebook.
MOST_PICTURED = 64 * 64


class Box(NamedTuple):
    """Boxes with two or three `sides` drawn make chains and loops. `chain` counts those from 1, and
    is 0 for a box in none."""

    sides: int
    chain: int
    length: int
    is_loop: bool


class DotsGame:
    """Players, counted from 0, take turns to draw a line, and whoever completes a box owns it.

    Under the "standard" rules that player moves again, and under the "chain" rule only if some box
    then has three sides. A game can be compared, copied and pickled.
    """

    def __init__(
        self,
        width: SupportsIndex,
        height: SupportsIndex | None = None,
        players: SupportsIndex = 2,
        rules: Rules = "standard",
    ) -> None:
        sides, count = (
            board(width, height),
            integer("players", players, 2, c.PUZZLES_DOTS_MAX_PLAYERS),
        )
        code, size = one_of("rules", rules, RULES), library().puzzles_dots_game_size(*sides)
        # The library runs without the interpreter's lock, so each game has its own.
        self._block, self._lock = (ctypes.c_uint32 * -(-size // 4))(), threading.Lock()
        self._call(library().puzzles_dots_game_init, size, *sides, count, code)

    def preset(self, lines: Iterable[SupportsIndex]) -> None:
        """Draws lines before the first move: all of them, or none."""
        given = line_array(lines, line_count(self.width, self.height))
        self._call(library().puzzles_dots_game_preset, given, len(given))

    def move(self, line: SupportsIndex) -> None:
        """Draws a line for `player`."""
        number = line_number(line, line_count(self.width, self.height))
        self._call(library().puzzles_dots_game_move, number)

    def undo(self) -> None:
        """Takes back one line."""
        self._call(library().puzzles_dots_game_undo)

    def search(
        self,
        level: Level = "best",
        *,
        skill: SupportsIndex | None = None,
        max_nodes: SupportsIndex | None = None,
        seconds: float | None = None,
        seed: SupportsIndex = 0,
    ) -> Choice:
        """Picks a move for `player`, without making it. A `skill` is from 1 to 10, which is the
        best level. The limits are those of DotsEngine.think(), and Ctrl-C stops any search."""
        return search(self, level_code(level, skill), Limits(max_nodes, seconds), seed)

    @property
    def width(self) -> int:
        return self._settings().width

    @property
    def height(self) -> int:
        return self._settings().height

    @property
    def players(self) -> int:
        return self._settings().players

    @property
    def rules(self) -> Rules:
        return "chain" if self._settings().rules == RULES["chain"] else "standard"

    @property
    def player(self) -> int:
        """Who is to move. Once the game is over, who moved last."""
        return self._standing().player

    @property
    def lines_left(self) -> int:
        return self._standing().lines_left

    @property
    def is_over(self) -> bool:
        return self.lines_left == 0

    @property
    def scores(self) -> list[int]:
        """Each player's boxes."""
        return list(self._standing().scores[: self.players])

    @property
    def owners(self) -> list[int | None]:
        """Each box's owner, row by row."""
        owners = self._fetch(ctypes.c_uint8, library().puzzles_dots_game_owners)
        return [None if owner == c.PUZZLES_DOTS_NO_OWNER else owner for owner in owners]

    @property
    def boxes(self) -> list[Box]:
        """Each box's sides and its chain or loop, row by row."""
        boxes = self._fetch(c.puzzles_dots_box, library().puzzles_dots_game_boxes)
        return [Box(it.sides, it.chain, it.length, bool(it.is_loop)) for it in boxes]

    @property
    def moves(self) -> list[int]:
        """The lines that were played, in order."""
        return self._lines(c.PUZZLES_DOTS_LINES_MOVES)

    @property
    def movers(self) -> list[int]:
        """Who drew each of `moves`."""
        return self._fetch(ctypes.c_uint8, library().puzzles_dots_game_movers)

    @property
    def preset_lines(self) -> list[int]:
        return self._lines(c.PUZZLES_DOTS_LINES_PRESET)

    @property
    def drawn_lines(self) -> list[int]:
        return self._lines(c.PUZZLES_DOTS_LINES_DRAWN)

    @property
    def free_lines(self) -> list[int]:
        return self._lines(c.PUZZLES_DOTS_LINES_FREE)

    @property
    def safe_lines(self) -> list[int]:
        """The free lines that give no box a third or fourth side."""
        return self._lines(c.PUZZLES_DOTS_LINES_SAFE)

    @property
    def captures(self) -> list[int]:
        """The lines that complete a box."""
        return self._lines(c.PUZZLES_DOTS_LINES_CAPTURES)

    def copy(self) -> "DotsGame":
        """A game that plays on by itself."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _block=self._snapshot(), _lock=threading.Lock())
        return twin

    __copy__ = copy

    def __getstate__(self) -> dict[str, Any]:
        """Every later release must open this. The block is no storage format."""
        settings = {name: getattr(self, name) for name in ("width", "height", "players", "rules")}
        return {**settings, "presets": self.preset_lines, "moves": self.moves}

    def __setstate__(self, state: dict[str, Any]) -> None:
        DotsGame.__init__(self, state["width"], state["height"], state["players"], state["rules"])
        self.preset(state["presets"])
        for line in state["moves"]:
            self.move(line)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, DotsGame):
            return NotImplemented
        return self.__getstate__() == other.__getstate__()

    def __repr__(self) -> str:
        turn = "over" if self.is_over else f"player {self.player} to move"
        return f"<DotsGame {self.width}x{self.height}, {self.rules} rules, {turn}, {self.scores}>"

    def _repr_svg_(self) -> str | None:
        width, height = self.width, self.height
        if width * height > MOST_PICTURED:
            return None
        lines = {
            line: locate(line, width, height) for line in range(1, line_count(width, height) + 1)
        }
        drawn = dict.fromkeys(self.preset_lines) | dict(zip(self.moves, self.movers, strict=True))
        return svg(width, height, lines, drawn, self.owners)

    def _snapshot(self) -> "ctypes.Array[ctypes.c_uint32]":
        with self._lock:
            return (ctypes.c_uint32 * len(self._block)).from_buffer_copy(self._block)

    def _call(self, function: Callable[..., int], *arguments: object) -> None:
        with self._lock:
            call(function, self._block, *arguments)

    def _fetch(self, kind: type, function: Callable[..., int], *arguments: object) -> list[Any]:
        with self._lock:
            return fetch(kind, function, self._block, *arguments)

    def _lines(self, listing: int) -> list[int]:
        return self._fetch(ctypes.c_uint32, library().puzzles_dots_game_lines, listing)

    def _settings(self) -> c.puzzles_dots_settings:
        self._call(library().puzzles_dots_game_settings, settings := c.puzzles_dots_settings())
        return settings

    def _standing(self) -> c.puzzles_dots_standing:
        self._call(library().puzzles_dots_game_standing, standing := c.puzzles_dots_standing())
        return standing
