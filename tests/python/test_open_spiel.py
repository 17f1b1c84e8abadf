"""The example's bot, in the real OpenSpiel."""

import random
import re
import runpy

import puzzles
import pyspiel
import pytest
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from open_spiel_bot import Bot, game_of, lines_by_action

BOARDS = [(1, 1), (3, 3), (4, 2), (2, 5), (7, 1)]


@pytest.fixture(autouse=True)
def seeded():
    random.seed(0)


def rules_of(width, height):
    options = {"num_cols": width, "num_rows": height, "utility_margin": True}
    return pyspiel.load_game("dots_and_boxes", options)


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_each_action_is_the_line_in_the_same_place(board):
    state, lines = rules_of(*board).new_initial_state(), lines_by_action(*board)
    places = [puzzles.locate(line, *board) for line in lines]
    assert [state.action_to_string(action) for action in state.legal_actions()] == [
        f"P1({way[0]},{row},{column})" for row, column, way in places
    ]


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_random_games_have_the_same_turns_and_result(board):
    for _ in range(10):
        state = rules_of(*board).new_initial_state()
        while not state.is_terminal():
            assert game_of(state).player == state.current_player()
            state.apply_action(random.choice(state.legal_actions()))
        game = game_of(state)
        assert game.is_over and game.scores[0] - game.scores[1] == state.returns()[0]


def test_a_state_may_start_with_lines():
    state = rules_of(2, 1).new_initial_state("1010100")
    state.apply_action(Bot().step(state))
    game = game_of(state)
    assert (game.preset_lines, game.moves, game.scores) == ([1, 3, 6], [4], [1, 0])
    with pytest.raises(puzzles.Error, match="would complete a box"):
        game_of(rules_of(2, 1).new_initial_state("1010110"))


@pytest.mark.parametrize("evaluate", [pyspiel.evaluate_bots, evaluate_bots], ids=["C++", "Python"])
def test_bots_play_perfectly_on_a_small_board_and_vary(evaluate):
    best, bots = puzzles.DotsGame(3, 2).search(), [Bot(), Bot()]
    states = [rules_of(3, 2).new_initial_state() for _ in range(5)]
    for state in states:
        assert best.proven and evaluate(state, bots, 0)[0] == best.margin
    assert len({tuple(state.history()) for state in states}) > 1


def test_a_bot_plays_at_its_skill():
    state = rules_of(3, 2).new_initial_state()
    returns = [pyspiel.evaluate_bots(state.clone(), [Bot(1), Bot()], 0)[0] for _ in range(5)]
    assert min(returns) < game_of(state).search().margin


def test_the_example_beats_a_random_bot(capsys):
    runpy.run_module("open_spiel_bot", run_name="__main__")
    ours, theirs = map(int, re.findall(r"has (\d+)", capsys.readouterr().out))
    assert ours + theirs == 12 and ours > theirs
