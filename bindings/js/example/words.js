// How the page speaks of lines, sides and outlooks. It never words a guess as a result.

import { lineName } from "./library.js";
import { chanceOf, resultOf, seenBy } from "./outlook.js";
import { count } from "./page.js";

/**
 * @import { DotsGame } from "./library.js"
 * @import { Outlook } from "./outlook.js"
 */

/** The players' names in a study. They have these colours in a game too. */
export const COLOURS = ["Blue", "Orange"];

/** @param {number} line @param {DotsGame} game */
export const nameOf = (line, { width, height }) => lineName(line, width, height);

/** @param {DotsGame} game */
export const sizeOf = ({ width, height }) => `${width} × ${height}`;

/** @param {number} number */
export const boxes = (number) => count(number, "box", "boxes");

/** @param {number} lead Player 0's. @param {string[]} names */
export const winFor = (lead, names) =>
  lead === 0 ? "a draw" : `a win for ${names[Number(lead < 0)]}`;

/** No guess is rounded to a certainty. @param {number} chance */
const percent = (chance) => `${Math.max(1, Math.min(Math.round(100 * chance), 99))}%`;

/** Says what is proven, if the result is. @param {Outlook} outlook @param {string[]} names */
export function proofOf(outlook, names) {
  const [result, { least, most }] = [resultOf(outlook), outlook];
  const margin = result && least === most ? `, by ${Math.abs(least)}` : "";
  return result === null ? undefined : `With best play it is ${winFor(result, names)}${margin}.`;
}

/**
 * A line's rating for its mover, to be seen and to be heard.
 * @param {number} player @param {Outlook} outlook
 */
export function ratingOf(player, outlook) {
  const own = seenBy(player, outlook);
  const [result, chance] = [resultOf(own), chanceOf(own)];
  if (chance === null) return undefined;
  if (result === null)
    return { kind: "guess", label: percent(chance), spoken: `a guess of ${percent(chance)}` };
  const kind = ["loss", "draw", "win"][result + 1];
  const margin = result && own.least === own.most ? Math.abs(own.least) : "";
  const spoken = `a proven ${kind}${margin && ` by ${margin}`}`;
  return { kind, label: `${kind[0].toUpperCase()}${margin}`, spoken };
}
