// The choices for the next game. They start from those of a game that is opened.

import { DotsGame, maxSkill } from "./library.js";
import { element } from "./page.js";
import { sizeOf } from "./words.js";

/** @import { Table } from "./tables.js" */

export const [size, rules, first, skill] = ["size", "rules", "first", "skill"].map((id) =>
  element(id, HTMLSelectElement),
);
for (let side = 2; side <= 10; side++) size.add(new Option(`${side} × ${side}`, String(side)));
for (let level = 1; level <= maxSkill; level++) skill.add(new Option(String(level)));

/** Stands for the size of a game that came from elsewhere. */
const otherSize = size.appendChild(Object.assign(new Option(), { hidden: true }));

/** @param {DotsGame} game */
export function followGame(game) {
  Object.assign(otherSize, { text: sizeOf(game), value: `${game.width}x${game.height}` });
  size.value = game.width === game.height ? String(game.width) : "";
  size.value ||= otherSize.value;
  rules.value = game.rules;
}

/** @param {Table} table */
export function followTable(table) {
  const { game, you } = table;
  followGame(game);
  first.value = String(Number((game.movers[0] ?? game.player) !== you));
  skill.value = String(table.skill);
}

/** @returns {Table} */
export function newTable() {
  const [width, height] = size.value.split("x").map(Number);
  const game = new DotsGame(width, height, {
    rules: rules.value === "chain" ? "chain" : "standard",
  });
  return { game, you: Number(first.value), skill: Number(skill.value) };
}
