"""All of puzzles.h, for ctypes. Copy this file; the header's comments are its manual.

Generated from puzzles.h. SPDX-License-Identifier: MIT OR Apache-2.0
"""

import ctypes
import os
import sys
from ctypes import (
    POINTER,
    c_char,
    c_char_p,
    c_int32,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
)

# fmt: off
__all__ = ["PUZZLES_DOTS_DEFAULT_NODES", "PUZZLES_DOTS_HORIZONTAL", "PUZZLES_DOTS_LEVEL_BEST",
    "PUZZLES_DOTS_LEVEL_CAREFUL", "PUZZLES_DOTS_LEVEL_RANDOM", "PUZZLES_DOTS_LEVEL_SKILL",
    "PUZZLES_DOTS_LINES_CAPTURES", "PUZZLES_DOTS_LINES_DRAWN", "PUZZLES_DOTS_LINES_FREE",
    "PUZZLES_DOTS_LINES_MOVES", "PUZZLES_DOTS_LINES_PRESET", "PUZZLES_DOTS_LINES_SAFE",
    "PUZZLES_DOTS_MAX_PLAYERS", "PUZZLES_DOTS_MAX_SIDE", "PUZZLES_DOTS_MAX_SKILL",
    "PUZZLES_DOTS_MISTAKE_GUESSED", "PUZZLES_DOTS_MISTAKE_NONE", "PUZZLES_DOTS_MISTAKE_PROVEN",
    "PUZZLES_DOTS_MOVE_CAPTURE", "PUZZLES_DOTS_MOVE_DECLINE", "PUZZLES_DOTS_MOVE_DOUBLE_DEAL",
    "PUZZLES_DOTS_MOVE_LOONY", "PUZZLES_DOTS_MOVE_SACRIFICE", "PUZZLES_DOTS_MOVE_SAFE",
    "PUZZLES_DOTS_NOT_JUDGED", "PUZZLES_DOTS_NO_OWNER", "PUZZLES_DOTS_RULES_CHAIN",
    "PUZZLES_DOTS_RULES_STANDARD", "PUZZLES_DOTS_SEARCH_MAX_SIDE", "PUZZLES_DOTS_VERTICAL",
    "PUZZLES_ERROR_BAD_ARGUMENT", "PUZZLES_ERROR_BAD_INPUT", "PUZZLES_ERROR_BUFFER_TOO_SMALL",
    "PUZZLES_ERROR_ILLEGAL_MOVE", "PUZZLES_ERROR_NULL_POINTER", "PUZZLES_GRID_BITS",
    "PUZZLES_GRID_BYTES", "PUZZLES_GRID_TEXT", "PUZZLES_HEADER_VERSION", "PUZZLES_OK",
    "PUZZLES_RPS_DRAW", "PUZZLES_RPS_LOSE", "PUZZLES_RPS_PAPER", "PUZZLES_RPS_ROCK",
    "PUZZLES_RPS_SCISSORS", "PUZZLES_RPS_WIN", "PUZZLES_SKETCH_EAST", "PUZZLES_SKETCH_MAX_SIDE",
    "PUZZLES_SKETCH_NORTH", "PUZZLES_SKETCH_SOUTH", "PUZZLES_SKETCH_WEST", "load",
    "puzzles_dots_box", "puzzles_dots_choice", "puzzles_dots_location", "puzzles_dots_options",
    "puzzles_dots_rating", "puzzles_dots_settings", "puzzles_dots_standing", "puzzles_dots_thought",
    "puzzles_dots_verdict", "puzzles_error", "puzzles_rps_round", "puzzles_rps_scores",
    "puzzles_sketch_move", "puzzles_sketch_pen"]
# fmt: on

PUZZLES_HEADER_VERSION = 66560
PUZZLES_OK = 0
PUZZLES_ERROR_NULL_POINTER = 1
PUZZLES_ERROR_BAD_ARGUMENT = 2
PUZZLES_ERROR_BUFFER_TOO_SMALL = 3
PUZZLES_ERROR_BAD_INPUT = 4
PUZZLES_ERROR_ILLEGAL_MOVE = 5
PUZZLES_SKETCH_MAX_SIDE = 32768
PUZZLES_GRID_TEXT = 0
PUZZLES_GRID_BYTES = 1
PUZZLES_GRID_BITS = 2
PUZZLES_SKETCH_NORTH = 0
PUZZLES_SKETCH_EAST = 1
PUZZLES_SKETCH_SOUTH = 2
PUZZLES_SKETCH_WEST = 3
PUZZLES_RPS_ROCK = 1
PUZZLES_RPS_PAPER = 2
PUZZLES_RPS_SCISSORS = 3
PUZZLES_RPS_LOSE = 0
PUZZLES_RPS_DRAW = 3
PUZZLES_RPS_WIN = 6
PUZZLES_DOTS_MAX_SIDE = 4096
PUZZLES_DOTS_HORIZONTAL = 0
PUZZLES_DOTS_VERTICAL = 1
PUZZLES_DOTS_MAX_PLAYERS = 8
PUZZLES_DOTS_RULES_STANDARD = 0
PUZZLES_DOTS_RULES_CHAIN = 1
PUZZLES_DOTS_LINES_DRAWN = 0
PUZZLES_DOTS_LINES_FREE = 1
PUZZLES_DOTS_LINES_PRESET = 2
PUZZLES_DOTS_LINES_MOVES = 3
PUZZLES_DOTS_LINES_SAFE = 4
PUZZLES_DOTS_LINES_CAPTURES = 5
PUZZLES_DOTS_NO_OWNER = 255
PUZZLES_DOTS_SEARCH_MAX_SIDE = 64
PUZZLES_DOTS_DEFAULT_NODES = 100000
PUZZLES_DOTS_LEVEL_BEST = 0
PUZZLES_DOTS_LEVEL_CAREFUL = 1
PUZZLES_DOTS_LEVEL_RANDOM = 2
PUZZLES_DOTS_LEVEL_SKILL = 100
PUZZLES_DOTS_MAX_SKILL = 10
PUZZLES_DOTS_NOT_JUDGED = 65535
PUZZLES_DOTS_MISTAKE_NONE = 0
PUZZLES_DOTS_MISTAKE_GUESSED = 1
PUZZLES_DOTS_MISTAKE_PROVEN = 2
PUZZLES_DOTS_MOVE_SAFE = 0
PUZZLES_DOTS_MOVE_CAPTURE = 1
PUZZLES_DOTS_MOVE_DOUBLE_DEAL = 2
PUZZLES_DOTS_MOVE_DECLINE = 3
PUZZLES_DOTS_MOVE_SACRIFICE = 4
PUZZLES_DOTS_MOVE_LOONY = 5


class puzzles_error(ctypes.Structure):
    index: int
    line: int
    column: int
    message: bytes
    _fields_ = (
        ("index", c_uint64),
        ("line", c_uint64),
        ("column", c_uint64),
        ("message", c_char * 168),
    )


class puzzles_sketch_move(ctypes.Structure):
    offset: int
    length: int
    direction: int
    distance: int
    _fields_ = (
        ("offset", c_uint64),
        ("length", c_uint64),
        ("direction", c_uint32),
        ("distance", c_uint32),
    )


class puzzles_sketch_pen(ctypes.Structure):
    x: int
    y: int
    _fields_ = (
        ("x", c_uint32),
        ("y", c_uint32),
    )


class puzzles_rps_scores(ctypes.Structure):
    rounds: int
    part1: int
    part2: int
    _fields_ = (
        ("rounds", c_uint64),
        ("part1", c_uint64),
        ("part2", c_uint64),
    )


class puzzles_rps_round(ctypes.Structure):
    shape: int
    outcome: int
    points: int
    _fields_ = (
        ("shape", c_uint32),
        ("outcome", c_uint32),
        ("points", c_uint32),
    )


class puzzles_dots_location(ctypes.Structure):
    row: int
    column: int
    orientation: int
    _fields_ = (
        ("row", c_uint32),
        ("column", c_uint32),
        ("orientation", c_uint32),
    )


class puzzles_dots_standing(ctypes.Structure):
    player: int
    lines_left: int
    scores: "ctypes.Array[c_uint32]"
    _fields_ = (
        ("player", c_uint32),
        ("lines_left", c_uint32),
        ("scores", c_uint32 * 8),
    )


class puzzles_dots_settings(ctypes.Structure):
    width: int
    height: int
    players: int
    rules: int
    _fields_ = (
        ("width", c_uint32),
        ("height", c_uint32),
        ("players", c_uint32),
        ("rules", c_uint32),
    )


class puzzles_dots_box(ctypes.Structure):
    sides: int
    chain: int
    length: int
    is_loop: int
    _fields_ = (
        ("sides", c_uint32),
        ("chain", c_uint32),
        ("length", c_uint32),
        ("is_loop", c_uint32),
    )


class puzzles_dots_options(ctypes.Structure):
    max_nodes: int
    level: int
    seed: int
    _fields_ = (
        ("max_nodes", c_uint64),
        ("level", c_uint32),
        ("seed", c_uint32),
    )


class puzzles_dots_choice(ctypes.Structure):
    nodes: int
    line: int
    margin: int
    proven: int
    reserved: int
    _fields_ = (
        ("nodes", c_uint64),
        ("line", c_uint32),
        ("margin", c_int32),
        ("proven", c_uint32),
        ("reserved", c_uint32),
    )


class puzzles_dots_thought(ctypes.Structure):
    nodes: int
    line: int
    margin: int
    least: int
    most: int
    finished: int
    reserved: int
    _fields_ = (
        ("nodes", c_uint64),
        ("line", c_uint32),
        ("margin", c_int32),
        ("least", c_int32),
        ("most", c_int32),
        ("finished", c_uint32),
        ("reserved", c_uint32),
    )


class puzzles_dots_rating(ctypes.Structure):
    line: int
    margin: int
    least: int
    most: int
    _fields_ = (
        ("line", c_uint32),
        ("margin", c_int32),
        ("least", c_int32),
        ("most", c_int32),
    )


class puzzles_dots_verdict(ctypes.Structure):
    turn: int
    mistake: int
    line: int
    kind: int
    chance: int
    least: int
    most: int
    best: int
    best_kind: int
    best_chance: int
    best_least: int
    best_most: int
    _fields_ = (
        ("turn", c_uint32),
        ("mistake", c_uint32),
        ("line", c_uint32),
        ("kind", c_uint32),
        ("chance", c_uint32),
        ("least", c_int32),
        ("most", c_int32),
        ("best", c_uint32),
        ("best_kind", c_uint32),
        ("best_chance", c_uint32),
        ("best_least", c_int32),
        ("best_most", c_int32),
    )


# In the package, this is the compiled module, which has the library in it.
_bundled: str | None = None


def _open() -> ctypes.CDLL:
    # An installed library has its version in its name, and cargo's has none.
    systems = {"win32": ["puzzles.dll"], "darwin": ["libpuzzles.1.dylib", "libpuzzles.dylib"]}
    names = systems.get(sys.platform, ["libpuzzles.so.1", "libpuzzles.so"])
    beside = [os.path.join(os.path.dirname(os.path.abspath(__file__)), name) for name in names]
    failures = []
    for name in list(filter(os.path.exists, beside)) or names:
        try:
            return ctypes.CDLL(name)
        except OSError as failure:
            failures.append(str(failure))
    raise OSError("; ".join(failures))


def load(path: str | None = None) -> ctypes.CDLL:
    """Loads and declares the library: at `path`, else the package's own, else one beside this
    file, else the system's."""
    path = path or _bundled
    library = ctypes.CDLL(path) if path else _open()

    def declare(name: str, result: type, *parameters: type) -> None:
        function = getattr(library, name)
        function.restype, function.argtypes = result, parameters

    # fmt: off
    declare("puzzles_status_message", c_char_p, c_int32)
    declare("puzzles_version", c_uint32)
    declare("puzzles_sketch_grid_size", c_size_t, c_uint32, c_uint32, c_uint32)
    declare("puzzles_sketch_draw", c_int32, POINTER(c_char_p), c_size_t, c_uint32, c_uint32,
        c_uint32, c_void_p, c_size_t, POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_sketch_draw_text", c_int32, c_char_p, c_size_t, c_uint32, c_uint32, c_uint32,
        c_void_p, c_size_t, POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_sketch_read", c_int32, c_char_p, c_size_t, POINTER(puzzles_sketch_move),
        c_size_t, POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_sketch_step", c_int32, c_void_p, c_size_t, c_int32, c_uint32, c_uint32,
        c_uint32, POINTER(puzzles_sketch_pen), c_uint32, c_uint32, POINTER(puzzles_error))
    declare("puzzles_rps_score", c_int32, c_char_p, c_size_t, POINTER(puzzles_rps_scores),
        POINTER(puzzles_error))
    declare("puzzles_rps_play", c_int32, c_char, c_char, c_uint32, POINTER(puzzles_rps_round),
        POINTER(puzzles_error))
    declare("puzzles_dots_line_count", c_size_t, c_uint32, c_uint32)
    declare("puzzles_dots_line_at", c_uint32, c_uint32, c_uint32, c_uint32, c_uint32, c_uint32)
    declare("puzzles_dots_line_locate", c_int32, c_uint32, c_uint32, c_uint32,
        POINTER(puzzles_dots_location), POINTER(puzzles_error))
    declare("puzzles_dots_line_name", c_int32, c_uint32, c_uint32, c_uint32, c_char_p, c_size_t,
        POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_dots_read", c_int32, c_char_p, c_size_t, c_uint32, c_uint32, POINTER(c_uint32),
        c_size_t, POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_dots_play", c_int32, POINTER(c_uint32), c_size_t, c_uint32, c_uint32,
        POINTER(c_uint32), c_size_t, POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_dots_game_size", c_size_t, c_uint32, c_uint32)
    declare("puzzles_dots_game_init", c_int32, c_void_p, c_size_t, c_uint32, c_uint32, c_uint32,
        c_uint32, POINTER(puzzles_error))
    declare("puzzles_dots_game_preset", c_int32, c_void_p, POINTER(c_uint32), c_size_t,
        POINTER(puzzles_error))
    declare("puzzles_dots_game_arrange", c_int32, c_void_p, POINTER(c_uint32), c_size_t,
        POINTER(c_uint8), c_size_t, c_uint32, POINTER(puzzles_error))
    declare("puzzles_dots_game_move", c_int32, c_void_p, c_uint32, POINTER(puzzles_error))
    declare("puzzles_dots_game_undo", c_int32, c_void_p, POINTER(puzzles_error))
    declare("puzzles_dots_game_standing", c_int32, c_void_p, POINTER(puzzles_dots_standing),
        POINTER(puzzles_error))
    declare("puzzles_dots_game_settings", c_int32, c_void_p, POINTER(puzzles_dots_settings),
        POINTER(puzzles_error))
    declare("puzzles_dots_game_lines", c_int32, c_void_p, c_uint32, POINTER(c_uint32), c_size_t,
        POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_dots_game_owners", c_int32, c_void_p, POINTER(c_uint8), c_size_t,
        POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_dots_game_movers", c_int32, c_void_p, POINTER(c_uint8), c_size_t,
        POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_dots_game_boxes", c_int32, c_void_p, POINTER(puzzles_dots_box), c_size_t,
        POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_dots_game_write", c_int32, c_void_p, c_char_p, c_size_t, POINTER(c_size_t),
        POINTER(puzzles_error))
    declare("puzzles_dots_game_read", c_int32, c_char_p, c_size_t, c_void_p, c_size_t,
        POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_dots_search_size", c_size_t, c_uint32, c_uint32)
    declare("puzzles_dots_search_size_for", c_size_t, c_uint32, c_uint32,
        POINTER(puzzles_dots_options))
    declare("puzzles_dots_search", c_int32, c_void_p, POINTER(puzzles_dots_options), c_void_p,
        c_size_t, POINTER(puzzles_dots_choice), POINTER(puzzles_error))
    declare("puzzles_dots_engine_size", c_size_t, c_uint32, c_uint32, c_uint64)
    declare("puzzles_dots_engine_init", c_int32, c_void_p, c_size_t, c_uint32,
        POINTER(puzzles_error))
    declare("puzzles_dots_engine_think", c_int32, c_void_p, c_void_p, c_uint64,
        POINTER(puzzles_dots_thought), POINTER(puzzles_error))
    declare("puzzles_dots_engine_rate", c_int32, c_void_p, c_void_p, c_uint64,
        POINTER(puzzles_dots_thought), POINTER(puzzles_dots_rating), c_size_t, POINTER(c_size_t),
        POINTER(puzzles_error))
    declare("puzzles_dots_engine_chances", c_int32, c_void_p, POINTER(c_uint32), c_size_t,
        POINTER(c_size_t), POINTER(puzzles_error))
    declare("puzzles_dots_engine_review", c_int32, c_void_p, c_void_p, c_uint64, POINTER(c_uint32),
        POINTER(puzzles_dots_verdict), c_size_t, POINTER(c_size_t), POINTER(puzzles_error))
    # fmt: on
    return library
