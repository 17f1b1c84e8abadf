// Draws a game in SVG, and tells which line is picked by mouse, touch or keyboard.

import { lineAt, lineCount, locate } from "libpuzzles";

/** A box's side, in the picture's units. */
const BOX = 10;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} parent @param {string} name @param {Record<string, string | number>} attributes */
function add(parent, name, attributes) {
  const shape = /** @type {SVGElement} */ (
    document.createElementNS("http://www.w3.org/2000/svg", name)
  );
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}

/** @param {number} line @param {number} size */
export function describe(line, size) {
  const { row, column, orientation } = locate(line, size);
  const sides = orientation === "horizontal" ? ["top", "bottom"] : ["left", "right"];
  const box = [row, column].map((at) => Math.min(at + 1, size));
  return `the ${sides[Number(row === size || column === size)]} of row ${box[0]}, column ${box[1]}`;
}

export class Board {
  /** @param {SVGSVGElement} svg @param {number} size @param {(line: number) => void} pick */
  constructor(svg, size, pick) {
    this.size = size;
    svg.replaceChildren();
    svg.setAttribute("viewBox", `-4 -4 ${size * BOX + 8} ${size * BOX + 8}`);
    this.boxes = add(svg, "g", { "aria-hidden": "true" });
    this.lines = Array.from({ length: lineCount(size) }, (_, at) =>
      this.#addLine(svg, at + 1, pick),
    );
    for (let dot = 0; dot < (size + 1) ** 2; dot++) {
      add(svg, "circle", {
        cx: (dot % (size + 1)) * BOX,
        cy: Math.floor(dot / (size + 1)) * BOX,
        r: 0.9,
      });
    }
    this.lines[0].tabIndex = 0;
  }

  /**
   * @param {import("libpuzzles").DotsGame} game
   * @param {number} you
   * @param {{ hint?: number, mistake?: number }} marks
   */
  show(game, you, { hint, mistake } = {}) {
    const { moves, movers, owners } = game;
    const nameOf = (/** @type {number} */ player) => (player === you ? "you" : "computer");
    this.lines.forEach((shape, at) => {
      const [line, move] = [at + 1, moves.indexOf(at + 1)];
      const state = move < 0 ? "free" : nameOf(movers[move]);
      const mark =
        line === hint ? "hint" : line === mistake ? "mistake" : line === moves.at(-1) ? "last" : "";
      shape.setAttribute("class", `${state} ${mark}`);
      shape.setAttribute("aria-label", `${describe(line, this.size)}: ${state}`);
      shape.setAttribute("aria-disabled", String(move >= 0));
    });
    this.boxes.replaceChildren();
    owners.forEach((owner, at) => {
      if (owner === null) return;
      const [x, y, name] = [
        (at % this.size) * BOX,
        Math.floor(at / this.size) * BOX,
        nameOf(owner),
      ];
      add(this.boxes, "rect", { x, y, width: BOX, height: BOX, class: name });
      add(this.boxes, "text", { x: x + BOX / 2, y: y + BOX / 2, class: name }).textContent =
        name[0].toUpperCase();
    });
  }

  /** @param {SVGSVGElement} svg @param {number} line @param {(line: number) => void} pick */
  #addLine(svg, line, pick) {
    const { row, column, orientation } = locate(line, this.size);
    const turn = orientation === "vertical" ? 90 : 0;
    const transform = `translate(${column * BOX} ${row * BOX}) rotate(${turn})`;
    const shape = add(svg, "g", { transform, role: "button", tabindex: -1, "data-line": line });
    // The diamonds fill the board, so a touch anywhere picks the nearest line.
    add(shape, "polygon", { points: `0,0 ${BOX / 2},${-BOX / 2} ${BOX},0 ${BOX / 2},${BOX / 2}` });
    add(shape, "line", { x2: BOX });
    shape.addEventListener("click", () => pick(line));
    shape.addEventListener("focus", () =>
      this.lines.forEach((it) => (it.tabIndex = it === shape ? 0 : -1)),
    );
    shape.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") pick(line);
      else if (event.key in ARROWS) this.lines[this.#beside(line, ARROWS[event.key]) - 1].focus();
      else return;
      event.preventDefault();
    });
    return shape;
  }

  /**
   * Left and right go along a row of lines, and up and down to the next, which runs the other way.
   * @param {number} line
   * @param {[number, number]} step
   */
  #beside(line, [across, down]) {
    const { row, column, orientation } = locate(line, this.size);
    const level = Math.max(
      0,
      Math.min(2 * row + Number(orientation === "vertical") + down, 2 * this.size),
    );
    const next = Math.max(0, Math.min(column + across, this.size - 1 + (level % 2)));
    return lineAt(level >> 1, next, level % 2 ? "vertical" : "horizontal", this.size) ?? line;
  }
}
