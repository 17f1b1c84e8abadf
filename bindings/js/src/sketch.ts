/** The pen that toggles the cells it walks over. */

import { integer, iterable, oneOf, refusal, UINT32_MAX } from "./checks.js";
import * as c from "./header.js";
import { exposing, States } from "./state.js";
import { pack } from "./structs.js";
import { indicesOf, isText, type Text, withText } from "./text.js";
import { type Block, library } from "./wasm.js";

const MAX_SIDE = c.SKETCH_MAX_SIDE;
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
  return [
    integer("width", width, 1, MAX_SIDE),
    integer("height", height, 1, MAX_SIDE),
    c.GRID_TEXT,
  ];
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
  const strings: string[] = [];
  let nextCheck = 1 << 16;
  for (const move of iterable("moves", moves)) {
    // C would take a NUL for the end of a move.
    const [isUnfit, index] = [typeof move !== "string" || move.includes("\0"), strings.length];
    // The library finds any earlier fault. It looks now and then, as the moves may have no end.
    if (isUnfit || index === nextCheck) {
      drawStrings(strings, layoutOf(1, 1));
      nextCheck *= 4;
    }
    if (isUnfit) throw refusal(`moves[${index}]`, "a move", move, "BAD_INPUT", index);
    strings.push(move as string);
  }
  return drawStrings(strings, layout);
}

function drawStrings(moves: string[], layout: Layout): string[] {
  const encoder = new TextEncoder();
  library.begin();
  const addresses = Uint32Array.from(moves, (move) => library.put(encoder.encode(`${move}\0`)));
  const [grid] = library.buffer(1, "sketch_draw", library.put(addresses), moves.length, ...layout);
  return rows(grid, layout);
}

/** The moves of a text, for a Pen. */
export function readMoves(text: Text): Move[] {
  const found = withText(text, (...given) =>
    library.buffer(c.sketchMove.size, "sketch_read", ...given),
  );
  const indexOf = indicesOf(text);
  return library.structs(c.sketchMove, ...found).map(({ direction, distance, offset, length }) => ({
    direction: DIRECTIONS[direction],
    distance,
    start: indexOf(offset),
    end: indexOf(offset + length),
  }));
}

const states = new States<Pen, { block: Block; layout: Layout }>();
const expose = exposing<Pen>("grid");

/** Draws a move at a time. */
export class Pen {
  /** The cell that it is on, which may be set. */
  x = 0;
  y = 0;

  constructor(width: number, height: number) {
    const layout = layoutOf(width, height);
    const block = { size: library.ask("sketch_grid_size", ...layout), bytes: null };
    library.call("sketch_draw", 0, 0, ...layout, library.begin(block), block.size, 0);
    states.give(this, { block, layout });
    expose(this);
  }

  /** Moves until a wall ends the move. */
  step(direction: Direction, distance: number): void {
    const { block, layout } = states.of(this);
    const [width, height] = layout;
    const from = pack(c.sketchPen, {
      x: integer("x", this.x, 0, width - 1),
      y: integer("y", this.y, 0, height - 1),
    });
    const move = [
      oneOf("direction", direction, DIRECTIONS),
      integer("distance", distance, 0, UINT32_MAX),
    ];
    const [pixels, pen] = [library.begin(block), library.put(from)];
    library.call("sketch_step", pixels, block.size, 0, ...layout, pen, ...move);
    Object.assign(this, library.struct(c.sketchPen, pen));
    states.touch(this);
  }

  /** As draw() gives it. */
  get grid(): string[] {
    const { block, layout } = states.of(this);
    return rows(library.begin(block), layout);
  }
}
