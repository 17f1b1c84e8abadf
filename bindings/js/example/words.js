// How the page speaks of lines, moves and results.

import { locate } from "./library.js";
import { count } from "./page.js";

/** @import { DotsGame } from "./library.js" */

/** @param {number} line @param {DotsGame} game */
export function describe(line, { width, height }) {
  const { row, column, orientation } = locate(line, width, height);
  const sides = orientation === "horizontal" ? ["top", "bottom"] : ["left", "right"];
  const side = sides[Number(row === height || column === width)];
  return `the ${side} of row ${Math.min(row + 1, height)}, column ${Math.min(column + 1, width)}`;
}

/** @param {number} lead Yours. */
export const resultOf = (lead) =>
  lead > 0 ? "a win for you" : lead < 0 ? "a win for the computer" : "a draw";

/** @param {boolean} isYou */
export const nameOf = (isYou) => (isYou ? "You" : "The computer");

/** @param {number} number */
export const boxes = (number) => count(number, "box", "boxes");
