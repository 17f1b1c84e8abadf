// Thinks in slices, with a pause after each, so that the page never freezes.

import { DotsEngine, maxSkill } from "./library.js";

/** @import { DotsGame } from "./library.js" */
/** @import { Pause } from "./page.js" */

const SLICE_MS = 8;

const engine = new DotsEngine();

/** @param {DotsGame} game @param {number} milliseconds @param {Pause} pause */
export async function think(game, milliseconds, pause) {
  for (let spent = SLICE_MS; ; spent += SLICE_MS) {
    const thought = engine.think(game, { milliseconds: SLICE_MS });
    if (thought.finished || spent >= milliseconds) return thought;
    await pause();
  }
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

/**
 * A player's lead at the end, if the mover gets `margin` from here on.
 * @param {DotsGame} game @param {number} player @param {number} margin
 */
export function finalLead(game, player, margin) {
  return (
    game.scores[player] - game.scores[1 - player] + (game.player === player ? margin : -margin)
  );
}
