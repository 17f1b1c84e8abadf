/** Generated from puzzles.h: its constants and structs, without their prefix. */

export const HEADER_VERSION = 66560;
export const OK = 0;
export const ERROR_NULL_POINTER = 1;
export const ERROR_BAD_ARGUMENT = 2;
export const ERROR_BUFFER_TOO_SMALL = 3;
export const ERROR_BAD_INPUT = 4;
export const ERROR_ILLEGAL_MOVE = 5;
export const SKETCH_MAX_SIDE = 32768;
export const GRID_TEXT = 0;
export const GRID_BYTES = 1;
export const GRID_BITS = 2;
export const SKETCH_NORTH = 0;
export const SKETCH_EAST = 1;
export const SKETCH_SOUTH = 2;
export const SKETCH_WEST = 3;
export const RPS_ROCK = 1;
export const RPS_PAPER = 2;
export const RPS_SCISSORS = 3;
export const RPS_LOSE = 0;
export const RPS_DRAW = 3;
export const RPS_WIN = 6;
export const DOTS_MAX_SIDE = 4096;
export const DOTS_HORIZONTAL = 0;
export const DOTS_VERTICAL = 1;
export const DOTS_MAX_PLAYERS = 8;
export const DOTS_RULES_STANDARD = 0;
export const DOTS_RULES_CHAIN = 1;
export const DOTS_LINES_DRAWN = 0;
export const DOTS_LINES_FREE = 1;
export const DOTS_LINES_PRESET = 2;
export const DOTS_LINES_MOVES = 3;
export const DOTS_LINES_SAFE = 4;
export const DOTS_LINES_CAPTURES = 5;
export const DOTS_NO_OWNER = 255;
export const DOTS_SEARCH_MAX_SIDE = 64;
export const DOTS_DEFAULT_NODES = 100000;
export const DOTS_LEVEL_BEST = 0;
export const DOTS_LEVEL_CAREFUL = 1;
export const DOTS_LEVEL_RANDOM = 2;
export const DOTS_LEVEL_SKILL = 100;
export const DOTS_MAX_SKILL = 10;
export const DOTS_NOT_JUDGED = 65535;
export const DOTS_MISTAKE_NONE = 0;
export const DOTS_MISTAKE_GUESSED = 1;
export const DOTS_MISTAKE_PROVEN = 2;
export const DOTS_MOVE_SAFE = 0;
export const DOTS_MOVE_CAPTURE = 1;
export const DOTS_MOVE_DOUBLE_DEAL = 2;
export const DOTS_MOVE_DECLINE = 3;
export const DOTS_MOVE_SACRIFICE = 4;
export const DOTS_MOVE_LOONY = 5;

export const error = {
  fields: {
    index: { offset: 0, type: "uint64" },
    line: { offset: 8, type: "uint64" },
    column: { offset: 16, type: "uint64" },
    message: { offset: 24, type: "char", length: 168 },
  },
  size: 192,
} as const;

export const sketchMove = {
  fields: {
    offset: { offset: 0, type: "uint64" },
    length: { offset: 8, type: "uint64" },
    direction: { offset: 16, type: "uint32" },
    distance: { offset: 20, type: "uint32" },
  },
  size: 24,
} as const;

export const sketchPen = {
  fields: {
    x: { offset: 0, type: "uint32" },
    y: { offset: 4, type: "uint32" },
  },
  size: 8,
} as const;

export const rpsScores = {
  fields: {
    rounds: { offset: 0, type: "uint64" },
    part1: { offset: 8, type: "uint64" },
    part2: { offset: 16, type: "uint64" },
  },
  size: 24,
} as const;

export const rpsRound = {
  fields: {
    shape: { offset: 0, type: "uint32" },
    outcome: { offset: 4, type: "uint32" },
    points: { offset: 8, type: "uint32" },
  },
  size: 12,
} as const;

export const dotsLocation = {
  fields: {
    row: { offset: 0, type: "uint32" },
    column: { offset: 4, type: "uint32" },
    orientation: { offset: 8, type: "uint32" },
  },
  size: 12,
} as const;

export const dotsStanding = {
  fields: {
    player: { offset: 0, type: "uint32" },
    linesLeft: { offset: 4, type: "uint32" },
    scores: { offset: 8, type: "uint32", length: 8 },
  },
  size: 40,
} as const;

export const dotsSettings = {
  fields: {
    width: { offset: 0, type: "uint32" },
    height: { offset: 4, type: "uint32" },
    players: { offset: 8, type: "uint32" },
    rules: { offset: 12, type: "uint32" },
  },
  size: 16,
} as const;

export const dotsBox = {
  fields: {
    sides: { offset: 0, type: "uint32" },
    chain: { offset: 4, type: "uint32" },
    length: { offset: 8, type: "uint32" },
    isLoop: { offset: 12, type: "uint32" },
  },
  size: 16,
} as const;

export const dotsOptions = {
  fields: {
    maxNodes: { offset: 0, type: "uint64" },
    level: { offset: 8, type: "uint32" },
    seed: { offset: 12, type: "uint32" },
  },
  size: 16,
} as const;

export const dotsChoice = {
  fields: {
    nodes: { offset: 0, type: "uint64" },
    line: { offset: 8, type: "uint32" },
    margin: { offset: 12, type: "int32" },
    proven: { offset: 16, type: "uint32" },
    reserved: { offset: 20, type: "uint32" },
  },
  size: 24,
} as const;

export const dotsThought = {
  fields: {
    nodes: { offset: 0, type: "uint64" },
    line: { offset: 8, type: "uint32" },
    margin: { offset: 12, type: "int32" },
    least: { offset: 16, type: "int32" },
    most: { offset: 20, type: "int32" },
    finished: { offset: 24, type: "uint32" },
    reserved: { offset: 28, type: "uint32" },
  },
  size: 32,
} as const;

export const dotsRating = {
  fields: {
    line: { offset: 0, type: "uint32" },
    margin: { offset: 4, type: "int32" },
    least: { offset: 8, type: "int32" },
    most: { offset: 12, type: "int32" },
  },
  size: 16,
} as const;

export const dotsVerdict = {
  fields: {
    turn: { offset: 0, type: "uint32" },
    mistake: { offset: 4, type: "uint32" },
    line: { offset: 8, type: "uint32" },
    kind: { offset: 12, type: "uint32" },
    chance: { offset: 16, type: "uint32" },
    least: { offset: 20, type: "int32" },
    most: { offset: 24, type: "int32" },
    best: { offset: 28, type: "uint32" },
    bestKind: { offset: 32, type: "uint32" },
    bestChance: { offset: 36, type: "uint32" },
    bestLeast: { offset: 40, type: "int32" },
    bestMost: { offset: 44, type: "int32" },
  },
  size: 48,
} as const;
