"""Plays a batch of games against one of the library's skills, and reports the score."""

import argparse
import random

import puzzles


def agent(game: puzzles.DotsGame) -> int:
    """Put yours here. numpy.asarray() takes each of `game.planes`, for a network's input."""
    return random.choice(game.captures or game.safe_lines or game.free_lines)


def lead_after_a_game(size: int, skill: int, seat: int) -> int:
    game = puzzles.DotsGame(size)
    while not game.is_over:
        game.move(agent(game) if game.player == seat else game.search(skill=skill).line)
    return game.scores[seat] - game.scores[1 - seat]


parser = argparse.ArgumentParser(description=__doc__)
for option, default in (("--games", 200), ("--size", 5), ("--skill", 3)):
    parser.add_argument(option, type=int, default=default, help="by default %(default)s")
given = parser.parse_args()

random.seed(0)
leads = [lead_after_a_game(given.size, given.skill, number % 2) for number in range(given.games)]
won, drawn = sum(lead > 0 for lead in leads), leads.count(0)
print(f"Against skill {given.skill}: {won} won, {drawn} drawn, {len(leads) - won - drawn} lost.")
