// Draws Blue's chance over a whole game, and marks the mistakes.

import { chanceOf, isProven } from "./outlook.js";
import { addShape, element } from "./page.js";

/** @import { Analysis, Move } from "./analysis.js" */

/** A click within so many pixels of a mark is meant for it. */
const REACH = 10;

const svg = element("graph", SVGSVGElement);
/** In hundredths of the width and the height. */
const plot = addShape(svg, "svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
const marks = addShape(svg, "g", {});

/** @type {Move[]} */
let moves = [];

/** @param {number} at */
const x = (at) => 2 + (96 * at) / Math.max(moves.length - 1, 1);

/** @param {number} chance */
const y = (chance) => 88 - 76 * chance;

/**
 * A guess errs against the player whose line it rates. So the guess at a position's best line is
 * averaged with that at the line which led there.
 * @param {number} at
 */
function chanceAt(at) {
  const [{ before }, earlier] = [moves[at], moves[at - 1]?.after.guess ?? null];
  if (before.guess === null || earlier === null) return chanceOf(before);
  return chanceOf({ ...before, guess: (before.guess + earlier) / 2 });
}

export const graph = {
  /** @type {(at: number) => void} */
  onPick: () => {},

  /** @param {Analysis} analysis @param {number} shown @param {number[]} branches */
  show(analysis, shown, branches) {
    moves = analysis.moves;
    svg.ariaBusy = String(!analysis.isDone);
    const ticks = branches.map((at) => `M${x(at)} 92V100`).join("");
    const paths = { cursor: `M${x(shown)} 0V100`, ticks, guessed: "", proven: "" };
    const chances = moves.map((_, at) => chanceAt(at));
    marks.replaceChildren();
    moves.forEach(({ before, verdict, mistake }, at) => {
      const chance = chances[at];
      if (chance === null) return;
      const onwards = `L${x(verdict ? at + 1 : at)} ${y(chances[at + 1] ?? chance)}`;
      paths[isProven(before) ? "proven" : "guessed"] += `M${x(at)} ${y(chance)}${onwards}`;
      if (mistake)
        addShape(marks, "circle", { class: mistake, cx: `${x(at)}%`, cy: `${y(chance)}%`, r: 5 });
    });
    plot.replaceChildren();
    for (const [kind, d] of Object.entries(paths)) addShape(plot, "path", { class: kind, d });
  },
};

svg.addEventListener("click", ({ clientX }) => {
  const { left, width } = svg.getBoundingClientRect();
  const distance = (/** @type {number} */ at) => Math.abs(left + (width * x(at)) / 100 - clientX);
  const nearest = [...moves.keys()].sort((one, other) => distance(one) - distance(other));
  graph.onPick(nearest.find((at) => moves[at].mistake && distance(at) <= REACH) ?? nearest[0]);
});
