/** Hands the library a text. */

import { PuzzlesError, refusal } from "./checks.js";
import { library } from "./wasm.js";

/** A string, or the bytes of a file in any encoding that the library reads. */
export type Text = string | ArrayBuffer | ArrayBufferView;

/** The kind of a built-in object. Unlike `instanceof`, this knows one from another realm too. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function isText(value: unknown): value is Text {
  return typeof value === "string" || kindOf(value) === "ArrayBuffer" || ArrayBuffer.isView(value);
}

/** Returns a function that turns rising byte offsets into indices of `text`. */
export function indicesOf(text: Text): (offset: number) => number {
  let [index, bytes] = [0, 0];
  return (offset) => {
    if (typeof text !== "string") return offset;
    while (bytes < offset) {
      const code = text.codePointAt(index) ?? 0;
      bytes += code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
      index += code < 0x10000 ? 1 : 2;
    }
    return index;
  };
}

/** Begins a call with the text's address and length. An error's index becomes one of `text`. */
export function withText<T>(text: Text, use: (address: number, length: number) => T): T {
  if (!isText(text)) throw refusal("text", "a string or bytes", text);
  const bytes =
    typeof text === "string"
      ? new TextEncoder().encode(text)
      : ArrayBuffer.isView(text)
        ? text
        : new Uint8Array(text);
  library.begin();
  try {
    return use(library.put(bytes), bytes.byteLength);
  } catch (error) {
    if (!(error instanceof PuzzlesError)) throw error;
    const { message, status, index, line, column } = error;
    throw new PuzzlesError(message, status, indicesOf(text)(index), line, column);
  }
}
