"""An engine's review of a game."""

import math
import pickle

import puzzles
import pytest

LOST = puzzles.DotsGame.from_text("dots 2x1 moves b1-b2 a2-b2 a1-a2")


def test_a_verdict_says_what_both_lines_do():
    verdicts, finished = review = puzzles.DotsEngine(0).review(LOST, seconds=math.inf)
    assert finished and [it.mistake for it in verdicts] == ["none", "none", "proven"]
    assert verdicts[2][:7] == (3, "proven", 3, "sacrifice", 0, -2, -2)
    assert verdicts[2][8:] == ("safe", 0.5, 0, 0) and verdicts[2].best in LOST.free_lines
    assert pickle.loads(pickle.dumps(review)) == review


def test_it_repeats_whatever_the_seed_and_stops_at_a_limit():
    game = puzzles.DotsGame.from_text("dots 5x5 moves 1 6 7 30")
    one, other = (puzzles.DotsEngine(0).review(game, max_nodes=50_000) for _ in range(2))
    assert one == other and all(0 < it.chance < 1 for it in one.verdicts)
    assert not puzzles.DotsEngine(0).review(game, seconds=0.01).finished


def test_a_move_that_nothing_judges_has_no_chance():
    verdicts, finished = puzzles.DotsEngine(0).review(
        puzzles.DotsGame.from_text("dots 9x9 moves 1")
    )
    assert finished and (verdicts[0].chance, verdicts[0].mistake) == (None, "none")


def test_it_needs_a_game_for_two():
    for game, words in (puzzles.DotsGame(2, players=3), "needs 2 players"), (1, "a DotsGame"):
        with pytest.raises(puzzles.Error, match=words):
            puzzles.DotsEngine(0).review(game)
