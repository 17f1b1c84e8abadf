/** The pen that toggles the cells it walks over. */

import { integer, items, oneOf, refusal, UINT32_MAX } from "./checks.js";
import { indicesOf, isText, type Text, withText } from "./text.js";
import { type Block, library } from "./wasm.js";

const MAX_SIDE = 32768;
const GRID_TEXT = 0;
const DIRECTIONS = ["N", "E", "S", "W"] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** A move, which is `text.slice(start, end)`. A distance past 2^32 - 1 is given as that. */
export interface Move {
  direction: Direction;
  distance: number;
  start: number;
  end: number;
}

type Layout = [width: number, height: number, format: number];

function layoutOf(width: number, height: number): Layout {
  return [integer("width", width, 1, MAX_SIDE), integer("height", height, 1, MAX_SIDE), GRID_TEXT];
}

function rows(address: number, [width, height]: Layout): string[] {
  const decoder = new TextDecoder();
  return Array.from({ length: height }, (_, y) =>
    decoder.decode(library.bytes(address + y * (width + 1), width)),
  );
}

/** Draws moves such as `["E7", "W2"]`, or a text such as `"E7 W2"`, into rows of "0" and "1". */
export function draw(moves: Iterable<string> | Text, width: number, height: number): string[] {
  const layout = layoutOf(width, height);
  if (isText(moves)) {
    return rows(
      withText(moves, (...text) => library.buffer(1, "sketch_draw_text", ...text, ...layout))[0],
      layout,
    );
  }
  const [all, encoder] = [items("moves", moves), new TextEncoder()];
  // C would take a NUL for the end of a move. The moves before such a one are still checked first.
  const unfit = all.findIndex((move) => typeof move !== "string" || move.includes("\0"));
  const strings = unfit < 0 ? all : all.slice(0, unfit);
  library.begin();
  const addresses = Uint32Array.from(strings, (move) => library.put(encoder.encode(`${move}\0`)));
  const [grid] = library.buffer(
    1,
    "sketch_draw",
    library.put(addresses),
    addresses.length,
    ...layout,
  );
  if (unfit >= 0) throw refusal(`moves[${unfit}]`, "a move", all[unfit], "BAD_INPUT", unfit);
  return rows(grid, layout);
}

/** The moves of a text, for a Pen. */
export function readMoves(text: Text): Move[] {
  const [moves, count] = withText(text, (...given) => library.buffer(24, "sketch_read", ...given));
  const indexOf = indicesOf(text);
  return Array.from({ length: count }, (_, at) => {
    const [offset, length] = [0, 8].map((field) => library.long(moves + 24 * at + field));
    const [direction, distance] = library.words(moves + 24 * at + 16, 2);
    return {
      direction: DIRECTIONS[direction],
      distance: distance >>> 0,
      start: indexOf(offset),
      end: indexOf(offset + length),
    };
  });
}

/** Draws a move at a time. */
export class Pen {
  /** The cell that it is on, which may be set. */
  x = 0;
  y = 0;
  readonly #layout: Layout;
  readonly #block: Block;

  constructor(width: number, height: number) {
    this.#layout = layoutOf(width, height);
    this.#block = { size: library.ask("sketch_grid_size", ...this.#layout), bytes: null };
    library.call(
      "sketch_draw",
      0,
      0,
      ...this.#layout,
      library.begin(this.#block),
      this.#block.size,
      0,
    );
  }

  /** Moves until a wall ends the move. */
  step(direction: Direction, distance: number): void {
    const [width, height] = this.#layout;
    const from = Uint32Array.of(
      integer("x", this.x, 0, width - 1),
      integer("y", this.y, 0, height - 1),
    );
    const move = [
      oneOf("direction", direction, DIRECTIONS),
      integer("distance", distance, 0, UINT32_MAX),
    ];
    const [pixels, pen] = [library.begin(this.#block), library.put(from)];
    library.call("sketch_step", pixels, this.#block.size, 0, ...this.#layout, pen, ...move);
    [this.x, this.y] = library.words(pen, 2);
  }

  /** As draw() gives it. */
  get grid(): string[] {
    return rows(library.begin(this.#block), this.#layout);
  }
}
