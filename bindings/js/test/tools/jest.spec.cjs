/* global expect, test */
// eslint-disable-next-line @typescript-eslint/no-require-imports
const { DotsGame, Pen, scoreGuide } = require("libpuzzles");

test("takes an ArrayBuffer from outside Jest's realm", () => {
  expect(scoreGuide(new TextEncoder().encode("A Y").buffer).part1).toBe(8);
});

test("compares games, and shows how they differ", () => {
  const [one, other] = ["1 4", "1 5"].map((moves) => DotsGame.fromText(`dots 3x3 moves ${moves}`));
  expect(one).not.toEqual(other);
  expect(() => expect(one).toEqual(other)).toThrow(/- +5,.*\n.*\+ +4,/);
  other.undo();
  other.move(4);
  other.search({ skill: 1 });
  expect(one).toStrictEqual(other);
});

test("compares pens", () => {
  const [one, other] = [new Pen(3, 1), new Pen(3, 1)];
  expect(one).toStrictEqual(other);
  one.step("E", 2);
  one.step("W", 2);
  expect(one).not.toEqual(other);
});
