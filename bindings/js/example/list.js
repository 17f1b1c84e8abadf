// The list of your games, to go back to or delete.

import { count, element, say } from "./page.js";
import { everyTab } from "./storage.js";
import { allTables } from "./tables.js";
import { sizeOf } from "./words.js";

/** @import { Table } from "./tables.js" */

const rows = element("tables", HTMLElement);
const template = element("table-row", HTMLTemplateElement);

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

/** In two lines. @param {Required<Table>} table */
function describe({ game, you, skill, changed }) {
  const [yours, its] = [game.scores[you], game.scores[1 - you]];
  const result = yours > its ? "won" : yours < its ? "lost" : "drawn";
  const state = game.isOver ? result : `${count(game.moves.length, "move", "moves")},`;
  const rule = game.rules === "chain" ? ", chain rule" : "";
  const date = dates.format(changed);
  return [`${sizeOf(game)}, ${state} ${yours} to ${its}`, `Skill ${skill}${rule}, ${date}`];
}

export const list = {
  /** @type {(table: Table) => void} */
  onOpen: () => {},
  /** @type {(table: Table) => void} */
  onDelete: () => {},

  /**
   * The rows are used again, so that a move takes the focus from none.
   * @param {Table} present
   */
  show(present) {
    const tables = allTables();
    while (rows.children.length < tables.length) rows.append(template.content.cloneNode(true));
    while (rows.children.length > tables.length) rows.lastElementChild?.remove();
    tables.forEach((table, at) => {
      const [open, remove] = rows.children[at].querySelectorAll("button");
      const [words, details] = describe(table);
      open.children[0].textContent = words;
      open.children[1].textContent = details;
      open.ariaCurrent = String(table.key === present.key);
      open.onclick = () => list.onOpen(table);
      remove.ariaLabel = `Delete ${words}`;
      remove.onclick = () => {
        if (!confirm(`Delete this game for good?\n${words}`)) return;
        rows.focus({ preventScroll: true });
        list.onDelete(table);
      };
    });
    const warning = "The browser's storage is forbidden or full. To keep a game, copy its link.";
    say("tables-status", everyTab.hasRefused ? warning : "", true);
  },
};
