{ All of puzzles.h, for Free Pascal. Copy this file; the header's comments are its manual.

  Generated from puzzles.h. SPDX-License-Identifier: MIT OR Apache-2.0 }
unit puzzles;

{$IFDEF FPC}{$MODE DELPHI}{$PACKRECORDS C}{$ENDIF}

interface

const
  PuzzlesLibrary = {$IFDEF MSWINDOWS}'puzzles.dll'{$ELSE}'puzzles'{$ENDIF};

  PUZZLES_HEADER_VERSION = 66560;
  PUZZLES_OK = 0;
  PUZZLES_ERROR_NULL_POINTER = 1;
  PUZZLES_ERROR_BAD_ARGUMENT = 2;
  PUZZLES_ERROR_BUFFER_TOO_SMALL = 3;
  PUZZLES_ERROR_BAD_INPUT = 4;
  PUZZLES_ERROR_ILLEGAL_MOVE = 5;
  PUZZLES_SKETCH_MAX_SIDE = 32768;
  PUZZLES_GRID_TEXT = 0;
  PUZZLES_GRID_BYTES = 1;
  PUZZLES_GRID_BITS = 2;
  PUZZLES_SKETCH_NORTH = 0;
  PUZZLES_SKETCH_EAST = 1;
  PUZZLES_SKETCH_SOUTH = 2;
  PUZZLES_SKETCH_WEST = 3;
  PUZZLES_RPS_ROCK = 1;
  PUZZLES_RPS_PAPER = 2;
  PUZZLES_RPS_SCISSORS = 3;
  PUZZLES_RPS_LOSE = 0;
  PUZZLES_RPS_DRAW = 3;
  PUZZLES_RPS_WIN = 6;
  PUZZLES_DOTS_MAX_SIDE = 4096;
  PUZZLES_DOTS_HORIZONTAL = 0;
  PUZZLES_DOTS_VERTICAL = 1;
  PUZZLES_DOTS_MAX_PLAYERS = 8;
  PUZZLES_DOTS_RULES_STANDARD = 0;
  PUZZLES_DOTS_RULES_CHAIN = 1;
  PUZZLES_DOTS_LINES_DRAWN = 0;
  PUZZLES_DOTS_LINES_FREE = 1;
  PUZZLES_DOTS_LINES_PRESET = 2;
  PUZZLES_DOTS_LINES_MOVES = 3;
  PUZZLES_DOTS_LINES_SAFE = 4;
  PUZZLES_DOTS_LINES_CAPTURES = 5;
  PUZZLES_DOTS_NO_OWNER = 255;
  PUZZLES_DOTS_SEARCH_MAX_SIDE = 64;
  PUZZLES_DOTS_DEFAULT_NODES = 100000;
  PUZZLES_DOTS_LEVEL_BEST = 0;
  PUZZLES_DOTS_LEVEL_CAREFUL = 1;
  PUZZLES_DOTS_LEVEL_RANDOM = 2;
  PUZZLES_DOTS_LEVEL_SKILL = 100;
  PUZZLES_DOTS_MAX_SKILL = 10;
  PUZZLES_DOTS_NOT_JUDGED = 65535;
  PUZZLES_DOTS_MISTAKE_NONE = 0;
  PUZZLES_DOTS_MISTAKE_GUESSED = 1;
  PUZZLES_DOTS_MISTAKE_PROVEN = 2;
  PUZZLES_DOTS_MOVE_SAFE = 0;
  PUZZLES_DOTS_MOVE_CAPTURE = 1;
  PUZZLES_DOTS_MOVE_DOUBLE_DEAL = 2;
  PUZZLES_DOTS_MOVE_DECLINE = 3;
  PUZZLES_DOTS_MOVE_SACRIFICE = 4;
  PUZZLES_DOTS_MOVE_LOONY = 5;

type
  size_t = {$IFDEF FPC}SizeUInt{$ELSE}{$IFDEF WIN64}UInt64{$ELSE}Cardinal{$ENDIF}{$ENDIF};
  Psize_t = ^size_t;
  puzzles_status = Integer;
  Ppuzzles_dots_game = Pointer;
  Ppuzzles_dots_engine = Pointer;

  Ppuzzles_error = ^puzzles_error;
  puzzles_error = record
    index: UInt64;
    line: UInt64;
    column: UInt64;
    message: array[0..167] of AnsiChar;
  end;

  Ppuzzles_sketch_move = ^puzzles_sketch_move;
  puzzles_sketch_move = record
    offset: UInt64;
    length: UInt64;
    direction: Cardinal;
    distance: Cardinal;
  end;

  Ppuzzles_sketch_pen = ^puzzles_sketch_pen;
  puzzles_sketch_pen = record
    x: Cardinal;
    y: Cardinal;
  end;

  Ppuzzles_rps_scores = ^puzzles_rps_scores;
  puzzles_rps_scores = record
    rounds: UInt64;
    part1: UInt64;
    part2: UInt64;
  end;

  Ppuzzles_rps_round = ^puzzles_rps_round;
  puzzles_rps_round = record
    shape: Cardinal;
    outcome: Cardinal;
    points: Cardinal;
  end;

  Ppuzzles_dots_location = ^puzzles_dots_location;
  puzzles_dots_location = record
    row: Cardinal;
    column: Cardinal;
    orientation: Cardinal;
  end;

  Ppuzzles_dots_standing = ^puzzles_dots_standing;
  puzzles_dots_standing = record
    player: Cardinal;
    lines_left: Cardinal;
    scores: array[0..7] of Cardinal;
  end;

  Ppuzzles_dots_settings = ^puzzles_dots_settings;
  puzzles_dots_settings = record
    width: Cardinal;
    height: Cardinal;
    players: Cardinal;
    rules: Cardinal;
  end;

  Ppuzzles_dots_box = ^puzzles_dots_box;
  puzzles_dots_box = record
    sides: Cardinal;
    chain: Cardinal;
    length: Cardinal;
    is_loop: Cardinal;
  end;

  Ppuzzles_dots_options = ^puzzles_dots_options;
  puzzles_dots_options = record
    max_nodes: UInt64;
    level: Cardinal;
    seed: Cardinal;
  end;

  Ppuzzles_dots_choice = ^puzzles_dots_choice;
  puzzles_dots_choice = record
    nodes: UInt64;
    line: Cardinal;
    margin: Integer;
    proven: Cardinal;
    reserved: Cardinal;
  end;

  Ppuzzles_dots_thought = ^puzzles_dots_thought;
  puzzles_dots_thought = record
    nodes: UInt64;
    line: Cardinal;
    margin: Integer;
    least: Integer;
    most: Integer;
    finished: Cardinal;
    reserved: Cardinal;
  end;

  Ppuzzles_dots_rating = ^puzzles_dots_rating;
  puzzles_dots_rating = record
    line: Cardinal;
    margin: Integer;
    least: Integer;
    most: Integer;
  end;

  Ppuzzles_dots_verdict = ^puzzles_dots_verdict;
  puzzles_dots_verdict = record
    turn: Cardinal;
    mistake: Cardinal;
    line: Cardinal;
    kind: Cardinal;
    chance: Cardinal;
    least: Integer;
    most: Integer;
    best: Cardinal;
    best_kind: Cardinal;
    best_chance: Cardinal;
    best_least: Integer;
    best_most: Integer;
  end;

function puzzles_status_message(status: puzzles_status): PAnsiChar;
    cdecl; external PuzzlesLibrary;

function puzzles_version(): Cardinal;
    cdecl; external PuzzlesLibrary;

function puzzles_sketch_grid_size(width: Cardinal; height: Cardinal; format: Cardinal): size_t;
    cdecl; external PuzzlesLibrary;

function puzzles_sketch_draw(moves: PPAnsiChar; move_count: size_t; width: Cardinal;
    height: Cardinal; format: Cardinal; grid: Pointer; grid_cap: size_t; grid_len: Psize_t;
    error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_sketch_draw_text(text: PAnsiChar; text_len: size_t; width: Cardinal;
    height: Cardinal; format: Cardinal; grid: Pointer; grid_cap: size_t; grid_len: Psize_t;
    error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_sketch_read(text: PAnsiChar; text_len: size_t; moves: Ppuzzles_sketch_move;
    moves_cap: size_t; moves_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_sketch_step(pixels: Pointer; pixels_cap: size_t; stride: Integer; width: Cardinal;
    height: Cardinal; format: Cardinal; pen: Ppuzzles_sketch_pen; direction: Cardinal;
    distance: Cardinal; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_rps_score(text: PAnsiChar; text_len: size_t; scores: Ppuzzles_rps_scores;
    error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_rps_play(opponent: AnsiChar; response: AnsiChar; part: Cardinal;
    round: Ppuzzles_rps_round; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_line_count(width: Cardinal; height: Cardinal): size_t;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_line_at(width: Cardinal; height: Cardinal; row: Cardinal; column: Cardinal;
    orientation: Cardinal): Cardinal;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_line_locate(width: Cardinal; height: Cardinal; line: Cardinal;
    location: Ppuzzles_dots_location; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_line_name(width: Cardinal; height: Cardinal; line: Cardinal; name: PAnsiChar;
    name_cap: size_t; name_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_read(text: PAnsiChar; text_len: size_t; width: Cardinal; height: Cardinal;
    lines: PCardinal; lines_cap: size_t; lines_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_play(lines: PCardinal; line_count: size_t; width: Cardinal; height: Cardinal;
    result_: PCardinal; result_cap: size_t; result_len: Psize_t;
    error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_size(width: Cardinal; height: Cardinal): size_t;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_init(game: Ppuzzles_dots_game; game_cap: size_t; width: Cardinal;
    height: Cardinal; players: Cardinal; rules: Cardinal; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_preset(game: Ppuzzles_dots_game; lines: PCardinal; line_count: size_t;
    error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_arrange(game: Ppuzzles_dots_game; lines: PCardinal; line_count: size_t;
    owners: PByte; owner_count: size_t; player: Cardinal; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_move(game: Ppuzzles_dots_game; line: Cardinal;
    error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_undo(game: Ppuzzles_dots_game; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_standing(game: Ppuzzles_dots_game; standing: Ppuzzles_dots_standing;
    error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_settings(game: Ppuzzles_dots_game; settings: Ppuzzles_dots_settings;
    error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_lines(game: Ppuzzles_dots_game; listing: Cardinal; lines: PCardinal;
    lines_cap: size_t; lines_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_owners(game: Ppuzzles_dots_game; owners: PByte; owners_cap: size_t;
    owners_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_movers(game: Ppuzzles_dots_game; movers: PByte; movers_cap: size_t;
    movers_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_boxes(game: Ppuzzles_dots_game; boxes: Ppuzzles_dots_box;
    boxes_cap: size_t; boxes_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_write(game: Ppuzzles_dots_game; text: PAnsiChar; text_cap: size_t;
    text_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_game_read(text: PAnsiChar; text_len: size_t; game: Ppuzzles_dots_game;
    game_cap: size_t; game_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_search_size(width: Cardinal; height: Cardinal): size_t;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_search_size_for(width: Cardinal; height: Cardinal;
    options: Ppuzzles_dots_options): size_t;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_search(game: Ppuzzles_dots_game; options: Ppuzzles_dots_options;
    workspace: Pointer; workspace_cap: size_t; choice: Ppuzzles_dots_choice;
    error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_engine_size(width: Cardinal; height: Cardinal; nodes: UInt64): size_t;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_engine_init(engine: Ppuzzles_dots_engine; engine_cap: size_t; seed: Cardinal;
    error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_engine_think(engine: Ppuzzles_dots_engine; game: Ppuzzles_dots_game;
    max_nodes: UInt64; thought: Ppuzzles_dots_thought; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_engine_rate(engine: Ppuzzles_dots_engine; game: Ppuzzles_dots_game;
    max_nodes: UInt64; thought: Ppuzzles_dots_thought; ratings: Ppuzzles_dots_rating;
    ratings_cap: size_t; ratings_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_engine_chances(engine: Ppuzzles_dots_engine; chances: PCardinal;
    chances_cap: size_t; chances_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

function puzzles_dots_engine_review(engine: Ppuzzles_dots_engine; game: Ppuzzles_dots_game;
    max_nodes: UInt64; finished: PCardinal; verdicts: Ppuzzles_dots_verdict; verdicts_cap: size_t;
    verdicts_len: Psize_t; error: Ppuzzles_error): puzzles_status;
    cdecl; external PuzzlesLibrary;

implementation

{$IFDEF UNIX}{$LINKLIB c}{$ENDIF}

end.
