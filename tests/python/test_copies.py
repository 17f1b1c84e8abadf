"""Copies and pickles."""

import copy
import multiprocessing
import operator
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import puzzles
import pytest

STORED = Path(__file__).parent.parent / "stored"
PROTOCOLS = range(pickle.HIGHEST_PROTOCOL + 1)
WAYS = [copy.copy, copy.deepcopy] + [
    lambda it, protocol=protocol: pickle.loads(pickle.dumps(it, protocol)) for protocol in PROTOCOLS
]


class Named(puzzles.DotsGame):
    __slots__ = ("level", "rank")

    def __init__(self, name):
        super().__init__(2)
        self.name, self.level, self.notes = name, 3, [self]


def stored(name):
    return pickle.loads((STORED / name).read_bytes())


def test_all_that_was_ever_stored_opens():
    played = "dots 2x1 players 3 rules chain\npresets 1 3\nmoves 6 4\n"
    assert stored("game-1.pickle").to_text() == played
    assert stored("game-1-protocol-0.pickle").to_text() == played
    assert stored("game-2-no-owners.pickle").to_text() == played
    arranged = (STORED / "game-1.txt").read_text()
    assert stored("game-2.pickle").to_text() == arranged
    assert puzzles.DotsGame.from_text(arranged).to_text() == arranged
    pen = stored("pen-1.pickle")
    pen.step("E", 1)
    assert pen.grid == ["011"]
    assert stored("planes-1.pickle") == puzzles.DotsGame.from_text("dots 1x1 moves 1 3").planes


def test_version_2_is_written():
    state = stored("game-1.pickle").__getstate__()
    assert (state["owners"], state["first"]) == ([], 0)


@pytest.mark.parametrize("way", WAYS)
def test_an_arranged_game_keeps_its_start(way):
    for game in (stored("game-2.pickle"), puzzles.DotsGame.from_text("dots 1x1 first B")):
        twin = way(game)
        assert (twin, twin.owners, twin.player) == (game, game.owners, game.player)


@pytest.mark.parametrize("way", WAYS)
def test_a_subclass_keeps_its_attributes(way):
    game = Named("final")
    twin = way(game)
    twin.move(1)
    assert (type(twin), twin.name, twin.level, game.moves) == (Named, "final", 3, [])
    assert twin.notes[0] is (game if way is copy.copy else twin)


@pytest.mark.parametrize(
    "fault",
    [
        {"rules": "other"},
        {"presets": [1, 1]},
        {"owners": [0]},
        {"first": 2},
        {"moves": [1, 4, 4]},
        {"moves": None},
        {"attributes": ["name"]},
        {"attributes": {"name": "other", "level": 9, "rank": 1, "new": 1, "width": 3}},
    ],
)
def test_a_state_that_is_refused_changes_nothing(fault):
    for game in (puzzles.DotsGame(2), Named("final")):
        game.move(5)
        before = game.__getstate__()
        with pytest.raises((puzzles.Error, TypeError, AttributeError)):
            game.__setstate__(puzzles.DotsGame(3).__getstate__() | fault)
        assert game.__getstate__() == before


@pytest.mark.parametrize("way", WAYS)
def test_planes_can_be_copied(way):
    planes = puzzles.DotsGame.from_text("dots 3x2 presets 1 4 5 8 owners B moves 14").planes
    twin = way(planes)
    assert type(twin) is puzzles.Planes and twin == planes
    assert [(it.format, it.shape) for it in twin] == [("b", (3, 3)), ("b", (2, 4)), ("b", (2, 3))]
    twin.owners[0, 0] = 0
    assert planes.owners.tolist() == [[1, -1, -1], [-1, -1, -1]]
    converted = planes._replace(owners=planes.owners.tolist())
    assert way(converted) == converted


def test_planes_come_back_from_a_worker_process():
    game = stored("game-2.pickle")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
        assert worker.submit(operator.attrgetter("planes"), game).result() == game.planes


@pytest.mark.parametrize("way", WAYS)
def test_a_copied_pen_draws_by_itself(way):
    pen = puzzles.Pen(3, 1)
    twin = way(pen)
    twin.step("E", 2)
    assert (pen.grid, pen.x, twin.grid, twin.x) == (["000"], 0, ["011"], 2)


@pytest.mark.parametrize("way", [copy.copy, copy.deepcopy])
def test_a_copied_engine_goes_on_by_itself(way):
    game, engine = puzzles.DotsGame(3), puzzles.DotsEngine(100_000)
    engine.notes = []
    engine.think(game, max_nodes=5000)
    twin = way(engine)
    thought = twin.think(game)
    assert thought.finished and thought.nodes > 0 and thought == engine.think(game)
    assert (twin.notes is engine.notes) == (way is copy.copy)
