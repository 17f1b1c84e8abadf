// A table is a game and your seat at it. The browser keeps the present one and the one before.

import { DotsGame, PuzzlesError } from "./library.js";

/**
 * @typedef {{ game: DotsGame, you: number }} Table
 * @typedef {{ table: Table, last?: Table, skill: string }} Kept
 */

const KEY = "libpuzzles.dots";
const MAX_SIDE = 26;

/** A tab has its own game. A new tab goes on with the latest of any. */
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/**
 * The game in a text, if the page can play it.
 * @param {string} text
 */
export function readGame(text) {
  const game = DotsGame.fromText(text);
  const { players, width, height } = game;
  if (players === 2 && Math.max(width, height) <= MAX_SIDE) return game;
  throw new PuzzlesError(
    `expected 2 players and up to ${MAX_SIDE} boxes a side, found ${players} on ${width}x${height}`,
  );
}

/** @param {Kept} kept */
export function keep({ table, last, skill }) {
  const plain = (/** @type {Table} */ { game, you }) => ({ game: game.toText(), you });
  const json = JSON.stringify({ table: plain(table), last: last && plain(last), skill });
  try {
    for (const store of STORES) window[store].setItem(KEY, json);
  } catch {
    // Where storage is forbidden or full, the game lasts as long as the page.
  }
}

/** @returns {Kept | undefined} */
export function recall() {
  /** @param {{ game: string, you: number }} plain */
  const tableOf = ({ game, you }) => ({ game: readGame(game), you: you ? 1 : 0 });
  try {
    const json = STORES.map((store) => window[store].getItem(KEY)).find(Boolean);
    const { table, last, skill } = JSON.parse(json ?? "");
    return { table: tableOf(table), last: last && tableOf(last), skill };
  } catch {
    return undefined;
  }
}
