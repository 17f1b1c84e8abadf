/** Rock paper scissors. */

import { integer, refusal } from "./checks.js";
import * as c from "./header.js";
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

const SHAPES: Record<number, Round["shape"]> = {
  [c.RPS_ROCK]: "rock",
  [c.RPS_PAPER]: "paper",
  [c.RPS_SCISSORS]: "scissors",
};
const OUTCOMES: Record<number, Round["outcome"]> = {
  [c.RPS_LOSE]: "lose",
  [c.RPS_DRAW]: "draw",
  [c.RPS_WIN]: "win",
};

/** Scores a guide with lines like "A Y". */
export function scoreGuide(text: Text): Scores {
  return withText(text, (...guide) => library.value(c.rpsScores, "rps_score", ...guide));
}

/** Plays one line of a guide, such as "A" and "Y". */
export function playRound(opponent: string, response: string, part: 1 | 2 = 1): Round {
  const given = [
    letter("opponent", opponent),
    letter("response", response),
    integer("part", part, 1, 2),
  ];
  library.begin();
  const { shape, outcome, points } = library.value(c.rpsRound, "rps_play", ...given);
  return { shape: SHAPES[shape], outcome: OUTCOMES[outcome], points };
}

function letter(name: string, value: unknown): number {
  if (typeof value === "string" && /^[ -~]$/.test(value)) return value.charCodeAt(0);
  throw refusal(name, "one letter", value, "BAD_INPUT");
}
