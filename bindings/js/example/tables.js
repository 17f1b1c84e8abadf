// A table is a game with your seat and the computer's skill. It is kept once you draw a line there.
//
// Undo drops only what was drawn since this tab sat down. The game that the tab found may be another
// tab's, so it stays as a table of its own once this one parts from it.

import { maxSkill } from "./library.js";
import { Shelf, startsWith } from "./shelf.js";
import { everyTab, thisTab } from "./storage.js";
import { readGame } from "./texts.js";

/**
 * @typedef {object} Table
 * @property {import("./library.js").DotsGame} game
 * @property {number} you
 * @property {number} skill
 * @property {string} [key] Where it is kept, if it is.
 * @property {Table} [found] The kept table that it goes on from.
 *
 * @typedef {{ game: string, you: number, skill?: number | string, key?: string }} Plain
 */

export const FIRST_SKILL = 4;

const OPEN = "libpuzzles.open";
const VERSION_1 = "libpuzzles.dots";

/** @param {Plain} plain @returns {Table} */
const tableOf = ({ game, you, skill, key }) => ({
  game: readGame(game),
  you: you ? 1 : 0,
  skill: Math.max(1, Math.min(Math.trunc(Number(skill)) || FIRST_SKILL, maxSkill)),
  key,
});

/** @param {Table} table @returns {Plain} */
const plainOf = ({ game, you, skill }) => ({ game: game.toText(), you, skill });

export const tables = new Shelf("libpuzzles.table.", tableOf);

/** Whether a table has all of an earlier one. @param {Table} table @param {Table} earlier */
function continues({ game, you, skill }, earlier) {
  const [moves, made] = [game.moves, earlier.game.moves];
  if (you !== earlier.you || skill !== earlier.skill || !startsWith(moves, made)) return false;
  const past = game.copy();
  moves.slice(made.length).forEach(() => past.undo());
  return past.equals(earlier.game);
}

/** A kept table, to play at. @param {Table} found @returns {Table} */
export const reopen = (found) => ({ ...found, game: found.game.copy(), found });

/** Makes it the table that a reload comes back to. @param {Table} table */
export const stayAt = (table) => thisTab.write(OPEN, { ...plainOf(table), key: table.key });

/** Stores a table after a line or an undo. @param {Table} table @param {boolean} isWorthKeeping */
export function save(table, isWorthKeeping) {
  const { found } = table;
  if (found && !continues(table, found)) {
    if (table.key === found.key) table.key = undefined;
    else tables.put(plainOf(found));
    table.found = undefined;
  }
  if (!isWorthKeeping) tables.remove(table.key);
  table.key = isWorthKeeping ? tables.put(plainOf(table), table.key) : undefined;
  stayAt(table);
}

/** Version 1 had two tables under one key, in each of the stores. The tab's own comes last. */
function migrate() {
  for (const store of [everyTab, thisTab]) {
    const old = store.read(
      VERSION_1,
      (/** @type {{ table: Plain, last?: Plain, skill: string }} */ { table, last, skill }) =>
        (last ? [last, table] : [table]).map((it) => tableOf({ ...it, skill })),
    );
    for (const table of old ?? []) {
      const same = tables.all().find((it) => it.you === table.you && it.game.equals(table.game));
      tables.put(plainOf(table), same?.key);
    }
    if (!old) continue;
    thisTab.remove(OPEN);
    if (!everyTab.hasRefused) store.remove(VERSION_1);
  }
}

/**
 * The table that this tab was at, with whatever another has added to it, or else the latest.
 * @returns {Table | undefined}
 */
export function recall() {
  migrate();
  const all = tables.all();
  // Version 2 stored the key alone.
  const own = thisTab.read(OPEN, (/** @type {Plain | string} */ open) =>
    typeof open === "string" ? all.find((it) => it.key === open) : tableOf(open),
  );
  if (!own) return all[0] && reopen(all[0]);
  if (!own.key) return own;
  const kept = all.find((it) => it.key === own.key) ?? all.find((it) => continues(it, own));
  return reopen(kept ?? { ...own, key: tables.put(plainOf(own)) });
}
