// Draws a game in SVG, and tells which line is picked by mouse, touch or keyboard.

import { lineAt, lineCount, locate } from "./library.js";
import { describe } from "./words.js";

/** @import { DotsGame } from "./library.js" */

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

export class Board {
  width = 0;
  height = 0;
  /** @type {SVGElement[]} */
  lines = [];
  /** @type {(line: number) => void} */
  onPick = () => {};

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.boxes = add(svg, "g", { "aria-hidden": "true" });
  }

  /**
   * @param {DotsGame} game
   * @param {number} you
   * @param {{ hint?: number, mistake?: number }} marks
   */
  show(game, you, { hint, mistake } = {}) {
    if (game.width !== this.width || game.height !== this.height) this.#layOut(game);
    const { moves, movers, owners, presetLines } = game;
    const nameOf = (/** @type {number} */ player) => (player === you ? "you" : "computer");
    this.lines.forEach((shape, at) => {
      const [line, move] = [at + 1, moves.indexOf(at + 1)];
      const state =
        move >= 0 ? nameOf(movers[move]) : presetLines.includes(line) ? "preset" : "free";
      const mark =
        line === hint ? "hint" : line === mistake ? "mistake" : line === moves.at(-1) ? "last" : "";
      shape.setAttribute("class", `${state} ${mark}`);
      shape.setAttribute("aria-label", `${describe(line, game)}: ${state}`);
      shape.setAttribute("aria-disabled", String(state !== "free"));
    });
    if (hint) this.#restOn(this.lines[hint - 1]);
    this.boxes.replaceChildren();
    owners.forEach((owner, at) => {
      if (owner === null) return;
      const [x, y, name] = [
        (at % this.width) * BOX,
        Math.floor(at / this.width) * BOX,
        nameOf(owner),
      ];
      add(this.boxes, "rect", { x, y, width: BOX, height: BOX, class: name });
      add(this.boxes, "text", { x: x + BOX / 2, y: y + BOX / 2, class: name }).textContent =
        name[0].toUpperCase();
    });
  }

  focus() {
    this.lines.find((shape) => shape.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {DotsGame} game */
  #layOut({ width, height }) {
    const hadFocus = this.svg.contains(document.activeElement);
    Object.assign(this, { width, height });
    this.svg.replaceChildren(this.boxes);
    this.svg.setAttribute("viewBox", `-4 -4 ${width * BOX + 8} ${height * BOX + 8}`);
    this.lines = Array.from({ length: lineCount(width, height) }, (_, at) => this.#addLine(at + 1));
    for (let row = 0; row <= height; row++)
      for (let column = 0; column <= width; column++)
        add(this.svg, "circle", { cx: column * BOX, cy: row * BOX, r: 0.9 });
    this.#restOn(this.lines[0]);
    if (hadFocus) this.focus();
  }

  /**
   * Makes a line the one that the Tab key reaches.
   * @param {SVGElement} shape
   */
  #restOn(shape) {
    this.lines.forEach((it) => (it.tabIndex = it === shape ? 0 : -1));
  }

  /** @param {number} line */
  #addLine(line) {
    const { row, column, orientation } = locate(line, this.width, this.height);
    const turn = orientation === "vertical" ? 90 : 0;
    const transform = `translate(${column * BOX} ${row * BOX}) rotate(${turn})`;
    const shape = add(this.svg, "g", {
      transform,
      role: "button",
      tabindex: -1,
      "data-line": line,
    });
    // The diamonds fill the board, so a touch anywhere picks the nearest line.
    add(shape, "polygon", { points: `0,0 ${BOX / 2},${-BOX / 2} ${BOX},0 ${BOX / 2},${BOX / 2}` });
    add(shape, "line", { x2: BOX });
    shape.addEventListener("click", () => this.onPick(line));
    shape.addEventListener("focus", () => this.#restOn(shape));
    shape.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") this.onPick(line);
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
    const { width, height } = this;
    const { row, column, orientation } = locate(line, width, height);
    const level = Math.max(
      0,
      Math.min(2 * row + Number(orientation === "vertical") + down, 2 * height),
    );
    const next = Math.max(0, Math.min(column + across, width - 1 + (level % 2)));
    return lineAt(level >> 1, next, level % 2 ? "vertical" : "horizontal", width, height) ?? line;
  }
}
