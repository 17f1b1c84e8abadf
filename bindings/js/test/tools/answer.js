// What every tool is given to build. Its answer is "01001 15 true".

import { DotsGame, draw, scoreGuide } from "libpuzzles";

export function answer() {
  const { proven } = new DotsGame(2).search();
  return [draw("E7 W2", 5, 1), scoreGuide("A Y\nB X\nC Z").part1, proven].join(" ");
}
