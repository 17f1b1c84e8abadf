"""Three small games: a pen that toggles cells, rock paper scissors, and dots and boxes.

>>> draw(["E7", "W2"], 5, 1)
['01001']
>>> score_guide("A Y\\nB X\\nC Z").part1
15
>>> play([1, 3, 4], 2)
[1, 3, 4, 6]

Every failure is an `Error`, which is a ValueError. The names of puzzles.h are here too, for ctypes.
"""

from . import _native, puzzles
from ._calls import Error as Error
from ._dots import Location as Location
from ._dots import line_at as line_at
from ._dots import line_count as line_count
from ._dots import line_name as line_name
from ._dots import locate as locate
from ._dots import play as play
from ._dots import read_lines as read_lines
from ._game import Box as Box
from ._game import DotsGame as DotsGame
from ._game import Planes as Planes
from ._review import Review as Review
from ._review import Verdict as Verdict
from ._rps import Round as Round
from ._rps import Scores as Scores
from ._rps import play_round as play_round
from ._rps import score_guide as score_guide
from ._search import Choice as Choice
from ._search import DotsEngine as DotsEngine
from ._search import Rating as Rating
from ._search import Thought as Thought
from ._sketch import Grid as Grid
from ._sketch import Move as Move
from ._sketch import Pen as Pen
from ._sketch import draw as draw
from ._sketch import read_moves as read_moves
from .puzzles import *  # noqa: F403
from .puzzles import PUZZLES_HEADER_VERSION as _VERSION

puzzles._bundled = _native.__file__
# `from puzzles import *` would put this module in the place of the package.
del puzzles

__version__ = f"{_VERSION >> 16}.{_VERSION >> 8 & 255}.{_VERSION & 255}"

# Pickles name their classes here, so that the modules are free to change.
for _class in (
    Box,
    Choice,
    DotsGame,
    Error,
    Grid,
    Location,
    Move,
    Planes,
    Rating,
    Review,
    Round,
    Scores,
    Thought,
    Verdict,
):
    _class.__module__ = __name__
