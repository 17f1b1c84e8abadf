// What the study board says of a position, and of the move that was made there. The words hold
// no chance, as a screen reader would say them again whenever that changed.

import { isProven, resultOf, seenBy } from "./outlook.js";
import { betterLine, boxesLost } from "./review.js";
import { boxes, COLOURS, nameOf, proofOf, winFor } from "./words.js";

/**
 * @import { DotsGame } from "./library.js"
 * @import { Outlook } from "./outlook.js"
 * @import { Move, Review } from "./review.js"
 */

/** @param {DotsGame} position @param {Outlook} outlook */
export function onPosition({ isOver, player, scores }, outlook) {
  if (isOver) {
    const score = `${Math.max(...scores)} to ${Math.min(...scores)}`;
    return `The end: ${winFor(scores[0] - scores[1], COLOURS)}, ${score}.`;
  }
  return `${COLOURS[player]} to move. ${proofOf(outlook, COLOURS) ?? "No result is proven."}`;
}

/** @param {DotsGame} position @param {Move} move */
export function onMove(position, move) {
  const { player, played, after, costly } = move;
  const [drew, better] = [
    `${COLOURS[player]} drew ${nameOf(played, position)} (dashed)`,
    betterLine(move),
  ];
  if (!better) return `${drew}.`;
  const other = `${nameOf(better, position)} (dotted)`;
  if (!costly) return `${drew}, but ${other} was better by ${boxes(boxesLost(move))}.`;
  const result = resultOf(after);
  const left = result === null ? "" : `, which leaves ${winFor(result, COLOURS)}`;
  return `${drew}${left}; ${other} ${costly === "proven" ? "was" : "may be"} better.`;
}

/** Where a finished game turned. @param {Review} review */
export function onGame({ moves, isDone }) {
  const lastThat = (/** @type {(move: Move) => unknown} */ test) =>
    moves.map((it) => Boolean(test(it))).lastIndexOf(true) + 1;
  const unproven = lastThat((it) => !isProven(it.before));
  const turn = lastThat((it) => it.costly === "proven");
  if (turn > unproven) return `It turned at move ${turn}, the last full mark on the graph.`;
  if (!isDone) return "Looking for where it turned.";
  if (!unproven) return "It never turned: with best play it was so from the start.";
  const end = moves[moves.length - 1].before;
  const suspect = lastThat((it) => it.costly && resultOf(seenBy(it.player, end)) !== 1);
  const guess = suspect ? `may have turned at move ${suspect}` : "is not known where it turned";
  return `That is proven from move ${unproven + 1} on. It ${guess}.`;
}
