// Searches and engines.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { DotsEngine, DotsGame, maxSkill } from "libpuzzles";

// This comes first, as WebAssembly's memory never shrinks.
test("a search takes the workspace that its budget can use, up to 64 MiB", (context) => {
  const game = new DotsGame(5);
  while (game.linesLeft > 2) game.move(game.freeLines[0]);
  const { mock } = context.mock.method(WebAssembly.Memory.prototype, "grow");
  const [small, skilled, large, endless] = [
    { maxNodes: 1000 },
    { maxNodes: Infinity, skill: 5 },
    { maxNodes: 1_000_000 },
    { maxNodes: Infinity },
  ].map((options) => {
    game.search(options);
    return mock.calls.reduce((pages, call) => pages + call.arguments[0], 0) / 16;
  });
  assert.ok(small < 1 && skilled < 1 && large > 4 && large < 60, `${[small, skilled, large]} MiB`);
  assert.equal(Math.round(endless), 64);
});

test("engines keep their own thoughts as the memory grows", () => {
  const [game, one] = [new DotsGame(3), new DotsEngine({ nodes: 0, seed: 0 })];
  const [alone, thoughts] = [new DotsEngine({ nodes: 0, seed: 0 }), []];
  while (!thoughts.at(-1)?.finished) thoughts.push(alone.think(game, { maxNodes: 20_000 }));
  assert.ok(thoughts.length > 2 && thoughts.at(-1).margin === -3);
  for (const [at, thought] of thoughts.entries()) {
    assert.deepEqual(one.think(game, { maxNodes: 20_000 }), thought);
    new DotsEngine({ nodes: (at + 1) * 50_000 }).think(new DotsGame(at + 1), { milliseconds: 0 });
  }
  assert.deepEqual(one.rate(new DotsGame(2)).ratings[3], { line: 4, margin: 0, least: 0, most: 0 });
  assert.equal(one.think(new DotsGame(5), { milliseconds: 20 }).finished, false);
});

test("an engine gives a chance for each of its ratings", () => {
  const [engine, other] = [new DotsEngine(), new DotsEngine({ nodes: 0 })];
  assert.deepEqual(engine.chances(), []);
  // The first player wins 2x2 by an outer line, and draws by an inner one.
  engine.rate(new DotsGame(2), { maxNodes: Infinity });
  other.rate(DotsGame.fromText("dots 1x1"));
  assert.deepEqual(engine.chances(), [1, 1, 1, 0.5, 1, 0.5, 0.5, 1, 0.5, 1, 1, 1]);
  assert.deepEqual(other.chances(), [0, 0, 0, 0]);

  engine.rate(new DotsGame(5));
  assert.equal(engine.chances().filter((it) => it > 0 && it < 1).length, 60);
  engine.rate(new DotsGame(30), { maxNodes: 1000 });
  assert.deepEqual(engine.chances(), Array(1860).fill(null));
  engine.think(new DotsGame(2));
  assert.deepEqual(engine.chances(), []);
});

test("a review says what both lines do, and repeats whatever the seed", () => {
  const review = (text, limits) =>
    new DotsEngine({ nodes: 0 }).review(DotsGame.fromText(text), limits);
  const { verdicts, finished } = review("dots 2x1 moves b1-b2 a2-b2 a1-a2", { milliseconds: 1e9 });
  const { best, ...last } = verdicts[2];
  assert.ok(finished && [2, 5, 7].includes(best));
  assert.deepEqual(last, {
    ...{ turn: 3, mistake: "proven", line: 3, kind: "sacrifice", chance: 0, least: -2, most: -2 },
    ...{ bestKind: "safe", bestChance: 0.5, bestLeast: 0, bestMost: 0 },
  });
  assert.deepEqual(review("dots 5x5 moves 1 6 7 30"), review("dots 5x5 moves 1 6 7 30"));
  assert.equal(review("dots 5x5 moves 1", { milliseconds: 5 }).finished, false);
  assert.equal(review("dots 9x9 moves 1").verdicts[0].chance, null);
  assert.throws(() => review("dots 2x2 players 3"), /needs 2 players, found 3/);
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
