// Draws a game in SVG, and tells which line is picked by mouse, touch or keyboard.

import { lineAt, lineCount, locate } from "./library.js";
import { addShape } from "./page.js";
import { nameOf } from "./words.js";

/**
 * @import { DotsGame } from "./library.js"
 * @typedef {object} Marks
 * @property {number} [hint]
 * @property {number} [played] The line that the game went on with.
 * @property {number[]} [tried] Those that variations go on with.
 * @property {(line: number) => { kind: string, label: string, spoken: string } | undefined} [rate]
 */

/** A box's side, in the picture's units. */
const BOX = 10;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
    this.boxes = addShape(svg, "g", { "aria-hidden": "true" });
  }

  /** @param {DotsGame} game @param {string[]} names The players'. @param {Marks} marks */
  show(game, names, { hint, played, tried = [], rate }) {
    if (game.width !== this.width || game.height !== this.height) this.#layOut(game);
    const { moves, movers, owners, presetLines } = game;
    this.lines.forEach((shape, at) => {
      const line = at + 1;
      const mover = movers[moves.indexOf(line)];
      const state = mover >= 0 ? `side-${mover}` : presetLines.includes(line) ? "preset" : "free";
      const mark =
        line === hint ? "hint" : line === played ? "played" : line === moves.at(-1) ? "last" : "";
      const rating = state === "free" ? rate?.(line) : undefined;
      shape.setAttribute("class", `${state} ${mark} ${tried.includes(line) ? "tried" : ""}`);
      shape.ariaLabel = `${nameOf(line, game)}: ${names[mover] ?? rating?.spoken ?? state}`;
      shape.ariaDisabled = String(state !== "free");
      shape.children[2].textContent = rating?.label ?? "";
      shape.children[2].setAttribute("class", rating?.kind ?? "");
    });
    if (hint && !this.svg.contains(document.activeElement)) this.#restOn(this.lines[hint - 1]);
    this.boxes.replaceChildren();
    owners.forEach((owner, at) => {
      if (owner === null) return;
      const [x, y] = [(at % this.width) * BOX, Math.floor(at / this.width) * BOX];
      const box = addShape(this.boxes, "g", { class: `side-${owner}` });
      addShape(box, "rect", { x, y, width: BOX, height: BOX });
      addShape(box, "text", { x: x + BOX / 2, y: y + BOX / 2 }).textContent = names[owner][0];
    });
  }

  focus() {
    this.lines.find((shape) => shape.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {DotsGame} game */
  #layOut(game) {
    const { width, height } = game;
    const hadFocus = this.svg.contains(document.activeElement);
    Object.assign(this, { width, height });
    this.svg.replaceChildren(this.boxes);
    // Letters grow with the board, so that they stay as large on the screen.
    const side = Math.max(width, height);
    const letter = Math.max(2.5, Math.min(0.48 * side, 0.75 * BOX));
    const [left, top] = [4 + 1.2 * letter, 2 + 0.4 * letter];
    const [across, down] = [width * BOX + 2 * left, height * BOX + top + 3 + 1.2 * letter];
    this.svg.setAttribute("viewBox", `${-left} ${-top} ${across} ${down}`);
    this.svg.style.setProperty("--letter", `${letter}px`);
    this.svg.style.setProperty("--side", String(side));
    this.lines = Array.from({ length: lineCount(width, height) }, (_, at) => this.#addLine(at + 1));
    for (let row = 0; row <= height; row++)
      for (let column = 0; column <= width; column++)
        addShape(this.svg, "circle", { cx: column * BOX, cy: row * BOX, r: 0.9 });
    this.#labelDots(game, letter);
    this.#restOn(this.lines[0]);
    if (hadFocus) this.focus();
  }

  /**
   * Writes the letters and numbers by which lines are named.
   * @param {DotsGame} game @param {number} letter Their size.
   */
  #labelDots(game, letter) {
    const { width, height } = game;
    const labels = addShape(this.svg, "g", { class: "labels", "aria-hidden": "true" });
    for (let row = 0; row <= height; row++)
      addShape(labels, "text", { x: -3.5 - 0.6 * letter, y: row * BOX }).textContent = String(
        height + 1 - row,
      );
    // The top row's vertical lines follow its horizontal ones.
    for (let column = 0; column <= width; column++) {
      const [letters] = nameOf(width + 1 + column, game).split(/\d/);
      const y = height * BOX + 2.5 + 0.6 * letter;
      addShape(labels, "text", { x: column * BOX, y }).textContent = letters;
    }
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
    const shape = addShape(this.svg, "g", {
      transform,
      role: "button",
      tabindex: -1,
      "data-line": line,
      "data-orientation": orientation,
    });
    // The diamonds fill the board, so a touch anywhere picks the nearest line.
    addShape(shape, "polygon", {
      points: `0,0 ${BOX / 2},${-BOX / 2} ${BOX},0 ${BOX / 2},${BOX / 2}`,
    });
    addShape(shape, "line", { x2: BOX });
    addShape(shape, "text", { transform: `translate(${BOX / 2} 0) rotate(${-turn})` });
    const pick = () => shape.classList.contains("free") && this.onPick(line);
    shape.addEventListener("click", pick);
    shape.addEventListener("focus", () => this.#restOn(shape));
    shape.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") pick();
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
