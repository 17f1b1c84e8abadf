"""Plays the library's opponent as a bot in OpenSpiel: pip install open_spiel"""

import random

import puzzles
import pyspiel  # type: ignore[import-not-found]


def lines_by_action(width: int, height: int) -> list[int]:
    """`lines[action]` is our line, and `lines.index(line)` is OpenSpiel's action.

    OpenSpiel counts from 0, and has all horizontal lines before the vertical ones.
    """
    lines = range(1, puzzles.line_count(width, height) + 1)
    return sorted(lines, key=lambda it: puzzles.locate(it, width, height).orientation == "vertical")


def game_of(state: pyspiel.State) -> puzzles.DotsGame:
    """The state as a game of ours. Lines that it started with become presets."""
    board = state.get_game().get_parameters()
    game = puzzles.DotsGame(board["num_cols"], board["num_rows"])
    lines = lines_by_action(game.width, game.height)
    playable = {*state.history(), *state.legal_actions()}
    game.preset(line for action, line in enumerate(lines) if action not in playable)
    for action in state.history():
        game.move(lines[action])
    return game


class Bot(pyspiel.Bot):  # type: ignore[misc]
    """Plays either seat, at a skill from 1 to 10."""

    def __init__(self, skill: int = 10) -> None:
        super().__init__()
        self.skill = skill
        self.restart()

    def restart(self) -> None:
        """A seed lasts for one game."""
        self.seed = random.getrandbits(32)

    def restart_at(self, state: pyspiel.State) -> None:
        self.restart()

    def step(self, state: pyspiel.State) -> int:
        game = game_of(state)
        line = game.search(skill=self.skill, seed=self.seed).line
        return lines_by_action(game.width, game.height).index(line)


if __name__ == "__main__":
    state = pyspiel.load_game("dots_and_boxes(num_rows=3,num_cols=4)").new_initial_state()
    pyspiel.evaluate_bots(state, [Bot(), pyspiel.make_uniform_random_bot(1, 0)], 0)
    print(state)
    print("Our bot has {} boxes, and the random one has {}.".format(*game_of(state).scores))
