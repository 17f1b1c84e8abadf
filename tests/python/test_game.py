"""The game and its opponent, through the installed package."""

import copy
import ctypes
import math
import pickle
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import puzzles
import pytest

# As version 1.1.0 wrote it. Every later release must open it.
PICKLE = bytes.fromhex(
    "80049573000000000000008c0770757a7a6c6573948c08446f747347616d659493942981947d94288c05776964"
    "7468944b028c06686569676874944b018c07706c6179657273944b038c0572756c6573948c05636861696e948c"
    "0770726573657473945d94284b014b03658c056d6f766573945d94284b064b046575622e"
)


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
    with pytest.raises(puzzles.Error, match="line 6 is already drawn") as caught:
        game.move(6)
    assert caught.value.status == puzzles.PUZZLES_ERROR_ILLEGAL_MOVE


def test_is_a_value():
    game = sample()
    assert pickle.loads(PICKLE) == game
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


def test_threads_may_share_a_game_and_an_engine():
    game, engine = puzzles.DotsGame(5), puzzles.DotsEngine(0)

    def work(line):
        game.move(line)
        return engine.rate(game, max_nodes=300).line

    with ThreadPoolExecutor(8) as threads:
        assert all(0 <= line <= 60 for line in threads.map(work, range(1, 61)))
    assert sum(game.scores) == 25
