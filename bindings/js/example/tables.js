// A table is a game with your seat and the computer's skill. The browser keeps each by itself.
//
// No stored table is ever written over: a change goes under a new key, and then the old key goes.
// So two tabs that part ways in one game leave two tables, and need not know of each other.

import { maxSkill } from "./library.js";
import { everyTab, thisTab } from "./storage.js";
import { readGame } from "./texts.js";

/**
 * @typedef {object} Table
 * @property {import("./library.js").DotsGame} game
 * @property {number} you
 * @property {number} skill
 * @property {string} [key] Where it was last stored, if it was.
 * @property {number} [changed] When that was.
 *
 * @typedef {{ game: string, you: number, skill?: number | string }} Plain
 */

export const FIRST_SKILL = 4;

const PREFIX = "libpuzzles.table.";
const OPEN = "libpuzzles.open";
const VERSION_1 = "libpuzzles.dots";

let lastChange = 0;

/** @param {Plain} plain @returns {Table} */
const tableOf = ({ game, you, skill }) => ({
  game: readGame(game),
  you: you ? 1 : 0,
  skill: Math.max(1, Math.min(Math.trunc(Number(skill)) || FIRST_SKILL, maxSkill)),
});

/** The latest is first. @returns {Required<Table>[]} */
export function allTables() {
  const read = (/** @type {string} */ key) =>
    everyTab.read(key, (/** @type {Plain & { changed: number }} */ plain) => ({
      ...tableOf(plain),
      key,
      changed: new Date(plain.changed).getTime() || 0,
    }));
  const keys = everyTab.keys().filter((key) => key.startsWith(PREFIX));
  return keys.flatMap((key) => read(key) ?? []).sort((one, other) => other.changed - one.changed);
}

/** Makes it the table that a reload comes back to. @param {Table} table */
export const stayAt = ({ key = "" }) => thisTab.write(OPEN, key);

/** Stores a table that this tab has changed. @param {Table} table */
export function keep(table) {
  const { game, you, skill, key: old = "" } = table;
  table.key = PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  table.changed = lastChange = Math.max(Date.now(), lastChange + 1);
  if (everyTab.write(table.key, { game: game.toText(), you, skill, changed: table.changed }))
    everyTab.remove(old);
  else everyTab.giveUp(old);
  stayAt(table);
}

/** @param {Table} table */
export const forget = ({ key = "" }) => everyTab.remove(key);

/** Version 1 had two tables under one key, in each of the stores. The tab's own comes last. */
function migrate() {
  for (const store of [everyTab, thisTab]) {
    const tables = store.read(
      VERSION_1,
      (/** @type {{ table: Plain, last?: Plain, skill: string }} */ { table, last, skill }) =>
        (last ? [last, table] : [table]).map((it) => tableOf({ ...it, skill })),
    );
    for (const table of tables ?? []) {
      const same = allTables().find((it) => it.you === table.you && it.game.equals(table.game));
      keep({ ...table, key: same?.key });
    }
    if (tables && !everyTab.hasRefused) store.remove(VERSION_1);
  }
}

/** The table that this tab was at, or else the latest of any tab. @returns {Table | undefined} */
export function recall() {
  migrate();
  const [tables, key] = [allTables(), thisTab.read(OPEN, String)];
  return tables.find((it) => it.key === key) ?? tables[0];
}
