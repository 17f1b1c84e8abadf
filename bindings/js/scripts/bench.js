// Times a guide of 4 MiB in WebAssembly, with and without simd128, in turns.

import { readFileSync } from "node:fs";

import { compile } from "./wasm.js";

const TURNS = 201;

/** @param {string} letters */
const any = (letters) => letters[Math.floor(3 * Math.random())];
const guide = Buffer.from(
  Array.from({ length: 1 << 20 }, () => `${any("ABC")} ${any("XYZ")}\n`).join(""),
);

/**
 * Returns a function that scores the guide, and gives the milliseconds that it took.
 * @param {boolean} simd
 */
async function contender(simd) {
  const { exports } = (await WebAssembly.instantiate(readFileSync(compile({ simd })))).instance;
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const score = /** @type {(...values: number[]) => number} */ (exports.puzzles_rps_score);
  const text = memory.grow(guide.length / 65536 + 1) * 65536;
  new Uint8Array(memory.buffer).set(guide, text);
  return () => {
    const start = performance.now();
    if (score(text, guide.length, text + guide.length, 0) !== 0)
      throw new Error("The guide was refused.");
    return performance.now() - start;
  };
}

const contenders = [await contender(true), await contender(false)];
const turns = Array.from({ length: TURNS }, () => contenders.map((time) => time()));
const [fast, slow] = [0, 1].map(
  (at) => turns.map((turn) => turn[at]).sort((a, b) => a - b)[TURNS >> 1],
);
console.log(
  `Guide, 4 MiB: ${fast.toFixed(2)} ms with simd128, ${slow.toFixed(2)} ms without: ${(slow / fast).toFixed(1)}x faster`,
);
