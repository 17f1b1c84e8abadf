/** Where a game was lost, and why. */

import * as c from "./header.js";
import type { Fields } from "./structs.js";

const MISTAKES = ["none", "guessed", "proven"] as const;
const KINDS = ["safe", "capture", "double-deal", "decline", "sacrifice", "loony"] as const;

/** A guessed one has a chance that is 0.2 or more below the best line's. */
export type Mistake = (typeof MISTAKES)[number];

/** What a line does. A loony one offers boxes that can be double-dealt, and a sacrifice others. */
export type Kind = (typeof KINDS)[number];

/**
 * What is known of a move, for its player. Chances are as those of DotsEngine.chances(). Bounds are
 * proven, and are on the lead at the end, with the boxes that are owned already.
 */
export interface Verdict {
  /** From 1. A turn is a run of moves by one player. */
  turn: number;
  mistake: Mistake;
  line: number;
  kind: Kind;
  chance: number | null;
  least: number;
  most: number;
  /** The line with the greatest chance, which is `line` unless another has more. */
  best: number;
  bestKind: Kind;
  bestChance: number | null;
  /** `best` gets at least this. */
  bestLeast: number;
  /** No line gets more. */
  bestMost: number;
}

export interface Review {
  /** One for each move, in the order of play. */
  verdicts: Verdict[];
  /** More thinking would change nothing. */
  finished: boolean;
}

/** @internal */
export function shareOf(thousandths: number): number | null {
  return thousandths === c.DOTS_NOT_JUDGED ? null : thousandths / 1000;
}

/** @internal */
export function verdictOf(it: Fields<typeof c.dotsVerdict>): Verdict {
  return {
    ...it,
    mistake: MISTAKES[it.mistake],
    kind: KINDS[it.kind],
    chance: shareOf(it.chance),
    bestKind: KINDS[it.bestKind],
    bestChance: shareOf(it.bestChance),
  };
}
