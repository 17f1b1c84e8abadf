// Play varies unless it is given a seed.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { DotsEngine, DotsGame, maxSkill } from "libpuzzles";

const TIMES = 6;
const SEARCHES = [
  { level: "random" },
  { level: "careful" },
  ...Array.from({ length: maxSkill }, (_, at) => ({ skill: at + 1, maxNodes: 500 })),
];

/** Gives Math.random the same numbers each time: those of the Lehmer generator. */
function restartChance() {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}
beforeEach(restartChance);

function playOut(game, pick) {
  while (!game.isOver) game.move(pick(game).line);
  return game.moves.join();
}

const searched = (options, game = new DotsGame(4)) => playOut(game, () => game.search(options));
const thought = (engine) => playOut(new DotsGame(4), (it) => engine.think(it, { maxNodes: 500 }));
const kinds = (make) => new Set(Array.from({ length: TIMES }, make)).size;

test("each level and skill varies from game to game and from copy to copy", () => {
  const start = new DotsGame(4);
  start.move(start.search({ skill: 1 }).line);
  for (const options of SEARCHES) {
    const found = [kinds(() => searched(options)), kinds(() => searched(options, start.copy()))];
    assert.ok(Math.min(...found) > TIMES / 2, JSON.stringify([options, found]));
  }
});

test("only the random level varies from call to call", () => {
  const game = new DotsGame(30);
  assert.deepEqual(
    SEARCHES.map((options) => kinds(() => game.search(options).line)),
    SEARCHES.map(({ level }) => (level === "random" ? TIMES : 1)),
  );
});

test("engines vary, and so does one engine from game to game", () => {
  const engine = new DotsEngine({ nodes: 0 });
  const found = [kinds(() => thought(new DotsEngine({ nodes: 0 }))), kinds(() => thought(engine))];
  assert.ok(Math.min(...found) > TIMES / 2, found.join());
});

test("an engine with no seed keeps its thoughts", () => {
  const [engine, game] = [new DotsEngine(), new DotsGame(2, 3)];
  assert.ok(engine.think(game, { maxNodes: Infinity }).nodes > 0);
  assert.throws(() => engine.think(new DotsGame(65)), /up to 64 a side/);
  engine.think(DotsGame.fromText("dots 1x1 moves 1 2 3 4"));
  const { finished, nodes } = engine.think(game.copy());
  assert.deepEqual([finished, nodes], [true, 0]);
});

test("an engine with no seed keeps the one that it drew after an undo", () => {
  const [engine, game] = [new DotsEngine({ nodes: 0 }), new DotsGame(30)];
  Math.random = assert.fail;
  const { line } = engine.think(game);
  game.move(line);
  engine.think(game);
  game.undo();
  assert.equal(engine.think(game).line, line);
});

test("the same Math.random repeats a run", () => {
  const run = () => [SEARCHES.map((it) => searched(it)), thought(new DotsEngine({ nodes: 0 }))];
  const first = run();
  restartChance();
  assert.deepEqual(run(), first);
});

test("a seed repeats, and draws nothing", () => {
  Math.random = assert.fail;
  for (const seed of [0, 7]) {
    const engine = new DotsEngine({ nodes: 0, seed });
    const plays = SEARCHES.map((options) => () => searched({ ...options, seed }));
    for (const play of [...plays, () => thought(engine)]) assert.equal(kinds(play), 1);
  }
});

test("a proof lasts for its turn, whatever is asked in between", () => {
  let kept = 0;
  for (let round = 0; round < 40; round++) {
    const game = new DotsGame(4, 4, { rules: round % 2 ? "chain" : "standard" });
    for (let prover = null; !game.isOver;) {
      const choice = game.search({ maxNodes: 300 });
      if (prover === game.player) {
        assert.ok(choice.proven, game.toText());
        kept++;
      }
      game.move(game.search({ level: "random" }).line);
      game.undo();
      assert.deepEqual(game.search({ maxNodes: 300 }), choice);
      prover = choice.proven ? game.player : null;
      game.move(choice.line);
    }
  }
  assert.ok(kept > 100);
});
