/** The dots-and-boxes board and its puzzle. Where a height is left out, the board is square. */

import { gather, integer, iterable, oneOf, PuzzlesError } from "./checks.js";
import * as c from "./header.js";
import { kindOf, type Text, withText } from "./text.js";
import { library } from "./wasm.js";

const MAX_SIDE = c.DOTS_MAX_SIDE;
const ORIENTATIONS = ["horizontal", "vertical"] as const;

export type Orientation = (typeof ORIENTATIONS)[number];

/** The dot at a line's top or left end, and the way it runs. */
export interface Location {
  row: number;
  column: number;
  orientation: Orientation;
}

export function board(width: number, height: number): [number, number] {
  return [integer("width", width, 1, MAX_SIDE), integer("height", height, 1, MAX_SIDE)];
}

/** A line of a board that has `count`, alone or as an element of `lines`. */
export function lineNumber(line: unknown, count: number, index?: number): number {
  return integer(
    index === undefined ? "line" : `lines[${index}]`,
    line,
    1,
    count,
    "BAD_INPUT",
    index,
  );
}

/** A string and bytes are iterable too, but each is a text, whatever it holds. */
export function lineList(name: string, lines: unknown): Iterable<unknown> {
  const isBytes = kindOf(lines) === "Uint8Array";
  if (!isBytes && typeof lines !== "string") return iterable(name, lines);
  const found = isBytes
    ? "bytes; read a text with readLines(), or make an array of numbers with Array.from()"
    : "a string; read it with readLines()";
  throw new PuzzlesError(`${name}: expected numbers, found ${found}`, "BAD_INPUT");
}

/** Up to `most` of the lines, on a board that has `count`. */
export function lineArray(lines: Iterable<number>, count: number, most = Infinity): Uint32Array {
  const list = lineList("lines", lines);
  return Uint32Array.from(gather("lines", list, most, (line, at) => lineNumber(line, count, at)));
}

/** Lines are numbered from 1, row by row: `width` horizontal ones, then the vertical ones. */
export function lineCount(width: number, height = width): number {
  return library.ask("dots_line_count", ...board(width, height));
}

/** Where a line is. */
export function locate(line: number, width: number, height = width): Location {
  const number = lineNumber(line, lineCount(width, height));
  library.begin();
  const at = library.value(c.dotsLocation, "dots_line_locate", width, height, number);
  return { ...at, orientation: ORIENTATIONS[at.orientation] };
}

/** A line's two dots, as "a3-b3": columns are letters from the left, and rows count from the bottom. */
export function lineName(line: number, width: number, height = width): string {
  const number = lineNumber(line, lineCount(width, height));
  library.begin();
  const name = library.buffer(1, "dots_line_name", width, height, number);
  return new TextDecoder().decode(library.bytes(...name));
}

/** The line that runs from a dot, or null if it would leave the board. */
export function lineAt(
  row: number,
  column: number,
  orientation: Orientation,
  width: number,
  height = width,
): number | null {
  const sides = board(width, height);
  const dot = [integer("row", row, 0, height), integer("column", column, 0, width)];
  return (
    library.ask(
      "dots_line_at",
      ...sides,
      ...dot,
      oneOf("orientation", orientation, ORIENTATIONS),
    ) || null
  );
}

/** The numbers in a text such as "[1, 3, 4]", which must be lines of the board. */
export function readLines(text: Text, width: number, height = width): number[] {
  const sides = board(width, height);
  return library.words(
    ...withText(text, (...given) => library.buffer(4, "dots_read", ...given, ...sides)),
  );
}

/**
 * Completes every box that has three sides, again and again, and returns all drawn lines.
 * A Uint8Array or Buffer is a text, and so is refused wherever lines are taken.
 */
export function play(lines: Iterable<number>, width: number, height = width): number[] {
  const given = lineArray(lines, lineCount(width, height));
  library.begin();
  return library.words(
    ...library.buffer(4, "dots_play", library.put(given), given.length, width, height),
  );
}
