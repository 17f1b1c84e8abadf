// Thinks in slices, with a pause before each, so that the page never freezes.

import { DotsEngine, maxSkill } from "./library.js";
import { outlookOf } from "./outlook.js";

/**
 * @import { DotsGame } from "./library.js"
 * @import { Outlook } from "./outlook.js"
 * @import { Pause } from "./page.js"
 * @typedef {{ best: number, outlook: Outlook, lines: Map<number, Outlook>, finished: boolean }} Verdict
 */

const SLICE_MS = 8;

const engine = new DotsEngine();

/**
 * @param {"think" | "rate"} task
 * @param {DotsGame} game @param {number} milliseconds @param {Pause} pause
 */
async function inSlices(task, game, milliseconds, pause) {
  for (let spent = SLICE_MS; ; spent += SLICE_MS) {
    await pause();
    const thought = engine[task](game, { milliseconds: SLICE_MS });
    if (thought.finished || spent >= milliseconds) return thought;
  }
}

/** @param {DotsGame} game @param {number} milliseconds @param {Pause} pause */
export const think = (game, milliseconds, pause) => inSlices("think", game, milliseconds, pause);

/**
 * Judges a position, and each line that can be judged.
 * @param {DotsGame} game @param {number} milliseconds @param {Pause} pause
 * @returns {Promise<Verdict>}
 */
export async function rate(game, milliseconds, pause) {
  const thought = await inSlices("rate", game, milliseconds, pause);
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
