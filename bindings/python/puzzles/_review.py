"""What a review says of a game."""

from typing import Literal, NamedTuple, get_args

from . import puzzles as c

# Each is in the order of its codes.
Mistake = Literal["none", "guessed", "proven"]
Kind = Literal["safe", "capture", "double-deal", "decline", "sacrifice", "loony"]


class Verdict(NamedTuple):
    """What is known of a move, for the player who made it. `turn` counts from 1.

    `line` was drawn, and `best` has the greatest chance. A kind says what a line does: a "loony"
    one offers boxes that can be double-dealt, and a "sacrifice" offers others. A "guessed" mistake
    has a chance that is 0.2 or more below the best line's. Chances are as in DotsEngine.chances().

    The bounds are proven, and are on the lead at the end, with the boxes that are owned already.
    `best` gets at least `best_least`, and no line gets more than `best_most`.
    """

    turn: int
    mistake: Mistake
    line: int
    kind: Kind
    chance: float | None
    least: int
    most: int
    best: int
    best_kind: Kind
    best_chance: float | None
    best_least: int
    best_most: int


class Review(NamedTuple):
    """A verdict on each move, in the order of play. Once it is `finished`, more thinking would
    change nothing."""

    verdicts: tuple[Verdict, ...]
    finished: bool


def share_of(thousandths: int) -> float | None:
    return None if thousandths == c.PUZZLES_DOTS_NOT_JUDGED else thousandths / 1000


def verdict_of(fields: dict[str, int]) -> Verdict:
    """From the fields of a puzzles_dots_verdict."""
    words = {
        "mistake": get_args(Mistake)[fields["mistake"]],
        **{key: get_args(Kind)[fields[key]] for key in ("kind", "best_kind")},
        **{key: share_of(fields[key]) for key in ("chance", "best_chance")},
    }
    return Verdict._make(words.get(key, fields[key]) for key in Verdict._fields)
