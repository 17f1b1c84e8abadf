/** One search from nothing. */

import { integer, nodes, oneOf, options, refusal, UINT32_MAX } from "./checks.js";
import * as c from "./header.js";
import { pack } from "./structs.js";
import { type Block, library } from "./wasm.js";

const LEVELS = ["best", "careful", "random"] as const;

/** A search takes the workspace that it can use, up to this. */
const MOST_MEMORY = 64 << 20;

/** The highest skill, which is the best level. */
export const maxSkill: number = c.DOTS_MAX_SKILL;

export type Level = (typeof LEVELS)[number];

export interface SearchOptions {
  /** "best" by default. */
  level?: Level;
  /** In place of a level: from 1, a beginner, to `maxSkill`, the best. */
  skill?: number;
  /** 100,000 by default. The call blocks until it ends, so leave a long one to a DotsEngine. */
  maxNodes?: number | bigint;
  /** Repeats the play. Without it, each game and copy plays its own way, and "random" each call. */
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

/** @internal */
export interface GameState {
  block: Block;
  /** For searches that are given none. It is drawn once, as a proof needs one seed for its turn. */
  seed?: number;
}

/** @internal */
export function newSeed(): number {
  return Math.floor(Math.random() * (UINT32_MAX + 1));
}

/** @internal */
export function search(
  game: GameState,
  width: number,
  height: number,
  given: SearchOptions,
): Choice {
  const {
    level = "best",
    skill,
    maxNodes = 0,
    seed = level === "random" ? newSeed() : (game.seed ??= newSeed()),
  } = options(given, ["level", "skill", "maxNodes", "seed"]);
  if (skill !== undefined && level !== "best") throw refusal("level", "none beside a skill", level);
  const code =
    skill === undefined
      ? oneOf("level", level, LEVELS)
      : c.DOTS_LEVEL_SKILL + integer("skill", skill, 1, maxSkill);
  const plain = pack(c.dotsOptions, {
    maxNodes: nodes("maxNodes", maxNodes),
    level: code,
    seed: integer("seed", seed, 0, UINT32_MAX),
  });

  const [block, address] = [library.begin(game.block), library.put(plain)];
  const least = library.ask("dots_search_size", width, height);
  const useful = library.ask("dots_search_size_for", width, height, address);
  const size = Math.max(least, Math.min(useful, MOST_MEMORY));
  const choice = library.value(
    c.dotsChoice,
    "dots_search",
    block,
    address,
    library.reserve(size),
    size,
  );
  return {
    line: choice.line,
    margin: choice.margin,
    proven: choice.proven === 1,
    nodes: choice.nodes,
  };
}
