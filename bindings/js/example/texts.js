// Games that come from elsewhere or go there: as a text, or as a link that holds one.

import { DotsGame, PuzzlesError } from "./library.js";

/** @typedef {{ game: DotsGame, at: number }} Place A game, and how many of its moves are shown. */

const MAX_SIDE = 26;
const MAX_SIZE = DotsGame.sizeOf(`dots ${MAX_SIDE}x${MAX_SIDE}`);

/** @param {string} found */
const unfit = (found) =>
  new PuzzlesError(`expected 2 players and up to ${MAX_SIDE} boxes a side, found ${found}`);

/**
 * The game in a text, if the page can play it.
 * @param {import("./library.js").Text} text
 */
export function readGame(text) {
  if (DotsGame.sizeOf(text) > MAX_SIZE) throw unfit("a larger board");
  const game = DotsGame.fromText(text);
  const { players, width, height } = game;
  if (players === 2 && Math.max(width, height) <= MAX_SIDE) return game;
  throw unfit(`${players} on ${width}x${height}`);
}

/**
 * A link has its fields after the #, so no server ever sees them. In a text, a # starts a comment.
 * @param {string} textOrLink
 */
const fieldsOf = (textOrLink) =>
  new URLSearchParams(/^[^\s#]*#(game=.*)$/.exec(textOrLink.trim())?.[1]);

/** @param {string} textOrLink */
export const textIn = (textOrLink) => fieldsOf(textOrLink).get("game") ?? textOrLink;

/** @param {DotsGame} game @returns {Place} */
export const endOf = (game) => ({ game, at: game.moves.length });

/** @param {string} textOrLink @returns {Place} */
export function readPlace(textOrLink) {
  const end = endOf(readGame(textIn(textOrLink)));
  const at = fieldsOf(textOrLink).get("at");
  if (at === null) return end;
  if (/^\d+$/.test(at) && Number(at) <= end.at) return { ...end, at: Number(at) };
  throw new PuzzlesError(`at: expected a number of moves from 0 to ${end.at}`);
}

/** @param {Place} place */
export function linkTo({ game, at }) {
  const fields = new URLSearchParams({ game: game.toText().trim().replaceAll("\n", " ") });
  if (at < game.moves.length) fields.set("at", String(at));
  return new URL(`#${fields}`, location.href).href;
}
