"""The game of dots and boxes."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeVar

from . import _native
from . import puzzles as c
from ._calls import Error, integer, iterate, iterate_lines, one_of
from ._copies import attributes_of, restore_all_or_none, twin_of
from ._dots import board, line_count, locate
from ._pictures import svg
from ._search import Choice, Level, Limits, level_code, search
from ._text import Text, borrowed

Rules = Literal["standard", "chain"]
RULES = {"standard": c.PUZZLES_DOTS_RULES_STANDARD, "chain": c.PUZZLES_DOTS_RULES_CHAIN}

# A larger game shows as text in a notebook.
MOST_PICTURED = 64 * 64

AnyGame = TypeVar("AnyGame", bound="DotsGame")


class Box(NamedTuple):
    """Boxes with two or three `sides` drawn make chains and loops. `chain` counts those from 1, and
    is 0 for a box in none."""

    sides: int
    chain: int
    length: int
    is_loop: bool


class Planes(NamedTuple):
    """A position as three tables of int8, which numpy.asarray() takes without a copy.

    `horizontal` has height + 1 rows of width, and `vertical` has height rows of width + 1. A drawn
    line is 1, and a free one 0. `owners` has height rows of width, with each box's player or -1.
    """

    horizontal: memoryview
    vertical: memoryview
    owners: memoryview

    def __reduce__(self) -> tuple[Any, ...]:
        """A memoryview cannot be pickled, so it goes as its bytes and its shape."""
        tables = [
            (bytearray(it), it.shape) if isinstance(it, memoryview) else (it, None) for it in self
        ]
        return self._from_tables, (tables,)

    @classmethod
    def _from_tables(cls, tables: list[tuple[Any, tuple[int, int] | None]]) -> "Planes":
        """Pickles name this, so every later release must have it."""
        return cls._make(memoryview(it).cast("b", shape) if shape else it for it, shape in tables)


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
        sides = board(width, height)
        count = integer("players", players, 2, c.PUZZLES_DOTS_MAX_PLAYERS)
        self._block = _native.new_game(*sides, count, one_of("rules", rules, RULES))

    @classmethod
    def from_text(cls: type[AnyGame], text: Text) -> AnyGame:
        """Reads what to_text() gave, or a text such as "dots 3x3 moves 1 4 5". Like unpickling, it
        does not call __init__."""
        game = object.__new__(cls)
        with borrowed(text) as given:
            game._block = _native.read_game(given)
        return game

    def to_text(self) -> str:
        """All of the game, in a format that every later release reads, in any language."""
        return self._block.to_text()

    def arrange(
        self,
        lines: Iterable[SupportsIndex],
        owners: Iterable[SupportsIndex | None] = (),
        player: SupportsIndex = 0,
    ) -> None:
        """Sets up any position on an empty board, with `player` to move. `lines` become presets.
        `owners` is as that property gives it, and may be empty if no box is complete."""
        _arrange(self._block, lines, owners, player)

    def preset(self, lines: Iterable[SupportsIndex]) -> None:
        """Draws lines before the first move: all of them, or none."""
        self._block.preset(lines)

    def move(self, line: SupportsIndex) -> None:
        """Draws a line for `player`."""
        self._block.move(line)

    def undo(self) -> None:
        """Takes back one line."""
        self._block.undo()

    def search(
        self,
        level: Level = "best",
        *,
        skill: SupportsIndex | None = None,
        max_nodes: SupportsIndex | None = None,
        seconds: float | None = None,
        seed: SupportsIndex | None = None,
    ) -> Choice:
        """Picks a move for `player`, without making it. A `skill` is from 1 to 10, which is the
        best level. The limits are those of DotsEngine.think(), and Ctrl-C stops any search.

        A `seed` repeats a choice. Without one, each game and each copy draws its own from `random`
        and keeps it, and the random level draws one for each call.
        """
        return search(self, level_code(level, skill), Limits(max_nodes, seconds), seed)

    @property
    def width(self) -> int:
        """In boxes."""
        return self._block.width

    @property
    def height(self) -> int:
        """In boxes."""
        return self._block.height

    @property
    def players(self) -> int:
        """How many there are."""
        return self._block.players

    @property
    def rules(self) -> Rules:
        """When a player who has completed a box moves again."""
        return "chain" if self._block.rules == RULES["chain"] else "standard"

    @property
    def player(self) -> int:
        """Who is to move. Once the game is over, who moved last."""
        return self._block.player

    @property
    def lines_left(self) -> int:
        """How many lines are free."""
        return self._block.lines_left

    @property
    def is_over(self) -> bool:
        """Whether all lines are drawn."""
        return self._block.lines_left == 0

    @property
    def scores(self) -> list[int]:
        """Each player's boxes."""
        return self._block.scores

    @property
    def owners(self) -> list[int | None]:
        """Each box's owner, row by row."""
        return _owners(self._block)

    @property
    def boxes(self) -> list[Box]:
        """Each box's sides and its chain or loop, row by row."""
        return list(map(Box._make, self._block.boxes()))

    @property
    def planes(self) -> Planes:
        """The position as tables, for a network's input. Later moves do not change them."""
        cells, width, height = memoryview(self._block.planes()), self.width, self.height
        middle, end = width * (height + 1), len(cells) - width * height
        return Planes(
            cells[:middle].cast("b", (height + 1, width)),
            cells[middle:end].cast("b", (height, width + 1)),
            cells[end:].cast("b", (height, width)),
        )

    @property
    def moves(self) -> list[int]:
        """The lines that were played, in order."""
        return self._block.lines(c.PUZZLES_DOTS_LINES_MOVES)

    @property
    def movers(self) -> list[int]:
        """Who drew each of `moves`."""
        return list(self._block.movers())

    @property
    def preset_lines(self) -> list[int]:
        """The lines that were drawn before the first move."""
        return self._block.lines(c.PUZZLES_DOTS_LINES_PRESET)

    @property
    def drawn_lines(self) -> list[int]:
        """The presets and the moves, sorted."""
        return self._block.lines(c.PUZZLES_DOTS_LINES_DRAWN)

    @property
    def free_lines(self) -> list[int]:
        """The legal moves, sorted."""
        return self._block.lines(c.PUZZLES_DOTS_LINES_FREE)

    @property
    def safe_lines(self) -> list[int]:
        """The free lines that give no box a third or fourth side."""
        return self._block.lines(c.PUZZLES_DOTS_LINES_SAFE)

    @property
    def captures(self) -> list[int]:
        """The lines that complete a box."""
        return self._block.lines(c.PUZZLES_DOTS_LINES_CAPTURES)

    def copy(self) -> "DotsGame":
        """A game that plays on by itself."""
        twin = twin_of(self)
        twin._block = self._block.copy()
        return twin

    __copy__ = copy

    def __getstate__(self) -> dict[str, Any]:
        """Every later release must open this. The block is no storage format."""
        start = self._block.copy()
        moves = start.lines(c.PUZZLES_DOTS_LINES_MOVES)
        for _ in moves:
            start.undo()
        state = {name: getattr(self, name) for name in ("width", "height", "players", "rules")}
        state |= {"presets": start.lines(c.PUZZLES_DOTS_LINES_PRESET), "moves": moves}
        state |= {"owners": _owners(start) if any(start.scores) else [], "first": start.player}
        if attributes := attributes_of(self, "_block"):
            state["attributes"] = attributes
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A failure leaves the game as it was."""
        block = DotsGame(state["width"], state["height"], state["players"], state["rules"])._block
        _arrange(block, state["presets"], state.get("owners", ()), state.get("first", 0))
        for line in iterate_lines("moves", state["moves"]):
            block.move(line)
        restore_all_or_none(self, {"_block": block, **state.get("attributes", {})})

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, DotsGame):
            return NotImplemented
        return self._block.to_text() == other._block.to_text()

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


def _owners(block: _native.Game) -> list[int | None]:
    return [None if owner == c.PUZZLES_DOTS_NO_OWNER else owner for owner in block.owners()]


def _arrange(
    block: _native.Game,
    lines: Iterable[SupportsIndex],
    owners: Iterable[SupportsIndex | None],
    player: SupportsIndex,
) -> None:
    last, bad_input = block.players - 1, c.PUZZLES_ERROR_BAD_INPUT
    first = integer("player", player, 0, last)
    boxes = block.width * block.height
    given = list(islice(iterate("owners", owners), boxes + 1))
    if len(given) not in (0, boxes):
        found = "more" if len(given) > boxes else len(given)
        raise Error(f"owners: expected one for each of the {boxes} boxes, found {found}")
    codes = bytes(
        c.PUZZLES_DOTS_NO_OWNER
        if it is None
        else integer(f"owners[{at}]", it, 0, last, bad_input, at)
        for at, it in enumerate(given)
    )
    block.arrange(lines, codes, first)
