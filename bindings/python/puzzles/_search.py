"""The opponent. Python sees Ctrl-C only between calls, so no call of the library is long."""

import copy
import math
import numbers
import random
import threading
import time
from typing import Any, Literal, NamedTuple, Protocol, SupportsIndex

from . import _native
from . import puzzles as c
from ._calls import UINT32_MAX, UINT64_MAX, integer, one_of, refusal
from ._copies import attributes_of, restore, twin_of
from ._review import Review, share_of, verdict_of

Level = Literal["best", "careful", "random"]
LEVELS = {
    "best": c.PUZZLES_DOTS_LEVEL_BEST,
    "careful": c.PUZZLES_DOTS_LEVEL_CAREFUL,
    "random": c.PUZZLES_DOTS_LEVEL_RANDOM,
}

# The most for one search, which takes under a second, and for one slice of a longer one.
LONGEST_CALL = 2_000_000
SLICE = 20_000
# The most memory for a search: in bytes for one call, and in nodes for the engine of a longer one.
MOST_WORKSPACE = 64 << 20
LARGEST_ENGINE = 1 << 22
# A low guess at the speed. It sizes an engine and its last slices to the time that there is.
NODES_A_SECOND = 2_000_000
LEAST_SLICE = 1000


class Game(Protocol):
    """A DotsGame."""

    _block: _native.Game


class Choice(NamedTuple):
    """`line` is 0 if the game is over. `margin` is the mover's boxes less the other player's, of
    those that nobody owns yet. Unless it is `proven`, both are estimates."""

    line: int
    margin: int
    proven: bool
    nodes: int


class Rating(NamedTuple):
    """The mover's margin if `line` is drawn now. It is proven to be from `least` to `most`. A
    margin counts only the boxes that nobody owns yet, so add the mover's lead for the result."""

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
    """A search that remembers. Its memory suits about `nodes` of thinking about one position.

    Without a `seed`, it draws one from `random` for each new game. A copy remembers the same, and
    goes on by itself.
    """

    def __init__(
        self, nodes: SupportsIndex = 1_000_000, *, seed: SupportsIndex | None = None
    ) -> None:
        chance = 0 if seed is None else integer("seed", seed, 0, UINT32_MAX)
        self._block = _native.new_engine(integer("nodes", nodes, 0, UINT64_MAX), chance)
        self._draws_seeds = seed is None
        # The game that it last thought about, and how many lines were left.
        self._last_seen: tuple[_native.Game | None, int] = None, 0
        # It thinks without the interpreter's lock, so it has its own.
        self._lock = threading.Lock()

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

    def chances(self) -> list[float | None]:
        """A chance for each rating of the last rate(), in the same order. It does no thinking, and
        is empty once the engine has turned to another position.

        A chance is the mover's share of the point if that line is drawn, with best play and a draw
        counting half. Only a proof gives 0 or 1, and a line that nothing has judged has None, as
        all have with more than two players.
        """
        with self._lock:
            thousandths = self._block.chances()
        return [share_of(it) for it in thousandths]

    def review(
        self, game: Game, *, max_nodes: SupportsIndex | None = None, seconds: float | None = None
    ) -> Review:
        """Finds the mistakes in a game for two, which need not be over. It goes on from where it
        stopped, with the limits of think(). The seed plays no part."""
        limits, position, nodes = Limits(max_nodes, seconds), copy_of(game), 0
        while True:
            most = limits.next_slice(nodes)
            with self._lock:
                verdicts, finished = self._block.review(position, most)
            nodes += most
            if finished or limits.are_reached(nodes):
                return Review(tuple(map(verdict_of, verdicts)), finished)

    def __copy__(self) -> "DotsEngine":
        twin = twin_of(self)
        with self._lock:
            twin._block, twin._lock = self._block.copy(), threading.Lock()
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> "DotsEngine":
        memo[id(self)] = twin = self.__copy__()
        restore(twin, copy.deepcopy(attributes_of(self, "_block", "_lock", "_last_seen"), memo))
        return twin

    def _run(self, game: Game, limits: "Limits", *, rates: bool) -> Thought:
        position, nodes = copy_of(game), 0
        # A board that the library will refuse must not cost the engine its memory.
        can_be_searched = max(position.width, position.height) <= c.PUZZLES_DOTS_SEARCH_MAX_SIDE
        if self._draws_seeds and can_be_searched:
            self._seed_if_new(game._block, position.lines_left)
        while True:
            most = limits.next_slice(nodes)
            with self._lock:
                best, finished, spent, ratings = self._block.think(position, most, rates)
            nodes += spent
            if finished or limits.are_reached(nodes):
                return Thought(*best, finished, nodes, tuple(map(Rating._make, ratings)))

    def _seed_if_new(self, game: _native.Game, lines_left: int) -> None:
        """A new seed clears the memory, which is of no use for an earlier position anyway. That
        takes time, so an undo in the same game keeps the seed."""
        with self._lock:
            last_game, last_lines_left = self._last_seen
            if game is not last_game and lines_left > last_lines_left:
                self._block.restart(new_seed())
            self._last_seen = game, lines_left


class Limits:
    """`max_nodes` is for one search, where 0 is the library's default. `nodes` is for slices."""

    def __init__(self, max_nodes: SupportsIndex | None, seconds: float | None) -> None:
        is_real = isinstance(seconds, numbers.Real) and not isinstance(seconds, bool)
        if seconds is not None and not (is_real and seconds >= 0):
            raise refusal("seconds", "a number from 0 up", seconds)
        self.deadline = math.inf if seconds is None else time.monotonic() + min(seconds, 1e18)
        self.max_nodes = 0 if max_nodes is None else integer("max_nodes", max_nodes, 0, UINT64_MAX)
        is_only_timed = max_nodes is None and seconds is not None
        self.nodes = UINT64_MAX if is_only_timed else self.max_nodes or c.PUZZLES_DOTS_DEFAULT_NODES

    def fitting(self, most: int, least: int = 0) -> int:
        """Up to `most` nodes: as many as the time that is left allows."""
        return int(min(most, max(least, NODES_A_SECOND * (self.deadline - time.monotonic()))))

    def next_slice(self, spent: int) -> int:
        return self.fitting(min(SLICE, self.nodes - spent), LEAST_SLICE)

    def are_reached(self, spent: int) -> bool:
        return spent == self.nodes or time.monotonic() >= self.deadline


def copy_of(game: Game) -> _native.Game:
    if not isinstance(getattr(game, "_block", None), _native.Game):
        raise refusal("game", "a DotsGame", game)
    return game._block.copy()


def level_code(level: Level, skill: SupportsIndex | None) -> int:
    code = one_of("level", level, LEVELS)
    if skill is None:
        return code
    if level != "best":
        raise refusal("level", "none beside a skill", level)
    number = integer("skill", skill, 1, c.PUZZLES_DOTS_MAX_SKILL)
    return code if number == c.PUZZLES_DOTS_MAX_SKILL else c.PUZZLES_DOTS_LEVEL_SKILL + number


def new_seed() -> int:
    return random.randint(1, UINT32_MAX)


def default_seed(game: _native.Game, level: int) -> int:
    """A game keeps its seed, as a proof lasts for its turn only if the options stay the same."""
    if level == c.PUZZLES_DOTS_LEVEL_RANDOM:
        return new_seed()
    game.seed = game.seed or new_seed()
    return game.seed


def search(game: Game, level: int, limits: Limits, seed: SupportsIndex | None) -> Choice:
    if seed is None:
        seed = default_seed(game._block, level)
    is_long = limits.nodes > LONGEST_CALL or limits.deadline < math.inf
    if is_long and level == c.PUZZLES_DOTS_LEVEL_BEST:
        engine = DotsEngine(limits.fitting(min(limits.nodes, LARGEST_ENGINE)), seed=seed)
        it = engine._run(game, limits, rates=False)
        return Choice(it.line, it.margin, it.least == it.most, it.nodes)

    # Any other level has a small budget of its own, so its call is short whatever the limits.
    options = limits.max_nodes, level, integer("seed", seed, 0, UINT32_MAX)
    return Choice(*_native.search(game._block.copy(), *options, MOST_WORKSPACE))
