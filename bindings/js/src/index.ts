/** Three small games: a pen that toggles cells, rock paper scissors, and dots and boxes. */

import { HEADER_VERSION } from "./header.js";

export { PuzzlesError, type Status } from "./checks.js";
export {
  lineAt,
  lineCount,
  lineName,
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
export type { Kind, Mistake, Review, Verdict } from "./review.js";
export { playRound, scoreGuide, type Round, type Scores } from "./rps.js";
export { maxSkill, type Choice, type Level, type SearchOptions } from "./search.js";
export { draw, Pen, readMoves, type Direction, type Move } from "./sketch.js";
export type { Text } from "./text.js";

/** The library's version, such as "1.4.0". */
export const version: string = [16, 8, 0].map((by) => (HEADER_VERSION >> by) & 255).join(".");
