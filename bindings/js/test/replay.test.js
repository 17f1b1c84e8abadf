// Runs the cases of tests/suite/back_ends.rs on the package's WebAssembly, at every alignment.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const GRID_BYTES = 1;
const ROOM = 1 << 16;

const bytes = readFileSync(new URL("puzzles.wasm", import.meta.resolve("libpuzzles")));
const { exports } = (await WebAssembly.instantiate(bytes)).instance;
const input = exports.memory.grow(6) * 65536;
const [error, output] = [input + 2 * ROOM, input + 3 * ROOM];
const memory = Buffer.from(exports.memory.buffer);

const KINDS = [
  (at, size) => exports.puzzles_rps_score(at, size, output, error),
  (at, size, ...grid) =>
    exports.puzzles_sketch_draw_text(at, size, ...grid, GRID_BYTES, output, ROOM, 0, error),
  (at, size, ...board) =>
    exports.puzzles_dots_play(at, size / 4, ...board, output, ROOM / 4, 0, error),
];

test("the module has vector instructions", () => {
  const narrow = Buffer.from([0xfd, 0x65]);
  assert.ok(bytes.includes(narrow));
});

test("simd128 equals the oracles", () => {
  let [rest, count] = [readFileSync("cases.bin"), 0];
  for (; rest.length > 0; count++) {
    const [kind, width, height, status, size, answerSize] = [0, 4, 8, 12, 16, 20].map((at) =>
      rest.readUInt32LE(at),
    );
    const answer = rest.subarray(24 + size, 24 + size + answerSize);
    for (let offset = 0; offset < 16; offset++) {
      const [at, result] = [input + offset * (kind === 2 ? 4 : 1), status ? error : output];
      rest.copy(memory, at, 24, 24 + size);
      memory.fill(0xa5, result, result + answerSize);
      assert.equal(KINDS[kind](at, size, width, height), status, `case ${count}`);
      assert.ok(answer.equals(memory.subarray(result, result + answerSize)), `case ${count}`);
    }
    rest = rest.subarray(24 + size + answerSize);
  }
  assert.ok(count > 10_000);
});
