/** The search that remembers. */

import { integer, nodes, options, refusal, UINT32_MAX, UINT64_MAX } from "./checks.js";
import { DotsGame } from "./game.js";
import * as c from "./header.js";
import { type Review, shareOf, verdictOf } from "./review.js";
import { newSeed } from "./search.js";
import { States } from "./state.js";
import { type Block, engines } from "./wasm.js";

const MAX_SIDE = c.DOTS_SEARCH_MAX_SIDE;

/** The nodes between two looks at the clock: about a millisecond. */
const SLICE = 4000n;

export interface EngineOptions {
  /** Its memory suits about so many nodes of thinking about one position: a million by default. */
  nodes?: number | bigint;
  /** Repeats the play. Without it, the engine plays each game another way. */
  seed?: number;
}

/** Thinking stops at either limit. With neither, the limit is 100,000 nodes. */
export interface ThinkOptions {
  maxNodes?: number | bigint;
  milliseconds?: number;
}

/** The mover's margin if `line` is drawn now. It is proven to be from `least` to `most`. */
export interface Rating {
  line: number;
  margin: number;
  least: number;
  most: number;
}

/** The best line so far, or 0 at the end. It gets at least `least`, and none more than `most`. */
export interface Thought extends Rating {
  /** More thinking would change nothing. */
  finished: boolean;
  nodes: number;
  /** Only rate() gives these. */
  ratings: Rating[];
}

interface EngineState {
  block: Block;
  isSeeded: boolean;
  /** The game that it last thought about, and how many lines were left. */
  lastSeen?: { game: DotsGame; linesLeft: number };
}

const states = new States<DotsEngine, EngineState>();

/** Thinks a slice at a time, and goes on where it stopped. */
export class DotsEngine {
  constructor(given: EngineOptions = {}) {
    const { nodes: suited = 1_000_000, seed = newSeed() } = options(given, ["nodes", "seed"]);
    const size = engines.ask("dots_engine_size", MAX_SIDE, MAX_SIDE, nodes("nodes", suited));
    const block = { size, bytes: null };
    init(block, integer("seed", seed, 0, UINT32_MAX));
    states.give(this, { block, isSeeded: given.seed !== undefined });
  }

  /** Thinks about the move of `game.player`. */
  think(game: DotsGame, limits: ThinkOptions = {}): Thought {
    return run(states.of(this), game, limits, false);
  }

  /** As think(), and rates every free line. */
  rate(game: DotsGame, limits: ThinkOptions = {}): Thought {
    return run(states.of(this), game, limits, true);
  }

  /**
   * For each rating of the last rate(), the mover's share of the point, from 0 to 1, with a draw
   * counting half. It is null if nothing has judged that line. Only a proof gives 0 or 1, but 0.5
   * may be a guess. The list is empty unless the position that the engine last saw was rated.
   */
  chances(): (number | null)[] {
    const found = engines.buffer(4, "dots_engine_chances", engines.begin(states.of(this).block));
    return engines.words(...found).map(shareOf);
  }

  /**
   * Finds the mistakes in a game for two, which need not be over. It goes on from where it stopped,
   * with the limits of think(). The seed plays no part.
   */
  review(game: DotsGame, limits: ThinkOptions = {}): Review {
    const [{ block }, budget, count] = [
      states.of(this),
      budgetFor(game, limits),
      game.moves.length,
    ];
    for (;;) {
      const maxNodes = budget.next();
      const given = [engines.begin(block), engines.put(game.snapshot()), maxNodes];
      const [flag, array] = [engines.reserve(4), engines.reserve(c.dotsVerdict.size * count)];
      engines.call("dots_engine_review", ...given, flag, array, count, 0);
      const finished = engines.words(flag, 1)[0] === 1;
      if (budget.endsAfter(maxNodes) || finished)
        return { verdicts: engines.structs(c.dotsVerdict, array, count).map(verdictOf), finished };
    }
  }
}

function init(block: Block, seed: number): void {
  engines.call("dots_engine_init", engines.begin(block), block.size, seed);
}

/**
 * Another game with more free lines needs a new seed. That clears the memory, which is of no use
 * for an earlier position anyway. It takes time, so an undo in the same game keeps the seed.
 */
function varyByGame(engine: EngineState, game: DotsGame): void {
  const { width, height, linesLeft } = game;
  const willThink = linesLeft > 0 && Math.max(width, height) <= MAX_SIDE;
  if (engine.isSeeded || !willThink) return;
  const last = engine.lastSeen;
  if (last && last.game !== game && linesLeft > last.linesLeft) init(engine.block, newSeed());
  engine.lastSeen = { game, linesLeft };
}

/** What is left of a call's limits. */
interface Budget {
  /** The nodes for the next slice. */
  next(): bigint;
  /** Takes so many nodes off, and tells whether a limit is reached. */
  endsAfter(spent: bigint): boolean;
}

function budgetFor(game: DotsGame, limits: ThinkOptions): Budget {
  if (!(game instanceof DotsGame)) throw refusal("game", "a DotsGame", game);
  const { maxNodes, milliseconds } = options(limits, ["maxNodes", "milliseconds"]);
  const isTimed = milliseconds !== undefined;
  if (isTimed && !(typeof milliseconds === "number" && milliseconds >= 0)) {
    throw refusal("milliseconds", "a number from 0 up", milliseconds);
  }
  const deadline = performance.now() + (milliseconds ?? Infinity);
  let left =
    maxNodes === undefined && isTimed
      ? UINT64_MAX
      : nodes("maxNodes", maxNodes === undefined ? 0 : maxNodes) || BigInt(c.DOTS_DEFAULT_NODES);
  return {
    next: () => (isTimed && left > SLICE ? SLICE : left),
    endsAfter: (spent) => (left -= spent) === 0n || performance.now() >= deadline,
  };
}

function run(engine: EngineState, game: DotsGame, limits: ThinkOptions, rates: boolean): Thought {
  const budget = budgetFor(game, limits);
  varyByGame(engine, game);
  for (let spent = 0; ;) {
    const thought = slice(engine.block, game, budget.next(), rates);
    spent += thought.nodes;
    if (budget.endsAfter(BigInt(thought.nodes)) || thought.finished)
      return { ...thought, nodes: spent };
  }
}

function slice(block: Block, game: DotsGame, maxNodes: bigint, rates: boolean): Thought {
  const count = rates ? game.linesLeft : 0;
  const given = [engines.begin(block), engines.put(game.snapshot()), maxNodes];
  const [thought, ratings] = [
    engines.reserve(c.dotsThought.size),
    engines.reserve(c.dotsRating.size * count),
  ];
  if (rates) engines.call("dots_engine_rate", ...given, thought, ratings, count, 0);
  else engines.call("dots_engine_think", ...given, thought);
  const { line, margin, least, most, finished, nodes } = engines.struct(c.dotsThought, thought);
  const rated = engines.structs(c.dotsRating, ratings, count);
  return { line, margin, least, most, finished: finished === 1, nodes, ratings: rated };
}
