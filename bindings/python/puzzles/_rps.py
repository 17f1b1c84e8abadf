"""Rock paper scissors."""

from typing import Literal, NamedTuple

from . import _native
from . import puzzles as c
from ._calls import integer, refusal
from ._text import Text, borrowed

Shape = Literal["rock", "paper", "scissors"]
Outcome = Literal["lose", "draw", "win"]

SHAPES: dict[int, Shape] = {
    c.PUZZLES_RPS_ROCK: "rock",
    c.PUZZLES_RPS_PAPER: "paper",
    c.PUZZLES_RPS_SCISSORS: "scissors",
}
OUTCOMES: dict[int, Outcome] = {
    c.PUZZLES_RPS_LOSE: "lose",
    c.PUZZLES_RPS_DRAW: "draw",
    c.PUZZLES_RPS_WIN: "win",
}


class Scores(NamedTuple):
    """Part 1 reads X, Y and Z as shapes, and part 2 as outcomes."""

    rounds: int
    part1: int
    part2: int


class Round(NamedTuple):
    """Your side of one round."""

    shape: Shape
    outcome: Outcome
    points: int


def score_guide(text: Text) -> Scores:
    """Scores a guide with lines like "A Y". A buffer, such as an mmap, is not copied."""
    with borrowed(text) as guide:
        return Scores(*_native.score(guide))


def play_round(opponent: str, response: str, part: int = 1) -> Round:
    """Plays one line of a guide, such as "A" and "Y"."""
    letters = _letter("opponent", opponent), _letter("response", response)
    shape, outcome, points = _native.play_round(*letters, integer("part", part, 1, 2))
    return Round(SHAPES[shape], OUTCOMES[outcome], points)


def _letter(name: str, letter: str) -> int:
    if not (isinstance(letter, str) and len(letter) == 1 and letter.isascii()):
        raise refusal(name, "one letter", letter, c.PUZZLES_ERROR_BAD_INPUT)
    return ord(letter)
