// Games, pens and engines as objects: compared, printed, and behind Vue's proxies.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect, isDeepStrictEqual } from "node:util";

import { DotsEngine, DotsGame, Pen } from "libpuzzles";
import { computed, isReactive, reactive, ref, shallowReactive, toRaw, watch } from "vue";

function penAfter(width, ...steps) {
  const pen = new Pen(width, 1);
  for (const direction of steps) pen.step(direction, 2);
  return pen;
}

/** Each that `makeAll` gives must equal itself made again, and no other. */
function assertDistinct(makeAll) {
  for (const [i, one] of makeAll().entries()) {
    for (const [j, other] of makeAll().entries()) {
      assert.equal(isDeepStrictEqual(one, other), i === j, inspect([one, other]));
      assert.equal(inspect(one) === inspect(other), i === j, inspect([one, other]));
    }
  }
}

test("games that differ in anything are unequal", () => {
  const texts = [
    ...["2x2", "2x3", "3x2", "2x2 players 3", "2x2 rules chain", "2x2 first B"],
    ...["2x2 presets 1", "2x2 presets 2", "2x2 moves 1", "2x2 moves 1 2", "2x2 moves 2 1"],
    ...["2x2 first B moves 1", "1x1 presets 1 2 3 4 owners A", "1x1 presets 1 2 3 4 owners B"],
  ];
  assertDistinct(() => texts.map((text) => DotsGame.fromText(`dots ${text}`)));
});

test("so are pens", () => {
  assertDistinct(() => [
    penAfter(3),
    penAfter(4),
    penAfter(3, "E"),
    penAfter(3, "E", "W"),
    Object.assign(penAfter(3), { x: 1 }),
  ]);
});

test("a game's past and its seed do not count", () => {
  const game = new DotsGame(3);
  game.move(1);
  const [undone, searched] = [game.copy(), game.copy()];
  undone.move(2);
  undone.undo();
  for (const it of [game, searched]) it.search({ skill: 1 });
  const restored = [DotsGame.fromText(game.toText()), DotsGame.fromJSON(game.toJSON())];
  for (const twin of [game.copy(), undone, searched, reactive(game.copy()), ...restored])
    assert.deepEqual(twin, game);
});

test("the console shows a game and a pen", () => {
  const line = (it) => inspect(it, { breakLength: Infinity });
  const game = DotsGame.fromText("dots 2x1 presets 2 moves 4");
  const shown =
    "DotsGame { width: 2, height: 1, players: 2, rules: 'standard', " +
    "presetLines: [ 2 ], moves: [ 4 ], owners: [ null, null ], player: 1 }";
  assert.deepEqual([line(game), line(reactive(game))], [shown, shown]);
  assert.equal(line(penAfter(3, "E")), "Pen { x: 2, y: 0, grid: [ '011' ] }");
  assert.equal(line([[[game]]]), "[ [ [ [DotsGame] ] ] ]");
});

test("a game's settings are fixed, and a frozen game plays on", () => {
  const game = new DotsGame(2);
  assert.throws(() => (game.width = 3), TypeError);
  Object.freeze(game).move(1);
  assert.deepEqual(game.moves, [1]);
});

test("Vue sees each change to a game, and nothing else", () => {
  for (const wrap of [(it) => ref(it).value, reactive, shallowReactive]) {
    const [game, seen] = [wrap(new DotsGame(3)), []];
    const drawn = computed(() => game.drawnLines.join());
    watch(game, () => seen.push(drawn.value), { flush: "sync" });
    game.arrange([1]);
    game.preset([2]);
    game.move(3);
    assert.throws(() => game.move(3), { status: "ILLEGAL_MOVE" });
    game.search({ skill: 1 });
    game.copy().move(4);
    assert.ok(game.equals(DotsGame.fromJSON(game.toJSON())));
    game.undo();
    assert.deepEqual(seen, ["1", "1,2", "1,2,3", "1,2"]);
  }
});

test("every property of a game is reactive", () => {
  const game = reactive(DotsGame.fromText("dots 1x1 moves 1 2 3"));
  const names = Object.entries(Object.getOwnPropertyDescriptors(DotsGame.prototype))
    .filter(([, { get }]) => get)
    .map(([name]) => name);
  const all = names.map((name) => computed(() => game[name]));
  for (const change of [() => {}, () => game.move(4), () => game.undo(), () => game.undo()]) {
    change();
    for (const [at, name] of names.entries()) assert.deepEqual(all[at].value, toRaw(game)[name]);
  }
  assert.ok(names.includes("isOver"));
});

test("a move behind a proxy copies no game", (context) => {
  const game = ref(new DotsGame(100));
  const copies = ["slice", "set"].map((it) => context.mock.method(Uint8Array.prototype, it).mock);
  for (let line = 1; line <= 100; line++) game.value.move(line);
  assert.deepEqual(
    copies.map((it) => it.callCount()),
    [0, 0],
  );
  game.value.copy();
  assert.ok(copies.every((it) => it.callCount() > 0));
});

test("Vue sees a pen draw", () => {
  const pen = ref(new Pen(3, 1));
  const grid = computed(() => pen.value.grid);
  assert.deepEqual(grid.value, ["000"]);
  pen.value.step("E", 2);
  assert.deepEqual([grid.value, pen.value.x], [["011"], 2]);
});

test("an engine thinks behind a proxy", () => {
  const { engine, game } = reactive({ engine: new DotsEngine(), game: new DotsGame(2) });
  assert.ok(isReactive(engine) && isReactive(game));
  assert.equal(engine.think(game).margin, 2);
  assert.equal(engine.rate(game).ratings.length, 12);
});
