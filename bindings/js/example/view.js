// Shows a position: the board and its score. It also tells each move to a screen reader.

import { Board } from "./board.js";
import { element, oneJobAtATime, say } from "./page.js";
import { boxes, describe, nameOf } from "./words.js";

/** @import { Table } from "./table.js" */

/** The moves that stay in the log. */
const LOGGED = 20;

const log = element("moves-made", HTMLElement);

export const board = new Board(element("board", SVGSVGElement));

/** A move, a hint or a review. Each cancels the one before. */
export const start = oneJobAtATime();

/** @param {Table} table @param {Parameters<Board["show"]>[2]} [marks] */
export function show({ game, you }, marks) {
  board.show(game, you, marks);
  say("your-score", String(game.scores[you]));
  say("its-score", String(game.scores[1 - you]));
}

/** @param {Table} table @param {number} line */
export function moveAloud({ game, you }, line) {
  const { player, scores } = game;
  game.move(line);
  const taken = game.scores[player] - scores[player];
  const score = `, and took ${boxes(taken)}. You have ${game.scores[you]}, and the computer has ${game.scores[1 - you]}`;
  const entry = log.appendChild(document.createElement("p"));
  entry.textContent = `${nameOf(player === you)} drew ${describe(line, game)}${taken ? score : ""}.`;
  if (log.children.length > LOGGED) log.firstChild?.remove();
}
