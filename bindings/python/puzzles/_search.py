"""The opponent. Python sees Ctrl-C only between calls, so no call of the library is long."""

import ctypes
import math
import numbers
import threading
import time
from typing import Literal, NamedTuple, Protocol, SupportsIndex

from . import puzzles as c
from ._calls import UINT32_MAX, UINT64_MAX, call, integer, library, one_of, refusal

Level = Literal["best", "careful", "random"]
LEVELS = {
    "best": c.PUZZLES_DOTS_LEVEL_BEST,
    "careful": c.PUZZLES_DOTS_LEVEL_CAREFUL,
    "random": c.PUZZLES_DOTS_LEVEL_RANDOM,
}

# An engine's slices are counted here, and stop at so many nodes if no budget is named.
THINKING_NODES = 100_000
# The most for one search, which takes under a second, and for one slice of a longer one.
LONGEST_CALL = 2_000_000
SLICE = 20_000
# The most memory for a search: in bytes for one call, and in nodes for the engine of a longer one.
MOST_WORKSPACE = 64 << 20
LARGEST_ENGINE = 1 << 22


class Game(Protocol):
    def _snapshot(self) -> "ctypes.Array[ctypes.c_uint32]": ...


class Choice(NamedTuple):
    """`line` is 0 if the game is over. `margin` is the mover's boxes less the other player's, of
    those that nobody owns yet. Unless it is `proven`, both are estimates."""

    line: int
    margin: int
    proven: bool
    nodes: int


class Rating(NamedTuple):
    """The mover's margin if `line` is drawn now. It is proven to be from `least` to `most`."""

    line: int
    margin: int
    least: int
    most: int


class Thought(NamedTuple):
    """`line` gets at least `least`, and no line gets more than `most`. Once it is `finished`, more
    thinking would change nothing. Only DotsEngine.rate() gives `ratings`."""

    line: int
    margin: int
    least: int
    most: int
    finished: bool
    nodes: int
    ratings: tuple[Rating, ...]


class DotsEngine:
    """A search that remembers. Its memory suits about `nodes` of thinking about one position."""

    def __init__(self, nodes: SupportsIndex = 1_000_000, *, seed: SupportsIndex = 0) -> None:
        side, chance = c.PUZZLES_DOTS_SEARCH_MAX_SIDE, integer("seed", seed, 0, UINT32_MAX)
        size = library().puzzles_dots_engine_size(
            side, side, integer("nodes", nodes, 0, UINT64_MAX)
        )
        self._block, self._lock = (ctypes.c_uint64 * -(-size // 8))(), threading.Lock()
        call(library().puzzles_dots_engine_init, self._block, size, chance)

    def think(
        self, game: Game, *, max_nodes: SupportsIndex | None = None, seconds: float | None = None
    ) -> Thought:
        """Goes on from where it stopped, until it has finished or has reached either limit. With
        neither, the limit is 100,000 nodes. `seconds=math.inf` lifts that."""
        return self._run(game, Limits(max_nodes, seconds), rates=False)

    def rate(
        self, game: Game, *, max_nodes: SupportsIndex | None = None, seconds: float | None = None
    ) -> Thought:
        """As think(), and rates every free line."""
        return self._run(game, Limits(max_nodes, seconds), rates=True)

    def _run(self, game: Game, limits: "Limits", *, rates: bool) -> Thought:
        if not hasattr(game, "_snapshot"):
            raise refusal("game", "a DotsGame", game)
        block, it, nodes = game._snapshot(), c.puzzles_dots_thought(), 0
        call(library().puzzles_dots_game_standing, block, standing := c.puzzles_dots_standing())
        ratings = (c.puzzles_dots_rating * (standing.lines_left if rates else 0))()
        function = (
            library().puzzles_dots_engine_rate if rates else library().puzzles_dots_engine_think
        )
        more = (ratings, len(ratings), None) if rates else ()
        while True:
            with self._lock:
                call(function, self._block, block, min(SLICE, limits.nodes - nodes), it, *more)
            nodes += it.nodes
            if it.finished or nodes == limits.nodes or time.monotonic() >= limits.deadline:
                rated = tuple(Rating(one.line, one.margin, one.least, one.most) for one in ratings)
                return Thought(
                    it.line, it.margin, it.least, it.most, bool(it.finished), nodes, rated
                )


class Limits:
    """`max_nodes` is for one search, where 0 is the library's default. `nodes` is for slices."""

    def __init__(self, max_nodes: SupportsIndex | None, seconds: float | None) -> None:
        is_real = isinstance(seconds, numbers.Real) and not isinstance(seconds, bool)
        if seconds is not None and not (is_real and seconds >= 0):
            raise refusal("seconds", "a number from 0 up", seconds)
        self.deadline = math.inf if seconds is None else time.monotonic() + min(seconds, 1e18)
        self.max_nodes = 0 if max_nodes is None else integer("max_nodes", max_nodes, 0, UINT64_MAX)
        is_only_timed = max_nodes is None and seconds is not None
        self.nodes = UINT64_MAX if is_only_timed else self.max_nodes or THINKING_NODES


def level_code(level: Level, skill: SupportsIndex | None) -> int:
    code = one_of("level", level, LEVELS)
    if skill is None:
        return code
    if level != "best":
        raise refusal("level", "none beside a skill", level)
    number = integer("skill", skill, 1, c.PUZZLES_DOTS_MAX_SKILL)
    return code if number == c.PUZZLES_DOTS_MAX_SKILL else c.PUZZLES_DOTS_LEVEL_SKILL + number


def search(game: Game, level: int, limits: Limits, seed: SupportsIndex) -> Choice:
    is_long = limits.nodes > LONGEST_CALL or limits.deadline < math.inf
    if is_long and level == c.PUZZLES_DOTS_LEVEL_BEST:
        engine = DotsEngine(min(limits.nodes, LARGEST_ENGINE), seed=seed)
        it = engine._run(game, limits, rates=False)
        return Choice(it.line, it.margin, it.least == it.most, it.nodes)

    # Any other level has a small budget of its own, so its call is short whatever the limits.
    options = c.puzzles_dots_options(limits.max_nodes, level, integer("seed", seed, 0, UINT32_MAX))
    block, choice = game._snapshot(), c.puzzles_dots_choice()
    call(library().puzzles_dots_game_settings, block, board := c.puzzles_dots_settings())
    useful = library().puzzles_dots_search_size_for(board.width, board.height, options)
    workspace = ctypes.create_string_buffer(min(useful, MOST_WORKSPACE))
    call(library().puzzles_dots_search, block, options, workspace, len(workspace), choice)
    return Choice(choice.line, choice.margin, bool(choice.proven), choice.nodes)
