// The three puzzles, and how the package takes its arguments.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import * as puzzles from "libpuzzles";

import { place } from "./support/place.js";

const { DotsEngine, DotsGame, Pen, draw, play, scoreGuide } = puzzles;

test("draws from any moves", () => {
  for (const moves of [
    ["E7", "W2"],
    new Set(["E7", "W2"]),
    "E7 W2",
    Buffer.from("xE7W2").subarray(1),
  ]) {
    assert.deepEqual(draw(moves, 5, 1), ["01001"]);
  }
  for (const bad of ["Q", "E1\0", 7])
    assert.equal(
      place(() => draw(["E1", bad, null], 5, 1)),
      "BAD_INPUT 1 0 0",
    );
  assert.equal(
    place(() => draw("“E1”\n“Q”", 5, 1)),
    "BAD_INPUT 6 2 2",
  );
  assert.equal(draw("E9999 S9999", 5000, 5000).at(-1), "0".repeat(4999) + "1");
});

test("stepping equals drawing", () => {
  const [text, pen] = ["“E99999999999”, s 1;W2", new Pen(4, 3)];
  const moves = puzzles.readMoves(text);
  assert.deepEqual(
    moves.map(({ start, end }) => text.slice(start, end)),
    ["E99999999999", "s 1", "W2"],
  );
  for (const { direction, distance } of moves) pen.step(direction, distance);
  assert.deepEqual([pen.grid, pen.x, pen.y], [draw(text, 4, 3), 1, 1]);
});

test("scores guides and rounds", () => {
  const guide = "A Y\nB X\nC Z\n";
  for (const text of [
    guide,
    Buffer.from("\ufeff" + guide, "utf16le"),
    new TextEncoder().encode(guide).buffer,
  ]) {
    assert.deepEqual(scoreGuide(text), { rounds: 3, part1: 15, part2: 12 });
  }
  assert.equal(
    place(() => scoreGuide("A Y\nB Q")),
    "BAD_INPUT 6 2 3",
  );
  assert.deepEqual(puzzles.playRound("a", "y", 2), { shape: "rock", outcome: "draw", points: 4 });
  assert.equal(
    place(() => puzzles.playRound("Ł", "X")),
    "BAD_INPUT 0 0 0",
  );
});

test("plays dots", () => {
  for (const lines of [[1, 3, 4], new Set([4, 3, 1]), Uint16Array.of(1, 3, 4)])
    assert.deepEqual(play(lines, 2), [1, 3, 4, 6]);
  assert.deepEqual(play(puzzles.readLines("[1, 4, 5]", 3, 2), 3, 2), [1, 4, 5, 8]);
  assert.deepEqual(puzzles.locate(10, 2), { row: 1, column: 2, orientation: "vertical" });
  assert.deepEqual(
    [1, 2].map((row) => puzzles.lineAt(row, 2, "vertical", 2)),
    [10, null],
  );
});

test("names lines as players do", () => {
  assert.deepEqual(
    [1, 4, 12].map((line) => puzzles.lineName(line, 2)),
    ["a3-b3", "b2-b3", "b1-c1"],
  );
  assert.equal(puzzles.lineName(26, 26, 1), "z2-aa2");
  assert.equal(puzzles.lineName(4096, 4096), "fan4097-fao4097");
  for (const bad of [0, 13, 2 ** 32 + 1, "1"])
    assert.equal(
      place(() => puzzles.lineName(bad, 2)),
      "BAD_INPUT 0 0 0",
    );
});

test("no number is wrapped, and no option ignored", () => {
  const game = new DotsGame(2);
  for (const bad of [-1, 2 ** 64 + 4096, 1.5, NaN, "1", null, true, [1], -1n]) {
    assert.equal(
      place(() => play([1, bad], 2)),
      "BAD_INPUT 1 0 0",
    );
    assert.equal(
      place(() => game.move(bad)),
      "BAD_INPUT 0 0 0",
    );
    for (const call of [
      () => draw([], bad, 1),
      () => new Pen(2, 2).step("E", bad),
      () => new DotsGame(2, 2, { players: bad }),
      () => new DotsEngine({ nodes: bad }),
      () => new DotsEngine({ nodes: 0 }).think(game, { maxNodes: bad }),
      () => game.search({ maxNodes: bad }),
      () => game.search({ skill: bad }),
      () => game.search({ seed: bad }),
    ]) {
      assert.equal(place(call), "BAD_ARGUMENT 0 0 0", `${call} with ${bad}`);
    }
  }
  assert.equal(
    place(() => game.move(2 ** 32 + 1)),
    "BAD_INPUT 0 0 0",
  );
  assert.throws(() => game.search({ max_nodes: 5 }), /"maxNodes".*found "max_nodes"/);
});

/** Each way to give a list of lines, and the lines that it then draws on 30x30. */
const LINE_TAKERS = [
  (lines) => play(lines, 30),
  ...["preset", "arrange"].map((method) => (lines) => {
    const game = new DotsGame(30);
    game[method](lines);
    return game.drawnLines;
  }),
  ...["presets", "moves"].map(
    (key) => (lines) =>
      DotsGame.fromJSON({ ...new DotsGame(30).toJSON(), [key]: lines }).drawnLines,
  ),
];

test("a text is no list of lines, whatever it holds", () => {
  for (const take of LINE_TAKERS) {
    for (const values of [[], [49], [1, 3, 4], [...Buffer.from("1 3 4")]]) {
      const foreign = runInNewContext(`new Uint8Array([${values}])`);
      for (const bytes of [Uint8Array.from(values), Buffer.from(values), foreign]) {
        assert.throws(() => take(bytes), {
          status: "BAD_INPUT",
          message: /found bytes.*readLines\(\).*Array\.from\(\)/,
        });
      }
    }
    for (const text of ["", "1 3 4", "x"]) assert.throws(() => take(text), /a string.*readLines/);
  }
});

test("any other array is numbers, and both remedies work", () => {
  const bytes = Buffer.from("1");
  for (const take of LINE_TAKERS) {
    for (const kind of [Array, Int8Array, Uint8ClampedArray, Uint16Array, Float64Array])
      assert.deepEqual(take(kind.from(bytes)), [49]);
    assert.deepEqual(take(puzzles.readLines(bytes, 30)), [1]);
  }
});

test("an endless iterator is refused at its first bad value", () => {
  function* endless(value) {
    for (let count = 1; count < 1e6; count++) yield value(count);
    assert.fail("it was read on");
  }
  const game = new DotsGame(2);
  const refusals = [
    () => play(endless(Number), 2),
    () => game.preset(endless(Number)),
    () => game.preset(endless(() => 1)),
    () =>
      game.arrange(
        [],
        endless(() => null),
      ),
    () => DotsGame.fromJSON({ ...game.toJSON(), moves: endless(Number) }),
    () =>
      draw(
        endless((count) => (count < 3 ? "E1" : "Q")),
        2,
        2,
      ),
  ];
  assert.deepEqual(refusals.map(place), [
    "BAD_INPUT 12 0 0",
    "BAD_INPUT 12 0 0",
    "ILLEGAL_MOVE 1 0 0",
    "BAD_ARGUMENT 0 0 0",
    "BAD_INPUT 0 0 0",
    "BAD_INPUT 2 0 0",
  ]);
});

test("bytes may come from another realm", () => {
  const foreign = (text) => runInNewContext(`new Uint8Array([${Buffer.from(text).join()}])`);
  assert.equal(scoreGuide(foreign("A Y").buffer).part1, 8);
  assert.deepEqual(draw(foreign("E7 W2").buffer, 5, 1), ["01001"]);
});
