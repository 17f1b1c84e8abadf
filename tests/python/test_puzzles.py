"""The three puzzles, through the installed package."""

import array
import ctypes
import importlib.metadata
import inspect
import io
import itertools
import mmap
import pickle
import signal
import tracemalloc
import typing
from functools import partial
from pathlib import Path

import numpy
import puzzles
import pytest
from PIL import Image, ImageChops

NO_INTEGERS = [-1, 2**32 + 1, 2**64 + 1, 10**5000, 1.0, "1", None, True, numpy.int64(-1)]


def place(call, *arguments):
    with pytest.raises(ValueError) as caught:
        call(*arguments)
    error = pickle.loads(pickle.dumps(caught.value))
    return error.status, error.index, error.line, error.column


def test_the_package_is_whole():
    folder = Path(puzzles.__file__).parent
    assert "site-packages" in folder.parts and (folder / "py.typed").exists()
    assert importlib.metadata.version("libpuzzles") == puzzles.__version__
    assert not importlib.metadata.requires("libpuzzles")
    assert puzzles.load().puzzles_version() == puzzles.PUZZLES_HEADER_VERSION


def test_a_star_import_brings_only_the_packages_own_names():
    names = {}
    exec("from puzzles import *", names)
    assert {"DotsGame", "draw", "load", "puzzles_error", "PUZZLES_OK"} <= names.keys()
    for name, it in names.items():
        if not name.startswith(("PUZZLES_", "__")):
            assert getattr(it, "__module__", "").startswith("puzzles"), name


def public_parts():
    for name, it in vars(puzzles).items():
        if not name.startswith("_") and getattr(it, "__module__", "").startswith("puzzles"):
            yield it
            members = vars(it).items() if it in (puzzles.DotsGame, puzzles.DotsEngine) else ()
            for name, member in members:
                if not name.startswith("_"):
                    yield getattr(member, "fget", getattr(member, "__func__", member))


def test_every_name_has_its_hints_and_its_help():
    parts = [it for it in public_parts() if not it.__name__.startswith("puzzles_")]
    assert puzzles.score_guide in parts and puzzles.DotsGame.move in parts
    for part in parts:
        assert part.__doc__, part
        assert inspect.isclass(part) or "return" in typing.get_type_hints(part), part


def test_another_package_may_declare_pythons_own_functions(monkeypatch):
    monkeypatch.setattr(ctypes.pythonapi.PyObject_GetBuffer, "argtypes", [ctypes.c_int] * 3)
    assert puzzles.score_guide(b"A Y").part1 == 8


def test_draws_from_any_moves():
    for moves in (["E7", "W2"], iter(["E7", "W2"]), numpy.array(["E7", "W2"]), "E7 W2", b"E7W2"):
        assert puzzles.draw(moves, 5, numpy.uint8(1)) == ["01001"]
    assert puzzles.draw(numpy.array(["E7", "W2"], numpy.dtypes.StringDType()), 5, 1) == ["01001"]
    assert puzzles.draw("", 2, 1) == puzzles.draw([], 2, 1) == ["00"]
    for bad in ("Q", "E1\0", 7, "\ud800"):
        assert place(puzzles.draw, ["E1", bad, None], 5, 1) == (4, 1, 0, 0)
    assert place(puzzles.draw, "“E1”\n“Q”", 5, 1) == (4, 6, 2, 2)
    assert place(puzzles.draw, 7, 5, 1)[0] == 2


def test_a_grid_goes_into_numpy_pillow_and_notebooks():
    grid, cells = puzzles.draw("E2 S1", 3, 2), [[0, 1, 1], [0, 0, 1]]
    assert numpy.asarray(grid).tolist() == cells
    assert numpy.asarray(Image.fromarray(grid)).tolist() == cells
    assert ImageChops.invert(Image.fromarray(grid)).convert("L").getpixel((1, 0)) == 0
    assert numpy.asarray(Image.open(io.BytesIO(grid._repr_png_())))[::20, ::20].tolist() == cells


def test_stepping_equals_drawing():
    text, pen = "“E9”, s 1;W2", puzzles.Pen(4, 3)
    moves = puzzles.read_moves(text)
    assert [text[move.start : move.end] for move in moves] == ["E9", "s 1", "W2"]
    for move in moves:
        pen.step(move.direction, move.distance)
    assert (pen.grid, pen.x, pen.y) == (puzzles.draw(text, 4, 3), 1, 1)
    assert place(pen.step, "up", 1)[0] == 2


def test_scores_any_buffer_without_a_copy(tmp_path):
    guide = b"A Y\nB X\nC Z\n"
    spaced = numpy.frombuffer(guide, numpy.uint8).repeat(2)[::2]
    for text in (guide.decode(), guide, bytearray(guide), array.array("I", guide), spaced):
        assert puzzles.score_guide(text) == (3, 15, 12)
    (tmp_path / "guide").write_bytes(guide * 10**6)
    with (
        (tmp_path / "guide").open() as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped,
    ):
        tracemalloc.start()
        assert puzzles.score_guide(mapped).part1 == 15 * 10**6
        assert tracemalloc.get_traced_memory()[1] < 10**5
        tracemalloc.stop()
    assert place(puzzles.score_guide, "A Y\nB Q") == (4, 6, 2, 3)
    assert place(puzzles.score_guide, ["A Y"])[0] == 2


def test_plays_a_round():
    assert puzzles.play_round("A", "Y") == ("paper", "win", 8)
    assert puzzles.play_round("a", "y", part=2) == ("rock", "draw", 4)
    assert {place(puzzles.play_round, letter, "X")[0] for letter in ("D", "AB", "Ł", 65)} == {4}


def test_plays_dots_from_any_iterable():
    for lines in ([1, 3, 4], {4, 3, 1}, iter((1, 3, 4)), numpy.array([1, 3, 4])):
        assert puzzles.play(lines, 2) == [1, 3, 4, 6]
    assert puzzles.play(puzzles.read_lines("[1, 4, 5]", 3, 2), 3, 2) == [1, 4, 5, 8]
    assert puzzles.locate(10, 2) == (1, 2, "vertical") and puzzles.line_count(3, 2) == 17
    assert (
        puzzles.line_at(1, 2, "vertical", 2) == 10 and puzzles.line_at(2, 2, "vertical", 2) is None
    )
    assert place(puzzles.read_lines, "1 13", 2) == (4, 2, 1, 3)


def test_names_lines():
    assert [puzzles.line_name(line, 2) for line in (1, 4, 12)] == ["a3-b3", "b2-b3", "b1-c1"]
    assert puzzles.line_name(numpy.int8(3), 3, 1) == "c2-d2"
    assert puzzles.line_name(4096, 4096) == "fan4097-fao4097"
    assert place(puzzles.line_name, 13, 2) == (4, 0, 0, 0)


def restored(key, lines):
    game = puzzles.DotsGame(5)
    game.__setstate__(game.__getstate__() | {key: lines})
    return game.drawn_lines


def drawn_by(method, lines):
    game = puzzles.DotsGame(5)
    method(game, lines)
    return game.drawn_lines


TAKERS_OF_LINES = [
    partial(puzzles.play, width=5),
    partial(drawn_by, puzzles.DotsGame.preset),
    partial(drawn_by, puzzles.DotsGame.arrange),
    partial(restored, "presets"),
    partial(restored, "moves"),
]


def in_an_mmap(data):
    mapped = mmap.mmap(-1, len(data))
    mapped[:] = data
    return mapped


@pytest.mark.parametrize("take", TAKERS_OF_LINES)
def test_bytes_are_never_lines(take):
    remedies = r"read_lines\(\), or .* list\(bytes\("
    for data in (b"1", b"1 3", bytes([1, 3, 4]), bytes([9, 10])):
        texts = [data, bytearray(data), numpy.bytes_(data), in_an_mmap(data)]
        for text in (*texts, *map(memoryview, texts)):
            with pytest.raises(TypeError, match=remedies):
                take(text)
            assert place(take, text) == (4, 0, 0, 0)
            assert take(list(bytes(text))) == sorted(data)
    with io.BytesIO(b"1") as file, file.getbuffer() as text:
        assert place(take, text) == (4, 0, 0, 0)
    for text, message in ((b"", remedies), ("", r"read_lines\(\)$"), ("1 3", r"read_lines\(\)$")):
        with pytest.raises(puzzles.Error, match=message):
            take(text)


@pytest.mark.parametrize("take", TAKERS_OF_LINES)
def test_other_arrays_are_always_lines(take):
    for numbers in (array.array("B", b"1 3"), numpy.frombuffer(b"1 3", numpy.uint8)):
        assert take(numbers) == take(memoryview(numbers)) == [32, 49, 51]
    assert take((ctypes.c_uint8 * 1)(49)) == [49]
    assert take(memoryview(array.array("I", [49, 3]).tobytes()).cast("I")) == [3, 49]


def test_owners_may_be_bytes_as_no_character_is_a_player():
    game = puzzles.DotsGame(1)
    for text in (b"1", b"B", b"\t", "1"):
        assert place(game.arrange, [1, 2, 3, 4], text) == (4, 0, 0, 0)
    game.arrange([1, 2, 3, 4], bytes([1]))
    assert game.owners == [1]


def test_endless_input_is_refused_at_its_first_fault():
    game = puzzles.DotsGame(2)
    for call in (lambda lines: puzzles.play(lines, 2), game.preset, game.arrange):
        assert place(call, itertools.count(1)) == (4, 12, 0, 0)
    assert place(game.preset, itertools.repeat(1)) == (5, 1, 0, 0)
    assert place(puzzles.draw, itertools.cycle(["E1", "Q"]), 2, 2) == (4, 1, 0, 0)


def test_ctrl_c_stops_endless_lines():
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    with pytest.raises(KeyboardInterrupt):
        puzzles.play(itertools.repeat(1), 2)


@pytest.mark.parametrize("bad", NO_INTEGERS, ids=lambda it: type(it).__name__)
def test_no_number_is_wrapped(bad):
    game = puzzles.DotsGame(2)
    assert place(puzzles.play, [1, bad], 2) == place(game.preset, [1, bad]) == (4, 1, 0, 0)
    assert place(game.move, bad)[0] == place(puzzles.locate, bad, 2)[0] == 4
    assert place(puzzles.line_name, bad, 2)[0] == 4
    for call in (
        lambda: puzzles.draw([], bad, 1),
        lambda: puzzles.play([], bad),
        lambda: puzzles.Pen(2, 2).step("E", bad),
        lambda: puzzles.play_round("A", "X", bad),
        lambda: puzzles.line_at(bad, 0, "vertical", 2),
        lambda: puzzles.line_name(1, bad),
        lambda: puzzles.DotsGame(2, 2, bad),
    ):
        assert place(call)[0] == 2
    if bad is not None:
        for call in (puzzles.DotsEngine, game.search):
            assert place(partial(call, seed=bad))[0] == 2
    assert game == puzzles.DotsGame(2)


def test_named_tuples_keep_their_length_as_programs_unpack_them():
    for names, length in ("Location Planes Round Scores", 3), ("Box Choice Move Rating", 4):
        assert {len(getattr(puzzles, name)._fields) for name in names.split()} == {length}
    assert len(puzzles.Thought._fields) == 7
