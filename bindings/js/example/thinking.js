// Thinks in slices, with a pause before each, so that the page never freezes.

import { DotsEngine, maxSkill } from "./library.js";
import { outlookOf } from "./outlook.js";
import { arranged } from "./variations.js";

/**
 * @import { DotsGame } from "./library.js"
 * @import { Outlook } from "./outlook.js"
 * @import { Pause } from "./page.js"
 * @typedef {{ best: number, outlook: Outlook, lines: Map<number, Outlook>, finished: boolean }} Ratings
 */

const SLICE = { milliseconds: 8 };

/** Each remembers one task, so that none makes another start afresh. */
const [engine, reviewer, namer] = [
  new DotsEngine(),
  new DotsEngine(),
  new DotsEngine({ nodes: 1 }),
];

/**
 * @template {{ finished: boolean }} Thought
 * @param {() => Thought} slice
 * @param {number} milliseconds @param {Pause} pause
 */
async function inSlices(slice, milliseconds, pause) {
  for (let spent = SLICE.milliseconds; ; spent += SLICE.milliseconds) {
    await pause();
    const thought = slice();
    if (thought.finished || spent >= milliseconds) return thought;
  }
}

/** @param {DotsGame} game @param {number} milliseconds @param {Pause} pause */
export const think = (game, milliseconds, pause) =>
  inSlices(() => engine.think(game, SLICE), milliseconds, pause);

/** @param {DotsGame} game @param {number} milliseconds @param {Pause} pause */
export const review = (game, milliseconds, pause) =>
  inSlices(() => reviewer.review(game, SLICE), milliseconds, pause);

/** What a line would do. @param {DotsGame} position @param {number} line */
export function kindOf(position, line) {
  const game = arranged(position, position.player);
  game.move(line);
  return namer.review(game, { maxNodes: 1 }).verdicts[0].kind;
}

/**
 * Judges a position, and each line that can be judged.
 * @param {DotsGame} game @param {number} milliseconds @param {Pause} pause
 * @returns {Promise<Ratings>}
 */
export async function rate(game, milliseconds, pause) {
  const thought = await inSlices(() => engine.rate(game, SLICE), milliseconds, pause);
  const { line: best, ratings, finished } = thought;
  const [chances, standing] = [engine.chances(), { player: game.player, scores: game.scores }];
  const lines = new Map();
  ratings.forEach((rating, at) => {
    if (chances[at] !== null) lines.set(rating.line, outlookOf(standing, rating, chances[at]));
  });
  const guess = lines.get(best)?.guess ?? null;
  return { best, outlook: { ...outlookOf(standing, thought), guess }, lines, finished };
}

/**
 * The top skill is the engine. A lower one needs no more than a slice.
 * @param {DotsGame} game @param {number} skill @param {Pause} pause
 */
export async function choose(game, skill, pause) {
  if (skill === maxSkill)
    return (await think(game, game.captures.length > 0 ? 200 : 400, pause)).line;
  return game.search({ skill, maxNodes: 40_000 }).line;
}
