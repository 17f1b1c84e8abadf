"""Times the installed package against OpenSpiel and plain Python: pip install . open_spiel"""

import importlib
import random
import statistics
import timeit
from collections.abc import Callable
from functools import partial

import puzzles

pyspiel = importlib.import_module("pyspiel")

TURNS = 15


def our_game(side: int) -> None:
    game = puzzles.DotsGame(side)
    while not game.is_over:
        game.move(random.choice(game.free_lines))


def open_spiel_game(side: int) -> Callable[[], None]:
    rules = pyspiel.load_game("dots_and_boxes", {"num_rows": side, "num_cols": side})

    def play() -> None:
        state = rules.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))

    return play


def plain_play(lines: list[int], side: int) -> list[int]:
    """Looks over all boxes until none has three sides. It checks nothing."""
    stride, drawn = 2 * side + 1, set(lines)
    tops = (row * stride + column + 1 for row in range(side) for column in range(side))
    boxes = [{top, top + side, top + side + 1, top + stride} for top in tops]
    while three_sided := [box for box in boxes if len(box & drawn) == 3]:
        drawn.update(*three_sided)
    return sorted(drawn)


def race(work: str, calls: int, *sides: Callable[[], object]) -> None:
    """Ours and the other take turns, and each counts with its median."""
    turns = [[timeit.timeit(side, number=calls) for side in sides] for _ in range(TURNS)]
    ours, theirs = (1e6 * statistics.median(times) / calls for times in zip(*turns, strict=True))
    print(f"| {work} | {ours:.3g} µs | {theirs:.3g} µs | {theirs / ours:.2f} |")


print("| Work | Ours | The other | Times as fast |\n|---|--:|--:|--:|")
for side in (5, 10):
    work = f"A random game on {side}x{side}, against OpenSpiel"
    race(work, 200, partial(our_game, side), open_spiel_game(side))
solvers = [partial(play, [1, 3, 4], 2) for play in (puzzles.play, plain_play)]
assert solvers[0]() == solvers[1]()
race("`play` on 2x2, against plain Python", 20_000, *solvers)
