/** Errors, and the checks that keep WebAssembly from wrapping a number. */

/** The failures of puzzles.h, in the order of their codes. */
export const STATUSES = [
  "NULL_POINTER",
  "BAD_ARGUMENT",
  "BUFFER_TOO_SMALL",
  "BAD_INPUT",
  "ILLEGAL_MOVE",
] as const;

export type Status = (typeof STATUSES)[number];

export class PuzzlesError extends Error {
  override name = "PuzzlesError";

  /**
   * @param index The element of a list, or the offset in a text.
   * @param line From 1 in a text, and otherwise 0. So is the column.
   */
  constructor(
    message: string,
    readonly status: Status = "BAD_ARGUMENT",
    readonly index = 0,
    readonly line = 0,
    readonly column = 0,
  ) {
    super(message);
  }
}

export const UINT32_MAX = 2 ** 32 - 1;
export const UINT64_MAX = 2n ** 64n - 1n;

type Place = [status?: Status, index?: number];

export function refusal(
  name: string,
  expected: string,
  found: unknown,
  ...place: Place
): PuzzlesError {
  const isObject = Object(found) === found;
  const shown =
    typeof found === "string" ? JSON.stringify(found) : isObject ? "an object" : String(found);
  return new PuzzlesError(`${name}: expected ${expected}, found ${shown.slice(0, 60)}`, ...place);
}

export function integer(
  name: string,
  value: unknown,
  least: number,
  most: number,
  ...place: Place
): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most)
    return value;
  throw refusal(name, `an integer from ${least} to ${most}`, value, ...place);
}

/** A count of nodes, which may be Infinity. */
export function nodes(name: string, value: unknown): bigint {
  if (value === Infinity) return UINT64_MAX;
  if (typeof value === "bigint" && value >= 0n && value <= UINT64_MAX) return value;
  return BigInt(integer(name, value, 0, Number.MAX_SAFE_INTEGER));
}

/** The code of a word, which is its place among `words`. */
export function oneOf(name: string, value: unknown, words: readonly string[]): number {
  const code = words.findIndex((word) => word === value);
  if (code < 0) throw refusal(name, words.map((word) => `"${word}"`).join(" or "), value);
  return code;
}

/** It may have no end, so each value is to be checked as it comes. */
export function iterable(name: string, values: unknown): Iterable<unknown> {
  if (Symbol.iterator in Object(values)) return values as Iterable<unknown>;
  throw refusal(name, "an iterable", values);
}

/** The first `most` values, each as `check` gives it. */
export function gather<T>(
  name: string,
  values: unknown,
  most: number,
  check: (value: unknown, index: number) => T,
): T[] {
  const all: T[] = [];
  for (const value of iterable(name, values))
    if (all.push(check(value, all.length)) === most) break;
  return all;
}

/** Refuses an option that would be ignored, such as a misspelt one. */
export function options<T extends object>(given: T, known: readonly (keyof T & string)[]): T {
  if (Object(given) !== given) throw refusal("options", "an object", given);
  for (const name of Object.keys(given)) oneOf("options", name, known);
  return given;
}
