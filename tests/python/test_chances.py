"""The chances of an engine's ratings."""

import copy
import ctypes

import puzzles
import pytest

# On 2x2 a line of the border wins, and any other draws.
OF_2X2 = [1, 1, 1, 0.5, 1, 0.5, 0.5, 1, 0.5, 1, 1, 1]


def chances_of(text, **limits):
    engine = puzzles.DotsEngine(0, seed=1)
    ratings = engine.rate(puzzles.DotsGame.from_text(text), **limits).ratings
    return dict(zip((line for line, _, _, _ in ratings), engine.chances(), strict=True))


def test_a_chance_is_a_proof_a_guess_or_none():
    assert chances_of("dots 1x1 moves 1 2") == {3: 0, 4: 0}
    assert list(chances_of("dots 2x2").values()) == OF_2X2
    assert all(0 < it < 1 for it in chances_of("dots 4x4", max_nodes=20_000).values())
    assert set(chances_of("dots 2x2 players 3").values()) == {None}
    assert set(chances_of("dots 12x12", max_nodes=1000).values()) == {None}
    assert chances_of("dots 1x1 moves 1 2 3 4") == {}


@pytest.mark.parametrize("seed", [None, 1])
def test_chances_last_until_the_engine_turns_to_another_position(seed):
    game, engine = puzzles.DotsGame(2), puzzles.DotsEngine(0, seed=seed)
    assert engine.chances() == []
    engine.think(game)
    assert engine.chances() == []
    engine.rate(game)
    twins = copy.copy(engine), copy.deepcopy(engine)
    engine.think(game.copy())
    game.move(1)
    with pytest.raises(puzzles.Error):
        engine.rate(game, max_nodes=-1)
    assert engine.chances() == OF_2X2
    engine.think(game)
    assert engine.chances() == []
    assert [twin.chances() for twin in twins] == [OF_2X2] * 2


@pytest.mark.parametrize("seed", [None, 1])
def test_a_refused_game_leaves_the_chances(seed):
    engine = puzzles.DotsEngine(0, seed=seed)
    engine.rate(puzzles.DotsGame(2))
    with pytest.raises(puzzles.Error, match="up to 64 a side"):
        engine.rate(puzzles.DotsGame(65, 1))
    assert engine.chances() == OF_2X2


def test_chances_are_those_of_c():
    library, rules = puzzles.load(), puzzles.PUZZLES_DOTS_RULES_STANDARD
    game = (ctypes.c_uint32 * library.puzzles_dots_game_size(4, 4))()
    size = library.puzzles_dots_engine_size(4, 4, 0)
    engine, thought = (ctypes.c_uint64 * size)(), puzzles.puzzles_dots_thought()
    ratings, chances = (puzzles.puzzles_dots_rating * 40)(), (ctypes.c_uint32 * 40)()
    assert library.puzzles_dots_game_init(game, ctypes.sizeof(game), 4, 4, 2, rules, None) == 0
    assert library.puzzles_dots_engine_init(engine, size, 1, None) == 0
    assert (
        library.puzzles_dots_engine_rate(engine, game, 5000, thought, ratings, 40, None, None) == 0
    )
    assert library.puzzles_dots_engine_chances(engine, chances, 40, None, None) == 0
    assert list(chances_of("dots 4x4", max_nodes=5000).values()) == [it / 1000 for it in chances]
