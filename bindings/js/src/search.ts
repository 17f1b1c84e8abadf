/** One search from nothing. */

import { integer, nodes, oneOf, options, refusal, UINT32_MAX } from "./checks.js";
import { type Block, library } from "./wasm.js";

const LEVELS = ["best", "careful", "random"] as const;
const LEVEL_SKILL = 100;

export const MAX_SIDE = 64;
export const DEFAULT_NODES = 100_000;

/** A search takes 16 bytes for each node of its budget, up to this. */
const MOST_MEMORY = 64 << 20;

export type Level = (typeof LEVELS)[number];

export interface SearchOptions {
  /** "best" by default. */
  level?: Level;
  /** In place of a level: from 1, a beginner, to 10, the best. */
  skill?: number;
  /** 100,000 by default. The call blocks until it ends, so leave a long one to a DotsEngine. */
  maxNodes?: number | bigint;
  /** Varies the pick among moves that look equally good. */
  seed?: number;
}

export interface Choice {
  /** 0 if the game is over. */
  line: number;
  /** Of the boxes that nobody owns yet, the mover's less the other player's. */
  margin: number;
  /** If not, both are estimates. */
  proven: boolean;
  nodes: number;
}

export function search(game: Block, given: SearchOptions): Choice {
  const {
    level = "best",
    skill,
    maxNodes = 0,
    seed = 0,
  } = options(given, ["level", "skill", "maxNodes", "seed"]);
  if (skill !== undefined && level !== "best") throw refusal("level", "none beside a skill", level);
  const code =
    skill === undefined
      ? oneOf("level", level, LEVELS)
      : LEVEL_SKILL + integer("skill", skill, 1, 10);
  const budget = nodes("maxNodes", maxNodes) || BigInt(DEFAULT_NODES);
  const plain = Uint32Array.of(0, 0, code, integer("seed", seed, 0, UINT32_MAX));
  new DataView(plain.buffer).setBigUint64(0, budget, true);

  const least = library.ask("dots_search_size", MAX_SIDE, MAX_SIDE);
  const size = Math.max(least, Math.min(16 * Number(budget), MOST_MEMORY));
  const choice = library.value(
    24,
    "dots_search",
    library.begin(game),
    library.put(plain),
    library.reserve(size),
    size,
  );
  const [line, margin, proven] = library.words(choice + 8, 3);
  return { line, margin, proven: proven === 1, nodes: library.long(choice) };
}
