/**
 * The library in WebAssembly, and its memory.
 *
 * Nothing there outlives a call but one block: that of the game or engine that was used last. Any
 * other lies in an array of its own, so the collector frees it like all else.
 *
 *     | the library's stack and data | the resident block | what one call needs ...
 */

import { PuzzlesError, STATUSES } from "./checks.js";

type Argument = number | bigint;

const PAGE = 65536;
const ERROR = { size: 192, index: 0, line: 8, column: 16, message: 24 };

async function load(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:" && typeof process === "object") {
    return (await import(/* webpackIgnore: true */ "node:fs/promises")).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`libpuzzles cannot load ${url.href}: ${response.status}`);
  return response.arrayBuffer();
}

const module = await WebAssembly.compile(await load(new URL("puzzles.wasm", import.meta.url)));

/** The bytes of a game or an engine. They are null while it is resident. */
export interface Block {
  size: number;
  bytes: Uint8Array | null;
}

/** An instance of the library. Addresses hold until the next `begin`. */
export class Library {
  readonly #exports: WebAssembly.Exports;
  readonly #memory: WebAssembly.Memory;
  readonly #base: number;
  #resident: Block | null = null;
  #top = 0;

  constructor(instance: WebAssembly.Instance) {
    this.#exports = instance.exports;
    this.#memory = instance.exports.memory as WebAssembly.Memory;
    this.#base = this.#memory.buffer.byteLength;
  }

  /** Starts on a call. With a block, makes that resident and returns its address. */
  begin(block?: Block): number {
    if (block && block !== this.#resident) {
      this.#top = this.#base;
      this.reserve(block.size);
      if (this.#resident) this.#resident.bytes = this.copy(this.#resident);
      if (block.bytes) this.bytes(this.#base, block.size).set(block.bytes);
      [block.bytes, this.#resident] = [null, block];
    }
    this.#top = this.#base + (this.#resident?.size ?? 0);
    return this.#base;
  }

  copy(block: Block): Uint8Array {
    return (block.bytes ?? this.bytes(this.#base, block.size)).slice();
  }

  reserve(size: number): number {
    const address = Math.ceil(this.#top / 16) * 16;
    const lacking = address + size - this.#memory.buffer.byteLength;
    if (lacking > 0) this.#memory.grow(Math.ceil(lacking / PAGE));
    this.#top = address + size;
    return address;
  }

  put(data: ArrayBufferView): number {
    const address = this.reserve(data.byteLength);
    this.bytes(address, data.byteLength).set(
      new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
    );
    return address;
  }

  /** A view lasts only until the next `reserve`, which may grow the memory. */
  bytes(address: number, count: number): Uint8Array {
    return new Uint8Array(this.#memory.buffer, address, count);
  }

  /** Signed, as no number that is read this way is past 2^31 but a margin below 0. */
  words(address: number, count: number): number[] {
    return Array.from(new Int32Array(this.#memory.buffer, address, count));
  }

  long(address: number): number {
    return Number(new DataView(this.#memory.buffer).getBigUint64(address, true));
  }

  /** Calls a function of puzzles.h, by its name without the prefix. */
  ask(name: string, ...values: Argument[]): number {
    return (this.#exports[`puzzles_${name}`] as (...values: Argument[]) => number)(...values);
  }

  /** As `ask`, for a function that ends with an error. */
  call(name: string, ...values: Argument[]): void {
    const error = this.reserve(ERROR.size);
    const status = this.ask(name, ...values, error);
    if (status === 0) return;
    const message = new TextDecoder().decode(this.bytes(error, ERROR.size).subarray(ERROR.message));
    const place = [ERROR.index, ERROR.line, ERROR.column].map((at) => this.long(error + at));
    throw new PuzzlesError(message.split("\0")[0], STATUSES[status - 1], ...place);
  }

  /** As `call`, for one that writes a struct of `size` bytes last. Returns its address. */
  value(size: number, name: string, ...values: Argument[]): number {
    const address = this.reserve(size);
    this.call(name, ...values, address);
    return address;
  }

  /** As `call`, for one that fills a buffer with elements of `size` bytes. It is asked how many. */
  buffer(size: number, name: string, ...values: Argument[]): [address: number, count: number] {
    const length = this.put(Uint32Array.of(0));
    this.ask(name, ...values, 0, 0, length, 0);
    const [capacity] = this.words(length, 1);
    const address = this.reserve(size * capacity);
    this.call(name, ...values, address, capacity, length);
    return [address, this.words(length, 1)[0]];
  }
}

/** Engines have an instance of their own, so that a game and an engine can both be resident. */
export const library = new Library(await WebAssembly.instantiate(module));
export const engines = new Library(await WebAssembly.instantiate(module));

/** The library's version, such as "1.1.0". */
export const version: string = [16, 8, 0]
  .map((by) => (library.ask("version") >> by) & 255)
  .join(".");
