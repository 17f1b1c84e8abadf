/**
 * The library in WebAssembly, and its memory.
 *
 * Nothing there outlives a call but one block: that of the game or engine that was used last. Any
 * other lies in an array of its own, so the collector frees it like all else.
 *
 *     | the library's stack and data | the resident block | what one call needs ...
 */

import { base64 } from "./binary.js";
import { PuzzlesError, STATUSES } from "./checks.js";
import * as c from "./header.js";
import { type Fields, type Struct, unpack } from "./structs.js";

type Argument = number | bigint;

const PAGE = 65536;

/** The module is in the source, so that no tool has a file to find or a promise to await. */
function compile(): WebAssembly.Module {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return new WebAssembly.Module(bytes);
}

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

  words(address: number, count: number): number[] {
    return Array.from(new Uint32Array(this.#memory.buffer, address, count));
  }

  struct<S extends Struct>(struct: S, address: number): Fields<S> {
    return unpack(struct, new DataView(this.#memory.buffer, address));
  }

  structs<S extends Struct>(struct: S, address: number, count: number): Fields<S>[] {
    return Array.from({ length: count }, (_, at) =>
      this.struct(struct, address + at * struct.size),
    );
  }

  /** Calls a function of puzzles.h, by its name without the prefix. */
  ask(name: string, ...values: Argument[]): number {
    return (this.#exports[`puzzles_${name}`] as (...values: Argument[]) => number)(...values);
  }

  /** As `ask`, for a function that ends with an error. */
  call(name: string, ...values: Argument[]): void {
    const error = this.reserve(c.error.size);
    const status = this.ask(name, ...values, error);
    if (status === c.OK) return;
    const { message, index, line, column } = this.struct(c.error, error);
    throw new PuzzlesError(message, STATUSES[status - 1], index, line, column);
  }

  /** As `call`, for one that writes a struct last. */
  value<S extends Struct>(struct: S, name: string, ...values: Argument[]): Fields<S> {
    const address = this.reserve(struct.size);
    this.call(name, ...values, address);
    return this.struct(struct, address);
  }

  /** How many elements a function that fills a buffer needs room for; 0 if it would fail. */
  capacity(name: string, ...values: Argument[]): number {
    const length = this.put(Uint32Array.of(0));
    this.ask(name, ...values, 0, 0, length, 0);
    return this.words(length, 1)[0];
  }

  /** As `call`, for one that fills a buffer with elements of `size` bytes. */
  buffer(size: number, name: string, ...values: Argument[]): [address: number, count: number] {
    const [capacity, length] = [this.capacity(name, ...values), this.reserve(4)];
    const address = this.reserve(size * capacity);
    this.call(name, ...values, address, capacity, length);
    return [address, this.words(length, 1)[0]];
  }
}

const compiled = compile();

/** Engines have an instance of their own, so that a game and an engine can both be resident. */
export const library = new Library(new WebAssembly.Instance(compiled));
export const engines = new Library(new WebAssembly.Instance(compiled));
