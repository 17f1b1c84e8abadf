"""Play varies unless a seed is given."""

import copy
import ctypes
import pickle
import random

import puzzles
import pytest

COPIES = [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
SEARCHES = [
    {"level": "random"},
    {"level": "careful"},
    *({"skill": skill, "max_nodes": 100} for skill in range(1, 11)),
    {"max_nodes": 100, "seconds": 1000},
]
# Nothing tells this board's first lines apart, so two seeds all but never give the same game.
OPEN_SIDE = 7


@pytest.fixture(autouse=True)
def seeded():
    random.seed(0)


def play_out(game, choose):
    while not game.is_over:
        game.move(choose(game).line)
    return tuple(game.moves)


def searched(game, **options):
    return play_out(game, lambda game: game.search(**options))


def thought_out(engine):
    return play_out(puzzles.DotsGame(OPEN_SIDE), lambda game: engine.think(game, max_nodes=100))


@pytest.mark.parametrize("options", SEARCHES, ids=str)
def test_play_varies_from_game_to_game_and_from_copy_to_copy(options):
    start, *others = (puzzles.DotsGame(OPEN_SIDE) for _ in range(3))
    start.search(**options)
    games = [start, *others, *(way(start) for way in COPIES * 2)]
    assert len({searched(game, **options) for game in games}) == len(games)


def test_the_random_level_varies_from_call_to_call():
    game = puzzles.DotsGame(2)
    assert {game.search("random").line for _ in range(200)} == set(game.free_lines)


def test_engines_vary_from_game_to_game_and_from_copy_to_copy():
    engine = puzzles.DotsEngine(0)
    engines = [puzzles.DotsEngine(0), copy.copy(engine), copy.deepcopy(engine), *[engine] * 3]
    games = [thought_out(it) for it in engines]
    games += [thought_out(way(engine)) for way in (copy.copy, copy.deepcopy)]
    assert len(set(games)) == len(games)


def test_an_engine_keeps_its_seed_and_its_memory_within_a_game():
    game, engine = puzzles.DotsGame(2), puzzles.DotsEngine(0)
    assert engine.think(game).nodes > 0
    chance = random.getstate()
    assert engine.think(game.copy()).nodes == 0
    play_out(game, engine.think)
    while game.moves:
        game.undo()
        engine.rate(game)
    assert random.getstate() == chance


def test_seeding_random_repeats_a_run():
    def run(seed):
        random.seed(seed)
        games = [searched(puzzles.DotsGame(4), **options) for options in SEARCHES]
        return games, thought_out(puzzles.DotsEngine(0))

    assert run(1) == run(1) != run(2)


@pytest.mark.parametrize("seed", [0, 1, 2**32 - 1])
def test_a_given_seed_repeats_and_leaves_random_alone(seed):
    chance, engine = random.getstate(), puzzles.DotsEngine(0, seed=seed)
    assert thought_out(engine) == thought_out(engine) == thought_out(copy.copy(engine))
    for options in SEARCHES:
        game = puzzles.DotsGame(4)
        assert searched(game.copy(), seed=seed, **options) == searched(game, seed=seed, **options)
    assert random.getstate() == chance


def empty_game_in_c(library, side):
    block = ctypes.create_string_buffer(library.puzzles_dots_game_size(side, side))
    rules = puzzles.PUZZLES_DOTS_RULES_STANDARD
    assert library.puzzles_dots_game_init(block, len(block), side, side, 2, rules, None) == 0
    return block


def test_seed_0_gives_the_default_choice_of_c():
    library, game, it = puzzles.load(), puzzles.DotsGame(5), puzzles.puzzles_dots_choice()
    block = empty_game_in_c(library, 5)
    workspace = ctypes.create_string_buffer(library.puzzles_dots_search_size_for(5, 5, None))
    assert library.puzzles_dots_search(block, None, workspace, len(workspace), it, None) == 0
    game.search()
    assert game.search(seed=0).line == it.line


def test_seed_0_gives_the_thought_of_an_engine_in_c():
    library, nodes, it = puzzles.load(), 10_000, puzzles.puzzles_dots_thought()
    block, side = empty_game_in_c(library, 5), puzzles.PUZZLES_DOTS_SEARCH_MAX_SIDE
    engine = ctypes.create_string_buffer(library.puzzles_dots_engine_size(side, side, nodes))
    assert library.puzzles_dots_engine_init(engine, len(engine), 0, None) == 0
    assert library.puzzles_dots_engine_think(engine, block, nodes, it, None) == 0
    ours = puzzles.DotsEngine(nodes, seed=0).think(puzzles.DotsGame(5), max_nodes=nodes)
    assert ours.line == it.line


@pytest.mark.parametrize("rules", ["standard", "chain"])
def test_a_game_keeps_one_seed_so_a_proof_lasts_for_its_turn(rules, monkeypatch):
    seeds, search, proofs = [], puzzles._native.search, 0

    def watched(game, max_nodes, level, seed, most):
        seeds.append(seed)
        return search(game, max_nodes, level, seed, most)

    monkeypatch.setattr(puzzles._native, "search", watched)
    for _ in range(10):
        game, has_proof = puzzles.DotsGame(4, rules=rules), False
        while not game.is_over:
            player, choice = game.player, game.search(max_nodes=300)
            assert choice.proven or not has_proof
            game.move(choice.line)
            has_proof = choice.proven and game.player == player
            proofs += has_proof
    assert len(set(seeds)) == 10 and proofs > 50


def test_the_seed_is_no_part_of_a_game():
    game, unsearched = puzzles.DotsGame(2), puzzles.DotsGame(2)
    game.search()
    assert game == unsearched and pickle.dumps(game) == pickle.dumps(unsearched)
