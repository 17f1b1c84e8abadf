"""Threads. These also run on free-threaded Python, so they use no other package."""

import contextlib
import copy
import random
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor

import puzzles


def test_the_module_leaves_free_threading_on():
    has_the_lock = getattr(sys, "_is_gil_enabled", lambda: True)()
    assert has_the_lock != bool(sysconfig.get_config_var("Py_GIL_DISABLED"))


def test_threads_may_share_a_game_and_an_engine():
    game, engine = puzzles.DotsGame(5), puzzles.DotsEngine(0)

    def work(line):
        game.move(line)
        return engine.rate(game, max_nodes=300).line

    with ThreadPoolExecutor(8) as threads:
        assert all(0 <= line <= 60 for line in threads.map(work, range(1, 61)))
    assert sum(game.scores) == 25


def test_chances_are_never_those_of_half_a_rating():
    games, engine = [puzzles.DotsGame(2), puzzles.DotsGame(3, 2)], puzzles.DotsEngine(0)

    def work(number):
        engine.rate(games[number % 2])
        return tuple(engine.chances())

    # An engine with no seed clears itself for the larger game, and has no chances meanwhile.
    whole = {work(0), work(1), ()}
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(work, range(200))) <= whole


def test_a_shared_game_is_never_seen_half_changed():
    game = puzzles.DotsGame(3)

    def work(seed):
        chance = random.Random(seed)
        for _ in range(3000):
            try:
                game.move(chance.randint(1, 24)) if chance.random() < 0.7 else game.undo()
            except puzzles.Error as error:
                assert error.status == puzzles.PUZZLES_ERROR_ILLEGAL_MOVE
            assert len(game.free_lines) <= 24 and len(game.boxes) == 9 and game.planes
            twin = copy.copy(game)
            assert puzzles.DotsGame.from_text(twin.to_text()) == twin

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(4)))


def test_other_threads_run_during_a_search():
    game, was_seen = puzzles.DotsGame(4), threading.Event()

    def search():
        # One search can be over before a busy machine has woken the other thread.
        for _ in range(100):
            if not was_seen.is_set():
                game.search(max_nodes=10**6, seed=0)

    searching = threading.Thread(target=search)
    # With so long an interval, this thread gets the lock back only if the search gives it up.
    with contextlib.ExitStack() as restoring:
        restoring.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(100)
        searching.start()
        assert searching.is_alive()
        was_seen.set()
        searching.join()
