"""The game and its opponent, through the installed package."""

import copy
import ctypes
import math
import pickle
import signal
import time
from xml.etree import ElementTree

import numpy
import puzzles
import pytest


def sample():
    game = puzzles.DotsGame(2, 1, players=3, rules="chain")
    game.preset([3, 1])
    game.move(6)
    game.move(4)
    return game


def test_tells_how_it_stands():
    game = sample()
    assert (game.width, game.height, game.players, game.rules) == (2, 1, 3, "chain")
    assert (game.player, game.lines_left, game.is_over, game.scores) == (2, 3, False, [0, 1, 0])
    assert (game.preset_lines, game.moves, game.movers) == ([1, 3], [6, 4], [0, 1])
    assert (game.drawn_lines, game.free_lines, game.owners) == ([1, 3, 4, 6], [2, 5, 7], [1, None])
    game.undo()
    assert (game.captures, game.safe_lines, game.boxes[0]) == ([4], [2, 5, 7], (3, 1, 1, False))
    with pytest.raises(puzzles.Error, match=r"\(number 6\) is already drawn") as caught:
        game.move(6)
    assert caught.value.status == puzzles.PUZZLES_ERROR_ILLEGAL_MOVE


def test_is_a_value():
    game = sample()
    for twin in (
        game.copy(),
        copy.copy(game),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
    ):
        assert twin == game
        twin.undo()
        assert twin != game and game == sample()
    assert len(pickle.dumps(puzzles.DotsGame(500))) < 200


def test_shows_as_a_picture():
    texts = ElementTree.fromstring(sample()._repr_svg_()).findall("{*}text")
    assert [it.text for it in texts] == ["1", "2", "5", "7"]


def test_plays_at_every_level():
    game = puzzles.DotsGame(2)
    while not game.is_over:
        game.move(game.search(max_nodes=10_000).line)
    assert game.scores == [3, 1] and game.search() == (0, 0, True, 0)
    game = puzzles.DotsGame(3)
    assert game.search(seconds=math.inf)[1:3] == game.search(max_nodes=2**64 - 1)[1:3] == (-3, True)
    assert game.search(skill=10) == game.search()
    for options in ({"level": "careful"}, {"level": "random"}, {"skill": 1, "seconds": 9}):
        assert game.search(**options).nodes == 0


@pytest.mark.parametrize("max_nodes", [0, 2**64 - 1])
def test_skill_9_gives_the_choice_of_c(max_nodes):
    library, game, most_used = puzzles.load(), puzzles.DotsGame(3, rules="chain"), 0
    block = (ctypes.c_uint32 * library.puzzles_dots_game_size(3, 3))()
    rules = puzzles.PUZZLES_DOTS_RULES_CHAIN
    assert library.puzzles_dots_game_init(block, ctypes.sizeof(block), 3, 3, 2, rules, None) == 0
    workspace, it = ctypes.create_string_buffer(16 << 20), puzzles.puzzles_dots_choice()
    for seed in range(100):
        given = puzzles.puzzles_dots_options(max_nodes, puzzles.PUZZLES_DOTS_LEVEL_SKILL + 9, seed)
        assert library.puzzles_dots_search(block, given, workspace, len(workspace), it, None) == 0
        choice = game.search(skill=9, max_nodes=max_nodes, seed=seed)
        assert choice == (it.line, it.margin, it.proven, it.nodes)
        most_used = max(most_used, it.nodes)
    # In its most attentive turns, this skill goes past the default budget if it may.
    assert (most_used > 100_000) == (max_nodes > 0)


@pytest.mark.parametrize(
    "options",
    [
        {"max_nodes": -1},
        {"max_nodes": 1e6},
        {"seconds": -1},
        {"seconds": math.nan},
        {"seconds": "1"},
        {"skill": 0},
        {"skill": 11},
        {"level": "expert"},
        {"level": "random", "skill": 3},
    ],
)
def test_refuses_bad_options(options):
    with pytest.raises(ValueError):
        puzzles.DotsGame(2).search(**options)


def test_refuses_a_board_that_is_too_large_to_search():
    with pytest.raises(puzzles.Error, match="up to 64 a side, found 65x1"):
        puzzles.DotsGame(65, 1).search()


def test_an_engine_goes_on_and_rates():
    game, engine = puzzles.DotsGame(2), puzzles.DotsEngine(0)
    assert engine.think(game, max_nodes=5)[4:] == (False, 5, ())
    thought = engine.rate(game)
    assert thought.finished and thought.margin == 2 and thought.ratings[3] == (4, 0, 0, 0)
    start = time.monotonic()
    assert not engine.think(puzzles.DotsGame(5), seconds=0.1).finished
    assert time.monotonic() - start >= 0.1


@pytest.mark.parametrize("limit", [{"max_nodes": 2**64 - 1}, {"seconds": math.inf}])
def test_ctrl_c_stops_a_search(limit):
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    with pytest.raises(KeyboardInterrupt):
        puzzles.DotsGame(5).search(**limit)


def test_a_short_time_gets_a_small_engine_and_short_slices(monkeypatch):
    sizes, new_engine = [], puzzles._native.new_engine

    def watched(nodes, seed):
        sizes.append(nodes)
        return new_engine(nodes, seed)

    monkeypatch.setattr(puzzles._native, "new_engine", watched)
    assert puzzles.DotsGame(5).search(seconds=0).nodes == 1000
    assert puzzles.DotsGame(5).search(seconds=0.005).line > 0
    assert max(sizes) <= 10_000


def test_planes_show_the_position():
    game = puzzles.DotsGame.from_text("dots 3x2 presets 1 4 5 8 owners B moves 14 17")
    horizontal, vertical, owners = map(numpy.asarray, game.planes)
    game.undo()
    assert horizontal.tolist() == [[1, 0, 0], [1, 0, 0], [0, 0, 1]]
    assert vertical.tolist() == [[1, 1, 0, 0], [0, 0, 0, 1]]
    assert owners.tolist() == [[1, -1, -1], [-1, -1, -1]] and owners.dtype == numpy.int8


def test_arranges_any_position():
    game = puzzles.DotsGame(2, 1)
    for arguments, message in (
        (([1, 3, 4, 6],), r"owners\[0\]: the box is complete"),
        (([], [None, 2]), r"owners\[1\]: expected an integer from 0 to 1, found 2"),
        (([], iter(int, 1)), "each of the 2 boxes, found more"),
        (([1, 1],), r"lines\[1\]: a2-b2 \(number 1\) is already drawn"),
        (([], [], 2), "player: expected an integer from 0 to 1, found 2"),
    ):
        with pytest.raises(puzzles.Error, match=message):
            game.arrange(*arguments)
    assert game == puzzles.DotsGame(2, 1)
    game.arrange([1, 3, 4, 6], [1, None], player=1)
    assert (game.scores, game.player, game.search().margin) == ([0, 1], 1, 1)
    assert game != puzzles.DotsGame.from_text(game.to_text().replace("owners B", "owners A"))
    assert game != puzzles.DotsGame.from_text(game.to_text().replace("first B", ""))


def test_reads_a_text_in_any_form():
    game = sample()
    for text in (game.to_text(), game.to_text().encode("utf-16")):
        assert puzzles.DotsGame.from_text(text) == game
    with pytest.raises(puzzles.Error, match=r"line 2, column 11: a3-b3 \(number 1\)") as caught:
        puzzles.DotsGame.from_text("dots 2x2\nmoves “1” 1")
    assert caught.value.index == 19
