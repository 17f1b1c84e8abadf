/** Three small games: a pen that toggles cells, rock paper scissors, and dots and boxes. */

export { PuzzlesError, type Status } from "./checks.js";
export {
  lineAt,
  lineCount,
  locate,
  play,
  readLines,
  type Location,
  type Orientation,
} from "./dots.js";
export {
  DotsEngine,
  type EngineOptions,
  type Rating,
  type ThinkOptions,
  type Thought,
} from "./engine.js";
export { DotsGame, type Box, type GameOptions, type Rules, type SavedGame } from "./game.js";
export { playRound, scoreGuide, type Round, type Scores } from "./rps.js";
export { maxSkill, type Choice, type Level, type SearchOptions } from "./search.js";
export { draw, Pen, readMoves, type Direction, type Move } from "./sketch.js";
export type { Text } from "./text.js";
export { version } from "./wasm.js";
