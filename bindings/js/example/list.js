// The lists of your games and of your variations, to go back to or delete.

import { count, element, say } from "./page.js";
import { everyTab } from "./storage.js";
import { tables } from "./tables.js";
import { SWAP, variations } from "./variations.js";
import { COLOURS, nameOf, sizeOf } from "./words.js";

/** @import { Label } from "./shelf.js" */

const template = element("list-row", HTMLTemplateElement);

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

/** @template {{ game: import("./library.js").DotsGame }} Thing */
class List {
  /** @type {(thing: Thing & Label) => void} */
  onOpen = () => {};
  /** @type {(thing: Thing & Label) => void} */
  onDelete = () => {};
  /** @type {Map<string, Element>} By key. */
  #rows = new Map();
  /** @type {string | undefined} The key of the thing that is on the board. */
  #current;

  /**
   * @param {string} id @param {{ all(): (Thing & Label)[] }} shelf
   * @param {(thing: Thing) => string[]} describe Gives a title, and then details.
   */
  constructor(id, shelf, describe) {
    this.list = element(id, HTMLElement);
    this.shelf = shelf;
    this.describe = describe;
  }

  /** Only rows that are new or gone are touched, so the others keep the focus. */
  show(current = this.#current) {
    const [things, old] = [this.shelf.all(), this.#rows];
    this.#mark(false);
    this.#rows = new Map(things.map((it) => [it.key, old.get(it.key) ?? this.#rowOf(it)]));
    for (const [key, row] of old) if (!this.#rows.has(key)) this.#remove(row);
    let next = this.list.firstElementChild;
    for (const row of this.#rows.values()) {
      if (row === next) next = row.nextElementSibling;
      else this.list.insertBefore(row, next);
    }
    this.#current = current;
    this.#mark(true);
    const warning = "The browser's storage is forbidden or full. To keep this, copy its link.";
    say("storage-status", everyTab.hasRefused ? warning : "", true);
  }

  /** @param {boolean} isCurrent */
  #mark(isCurrent) {
    const button = this.#rows.get(this.#current ?? "")?.firstElementChild;
    if (button) button.ariaCurrent = String(isCurrent);
  }

  /** @param {Element} row */
  #remove(row) {
    if (row.contains(document.activeElement)) this.list.focus({ preventScroll: true });
    row.remove();
  }

  /** @param {Thing & Label} thing */
  #rowOf(thing) {
    const row = document.importNode(template.content.children[0], true);
    const [open, remove] = row.querySelectorAll("button");
    const [title, ...details] = this.describe(thing);
    if (thing.game.rules === "chain") details.push("chain rule");
    open.children[0].textContent = title;
    open.children[1].textContent = [...details, dates.format(thing.changed)].join(", ");
    // By the second half of a double click, another row may be here.
    open.onclick = ({ detail }) => detail > 1 || this.onOpen(thing);
    remove.ariaLabel = `Delete ${title}`;
    remove.onclick = () => confirm(`Delete this for good?\n${title}`) && this.onDelete(thing);
    return row;
  }
}

export const tableList = new List("tables", tables, ({ game, you, skill }) => {
  const [yours, its] = [game.scores[you], game.scores[1 - you]];
  const result = yours > its ? "won" : yours < its ? "lost" : "drawn";
  const state = game.isOver ? result : `${count(game.moves.length, "move", "moves")},`;
  const last = game.moves[game.movers.lastIndexOf(you)];
  return [
    `${sizeOf(game)}, ${state} ${yours} to ${its}`,
    `Skill ${skill}`,
    `as ${COLOURS[you]}`,
    ...(last ? [`your last line ${nameOf(last, game)}`] : []),
  ];
});

export const variationList = new List("variations", variations, ({ game, at, steps, end }) => {
  const lines = steps.filter((it) => it !== SWAP);
  const kind = game.moves.length > 0 ? `variation at move ${at + 1}` : "problem";
  return [
    `${sizeOf(game)}, ${kind}, ${count(lines.length, "line", "lines")}`,
    `Last line ${nameOf(lines[lines.length - 1], game)}`,
    end.scores.join(" to "),
  ];
});
