// What the study board says of a position, and of the move that was made there. The words hold
// no chance, as a screen reader would say them again whenever that changed.

import { isProven, resultOf, seenBy, UNKNOWN } from "./outlook.js";
import { kindOf } from "./thinking.js";
import { COLOURS, nameOf, proofOf, winFor } from "./words.js";

/**
 * @import { Analysis, Move } from "./analysis.js"
 * @import { Findings } from "./findings.js"
 * @import { DotsGame, Verdict } from "./library.js"
 * @import { Outlook } from "./outlook.js"
 */

/** What a line does, and what it is called. */
const KINDS = {
  safe: ["is safe", "The safe line"],
  capture: ["takes a box", "The capture"],
  "double-deal": ["double-deals", "The double-deal"],
  decline: ["declines a box", "Declining with"],
  sacrifice: ["gives boxes away", "The sacrifice"],
  loony: ["allows a double-deal", "The loony move"],
};

/** @param {DotsGame} position @param {Outlook} outlook */
export function onPosition({ isOver, player, scores, rules }, outlook) {
  if (isOver) {
    const score = `${Math.max(...scores)} to ${Math.min(...scores)}`;
    return `The end: ${winFor(scores[0] - scores[1], COLOURS)}, ${score}.`;
  }
  const rule = rules === "chain" ? ", and the chain rule has no guesses" : "";
  return `${COLOURS[player]} to move. ${proofOf(outlook, COLOURS) ?? `No result is proven${rule}.`}`;
}

/** What is proven of a line, with the margin that its rating has. @param {Outlook} own */
function outcomeOf(own) {
  const result = resultOf(own);
  const margin = result && own.least === own.most ? ` by ${Math.abs(own.least)}` : "";
  return result === null ? undefined : ["loses", "draws", "wins"][result + 1] + margin;
}

/** @param {DotsGame} position @param {Verdict} verdict @param {Findings} findings */
export function onMove(position, { line, kind }, { lines, better }) {
  const { player } = position;
  const drew = `${COLOURS[player]} drew ${nameOf(line, position)} (dashed), which ${KINDS[kind][0]}`;
  if (!better) return `${drew}.`;
  const [played, best] = [line, better].map((it) => seenBy(player, lines.get(it) ?? UNKNOWN));
  const [outcome, other] = [outcomeOf(played), outcomeOf(best)];
  const fate = outcome ? ` ${kind === "safe" ? "but" : "and"} ${outcome}` : "";
  const doubt = best.least > played.most ? "is better" : "may be better";
  const isTelling = other && (resultOf(best) !== resultOf(played) || /by/.test(outcome + other));
  const title = `${KINDS[kindOf(position, better)][1]} ${nameOf(better, position)} (dotted)`;
  return `${drew}${fate}. ${title} ${isTelling ? other : doubt}.`;
}

/** Where a finished game turned. @param {Analysis} analysis */
export function onGame({ moves, isDone }) {
  const lastThat = (/** @type {(move: Move) => unknown} */ test) =>
    moves.map((it) => Boolean(test(it))).lastIndexOf(true) + 1;
  const unproven = lastThat((it) => !isProven(it.before));
  const turn = lastThat((it) => it.mistake === "proven");
  if (turn > 0 && turn >= unproven)
    return `It turned at move ${turn}, the last full mark on the graph.`;
  if (!isDone) return "Looking for where it turned.";
  if (!unproven) return "It never turned: with best play it was so from the start.";
  const end = moves[moves.length - 1].before;
  const suspect = lastThat((it) => it.mistake && resultOf(seenBy(it.player, end)) !== 1);
  const guess = suspect ? `may have turned at move ${suspect}` : "is not known where it turned";
  return `That is proven from move ${unproven + 1} on. It ${guess}.`;
}
