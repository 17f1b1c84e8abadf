// Draws the moves that are typed, a cell at a time.

import { Pen, PuzzlesError, readMoves } from "./library.js";
import { count, element, enable, oneJobAtATime, onPress, refusal, say } from "./page.js";

/** A cell's side, in the picture's pixels. */
const CELL = 32;

/** The time for each cell. Of a long list, only the last moves are shown at that pace. */
const STEP_MS = 25;
const MOST_WATCHED = 60;

const moves = element("moves", HTMLTextAreaElement);
const sides = ["width", "height"].map((id) => element(id, HTMLInputElement));
const canvas = element("grid", HTMLCanvasElement);
const start = oneJobAtATime();

/** @type {import("./library.js").Move[]} */
let shown = [];
let pen = new Pen(1, 1);

function paint() {
  const [context, style] = [canvas.getContext("2d"), getComputedStyle(canvas)];
  if (!context) return;
  const [off, on, tip] = ["--page", "--ink", "--side-1"].map((name) =>
    style.getPropertyValue(name),
  );
  context.clearRect(0, 0, canvas.width, canvas.height);
  pen.grid.forEach((row, y) =>
    [...row].forEach((cell, x) => {
      context.fillStyle = cell === "1" ? on : off;
      context.fillRect(x * CELL + 1, y * CELL + 1, CELL - 2, CELL - 2);
    }),
  );
  context.fillStyle = tip;
  context.beginPath();
  context.arc((pen.x + 0.5) * CELL, (pen.y + 0.5) * CELL, CELL / 3, 0, 2 * Math.PI);
  context.fill();
}

/** @param {HTMLInputElement} input */
function sideIn({ id, min, max, validity, valueAsNumber }) {
  if (validity.valid) return valueAsNumber;
  throw new PuzzlesError(`${id}: expected a whole number from ${min} to ${max}`);
}

/**
 * The moves that were shown before are drawn at once, and the pen is watched on the others.
 * @param {import("./page.js").Pause} pause
 */
async function drawMoves(pause) {
  let list, width, height;
  canvas.classList.remove("old");
  enable("skip", false);
  try {
    [width, height] = sides.map(sideIn);
    list = readMoves(moves.value);
  } catch (error) {
    canvas.classList.add("old");
    return say("pen-status", `${refusal(error).message}. The faded picture is an old one.`, true);
  }
  const changed = list.findIndex(
    (move, at) => move.direction !== shown[at]?.direction || move.distance !== shown[at].distance,
  );
  const isStill = changed < 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const known = isStill ? list.length : Math.max(changed, list.length - MOST_WATCHED);
  [pen, shown] = [new Pen(width, height), list];
  Object.assign(canvas, { width: width * CELL, height: height * CELL });
  say("pen-status", `${count(list.length, "move", "moves")} on ${width} × ${height} cells.`);
  for (const { direction, distance } of list.slice(0, known)) pen.step(direction, distance);
  paint();
  enable("skip", true);
  for (const { direction, distance } of list.slice(known)) {
    for (let step = 0; step < distance; step++) {
      const { x, y } = pen;
      pen.step(direction, 1);
      if (pen.x === x && pen.y === y) break;
      paint();
      await pause(STEP_MS);
    }
  }
  enable("skip", false);
}

for (const field of [moves, ...sides]) field.addEventListener("input", () => start(drawMoves));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", paint);
onPress("replay", () => {
  shown = [];
  start(drawMoves);
});
onPress("skip", () => start(drawMoves));
start(drawMoves);
