/** Rock paper scissors. */

import { integer, refusal } from "./checks.js";
import { type Text, withText } from "./text.js";
import { library } from "./wasm.js";

/** Part 1 reads X, Y and Z as shapes, and part 2 as outcomes. */
export interface Scores {
  rounds: number;
  part1: number;
  part2: number;
}

/** Your side of one round. */
export interface Round {
  shape: "rock" | "paper" | "scissors";
  outcome: "lose" | "draw" | "win";
  points: number;
}

const SHAPES: Record<number, Round["shape"]> = { 1: "rock", 2: "paper", 3: "scissors" };
const OUTCOMES: Record<number, Round["outcome"]> = { 0: "lose", 3: "draw", 6: "win" };

/** Scores a guide with lines like "A Y". */
export function scoreGuide(text: Text): Scores {
  const scores = withText(text, (...guide) => library.value(24, "rps_score", ...guide));
  const [rounds, part1, part2] = [0, 8, 16].map((at) => library.long(scores + at));
  return { rounds, part1, part2 };
}

/** Plays one line of a guide, such as "A" and "Y". */
export function playRound(opponent: string, response: string, part: 1 | 2 = 1): Round {
  const given = [
    letter("opponent", opponent),
    letter("response", response),
    integer("part", part, 1, 2),
  ];
  library.begin();
  const [shape, outcome, points] = library.words(library.value(12, "rps_play", ...given), 3);
  return { shape: SHAPES[shape], outcome: OUTCOMES[outcome], points };
}

function letter(name: string, value: unknown): number {
  if (typeof value === "string" && /^[ -~]$/.test(value)) return value.charCodeAt(0);
  throw refusal(name, "one letter", value, "BAD_INPUT");
}
