/* global expect, test */
// eslint-disable-next-line @typescript-eslint/no-require-imports
const { scoreGuide } = require("libpuzzles");

test("takes an ArrayBuffer from outside Jest's realm", () => {
  expect(scoreGuide(new TextEncoder().encode("A Y").buffer).part1).toBe(8);
});
