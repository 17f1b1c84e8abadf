// The installed package, in Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import * as puzzles from "libpuzzles";

const { DotsEngine, DotsGame, Pen, draw, maxSkill, play, scoreGuide } = puzzles;
const dist = new URL(".", import.meta.resolve("libpuzzles"));

function place(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof puzzles.PuzzlesError, error);
    return [error.status, error.index, error.line, error.column].join(" ");
  }
}

test("the package is whole", () => {
  const read = (name) => readFileSync(new URL(name, dist));
  const manifest = JSON.parse(read("../package.json"));
  assert.ok(dist.pathname.includes("node_modules") && !manifest.dependencies);
  assert.equal(manifest.version, puzzles.version);
  const module = new WebAssembly.Module(read("puzzles.wasm"));
  const layer = readdirSync(dist)
    .filter((name) => name.endsWith(".js"))
    .map(read)
    .join();
  const names = WebAssembly.Module.exports(module).filter((it) => it.kind === "function");
  const unused = names
    .map((it) => it.name.replace("puzzles_", ""))
    .filter((name) => !layer.includes(`"${name}"`));
  assert.deepEqual([WebAssembly.Module.imports(module), unused], [[], ["status_message"]]);
});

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
  for (const lines of [[1, 3, 4], new Set([4, 3, 1]), Uint8Array.of(1, 3, 4)])
    assert.deepEqual(play(lines, 2), [1, 3, 4, 6]);
  assert.deepEqual(play(puzzles.readLines("[1, 4, 5]", 3, 2), 3, 2), [1, 4, 5, 8]);
  assert.deepEqual(puzzles.locate(10, 2), { row: 1, column: 2, orientation: "vertical" });
  assert.deepEqual(
    [1, 2].map((row) => puzzles.lineAt(row, 2, "vertical", 2)),
    [10, null],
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

test("a game tells how it stands, and restores what version 1.1.0 saved", () => {
  const saved = '{"width":2,"height":1,"players":3,"rules":"chain","presets":[1,3],"moves":[6,4]}';
  const game = DotsGame.fromJSON(JSON.parse(saved));
  const twin = game.copy();
  assert.ok(twin.equals(game) && JSON.stringify(game) === saved);
  twin.undo();
  assert.deepEqual(
    [game.player, game.scores, game.owners, game.movers],
    [2, [0, 1, 0], [1, null], [0, 1]],
  );
  assert.deepEqual(
    [game.drawnLines, game.freeLines, game.isOver],
    [[1, 3, 4, 6], [2, 5, 7], false],
  );
  assert.deepEqual([twin.captures, twin.safeLines, twin.equals(game)], [[4], [2, 5, 7], false]);
  assert.deepEqual(twin.boxes[0], { sides: 3, chain: 1, length: 1, isLoop: false });
  assert.equal(
    place(() => game.move(6)),
    "ILLEGAL_MOVE 0 0 0",
  );
});

test("engines keep their own thoughts as the memory grows", () => {
  const [game, one] = [new DotsGame(3), new DotsEngine({ nodes: 0 })];
  const alone = new DotsEngine({ nodes: 0 }).think(game, { maxNodes: Infinity });
  let [thought, nodes] = [{}, 0];
  for (let size = 1; !thought.finished; size++) {
    thought = one.think(game, { maxNodes: 20_000 });
    nodes += thought.nodes;
    new DotsEngine({ nodes: size * 50_000 }).think(new DotsGame(size), { milliseconds: 0 });
  }
  assert.ok(thought.margin === -3 && nodes < 1.25 * alone.nodes);
  assert.deepEqual(one.rate(new DotsGame(2)).ratings[3], { line: 4, margin: 0, least: 0, most: 0 });
  assert.equal(one.think(new DotsGame(5), { milliseconds: 20 }).finished, false);
});

test("nothing has to be freed", () => {
  // Together these are larger than WebAssembly's memory can be.
  for (let count = 0; count < 500; count++) assert.equal(new DotsGame(1000).linesLeft, 2_002_000);
});

test("the top skill is the best level, and a search has the library's defaults", () => {
  const game = new DotsGame(3, 3, { rules: "chain" });
  assert.equal(maxSkill, 10);
  assert.deepEqual(game.search({ skill: maxSkill, maxNodes: 100_000 }), game.search());
  assert.throws(() => game.search({ skill: maxSkill + 1 }), /from 1 to 10, found 11/);
  assert.ok(new DotsGame(2).search({ maxNodes: 2n ** 64n - 1n }).proven);
  assert.throws(() => new DotsGame(65, 1).search(), /up to 64 a side, found 65x1/);
});

test("the same options give the same moves as the native library", () => {
  const games = execFileSync("./native_games", { encoding: "utf8" })
    .trim()
    .split("\n")
    .map(JSON.parse);
  assert.ok(games.length >= 12);
  for (const { side, rules, skill, seed, moves } of games) {
    const [game, engine] = [
      new DotsGame(side, side, { rules }),
      new DotsEngine({ nodes: 0, seed }),
    ];
    while (!game.isOver) {
      game.move(
        (game.player
          ? engine.think(game, { maxNodes: 5000 })
          : game.search({ skill, seed, maxNodes: 20_000 })
        ).line,
      );
    }
    assert.deepEqual(game.moves, moves);
  }
});
