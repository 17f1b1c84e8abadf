// The lines that you try in a study. Each variation is kept by itself, and a problem is one too.

import { DotsGame } from "./library.js";
import { Shelf, startsWith } from "./shelf.js";
import { readGame } from "./texts.js";

/**
 * @typedef {object} Variation
 * @property {DotsGame} game
 * @property {number} at How many of the game's moves come before it.
 * @property {number[]} steps Each is a line, or SWAP.
 *
 * @typedef {{ game: string, at: number, steps: number[] }} Plain
 */

/** The step that gives the turn to the other side, so that any position can be entered. */
export const SWAP = 0;

/** The same lines and boxes, with no past. @param {DotsGame} position @param {number} player */
export function arranged({ width, height, rules, drawnLines, owners }, player) {
  const position = new DotsGame(width, height, { rules });
  position.arrange(drawnLines, owners, player);
  return position;
}

/** @param {Variation} variation */
export function positionOf({ game, at, steps }) {
  let position = game.copy();
  game.moves.slice(at).forEach(() => position.undo());
  for (const step of steps) {
    if (step === SWAP) position = arranged(position, 1 - position.player);
    else position.move(step);
  }
  return position;
}

/** Throws if it cannot be played. @param {Plain} plain */
export function variationOf({ game, at, steps }) {
  const variation = { game: readGame(game), at, steps };
  if (!(at in [...variation.game.moves, "end"])) throw new RangeError(`no move ${at}`);
  return { ...variation, text: game, end: positionOf(variation) };
}

/** @param {number[]} steps */
const hasLine = (steps) => steps.some((it) => it !== SWAP);

export const variations = new Shelf("libpuzzles.variation.", (/** @type {Plain} */ plain) => {
  if (!hasLine(plain.steps)) throw new RangeError("no line");
  return variationOf(plain);
});

/** The latest is first. @param {DotsGame} game */
export function variationsIn(game) {
  const text = game.toText();
  return variations.all().filter((it) => it.text === text);
}

/** The kept variations that come to the end of this one. @param {Variation} variation */
export const variationsThrough = ({ game, at, steps }) =>
  variationsIn(game).filter((it) => it.at === at && startsWith(it.steps, steps));

/** It takes the place of one that it goes on from. @param {Variation} variation */
export function keepVariation(variation) {
  const { game, at, steps } = variation;
  if (!hasLine(steps) || variationsThrough(variation).length > 0) return;
  const shorter = variationsIn(game).find((it) => it.at === at && startsWith(steps, it.steps));
  variations.put({ game: game.toText(), at, steps }, shorter?.key);
}
