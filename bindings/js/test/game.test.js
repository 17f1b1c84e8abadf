// Games, and the forms in which they are stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { DotsGame } from "libpuzzles";

import { place } from "./support/place.js";

const stored = (name) => readFileSync(`stored/${name}`, "utf8");
const restore = (name) => DotsGame.fromJSON(JSON.parse(stored(name)));

test("a game tells how it stands", () => {
  const game = restore("game-1.json");
  const twin = game.copy();
  assert.ok(twin.equals(game));
  for (const other of [null, undefined, {}, game.toText()]) assert.equal(game.equals(other), false);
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

test("every stored format opens, and version 2 is written", () => {
  for (const name of ["game-2.json", "game-2-no-owners.json"])
    assert.equal(JSON.stringify(restore(name)), stored(name).trim());
  assert.deepEqual(restore("game-1.json").toJSON(), restore("game-2-no-owners.json").toJSON());
  const game = DotsGame.fromText(readFileSync("stored/game-1.txt"));
  assert.equal(game.toText(), stored("game-1.txt"));
  assert.ok(game.equals(restore("game-2.json")));
});

test("an arranged game has its owners and its first player", () => {
  const arranged = (owner, first) => {
    const game = new DotsGame(2);
    game.arrange([1, 3, 4, 6], [owner, null, null, null], first);
    return game;
  };
  const game = arranged(1, 1);
  assert.deepEqual([game.scores, game.player], [[0, 1], 1]);
  const others = [game.copy(), arranged(0, 1), arranged(1, 0)];
  assert.deepEqual(
    others.map((it) => it.equals(game)),
    [true, false, false],
  );
  assert.ok(game.search().proven);
  assert.equal(
    place(() => arranged(null, 0)),
    "BAD_INPUT 0 0 0",
  );
});

test("a bad text is refused with its place", () => {
  assert.equal(
    place(() => DotsGame.fromText("dots 2x2\nmoves 1 13")),
    "BAD_INPUT 17 2 9",
  );
});

test("a text's size is known before its game is made", () => {
  const before = process.memoryUsage().external;
  const sizes = ["1x1", "26x26", "4096x4096"].map((it) => DotsGame.sizeOf(`dots ${it} moves 1`));
  assert.ok(sizes[0] > 0 && sizes[0] < sizes[1] && sizes[2] > 100e6, `${sizes}`);
  assert.ok(process.memoryUsage().external - before < 10e6);
  assert.equal(DotsGame.sizeOf(Buffer.from("\ufeffdots 26x26", "utf16le")), sizes[1]);
  assert.equal(DotsGame.sizeOf("dots 4096x4096 moves x"), 0);
});
