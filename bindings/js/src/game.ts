/** The game of dots and boxes. */

import { integer, items, oneOf, options } from "./checks.js";
import { board, lineArray, lineCount, lineNumber } from "./dots.js";
import { type Choice, search, type SearchOptions } from "./search.js";
import { type Block, library } from "./wasm.js";

const RULES = ["standard", "chain"] as const;
const LISTINGS = { drawn: 0, free: 1, preset: 2, moves: 3, safe: 4, captures: 5 };
const MAX_PLAYERS = 8;
const NO_OWNER = 255;

/** Whoever completes a box moves again: always, or only if some box then has three sides. */
export type Rules = (typeof RULES)[number];

export interface GameOptions {
  /** From 2, the default, to 8. */
  players?: number;
  /** "standard" by default. */
  rules?: Rules;
}

/** All that a game is. Every later release will restore it. */
export interface SavedGame extends Required<GameOptions> {
  width: number;
  height: number;
  presets: number[];
  moves: number[];
}

/** Boxes with two or three `sides` drawn make chains and loops. */
export interface Box {
  sides: number;
  /** Its chain or loop, counted from 1; 0 if it is in none. */
  chain: number;
  length: number;
  isLoop: boolean;
}

/** Players, counted from 0, take turns to draw a line, and whoever completes a box owns it. */
export class DotsGame {
  readonly #block: Block;

  constructor(width: number, height = width, given: GameOptions = {}) {
    const { players = 2, rules = "standard" } = options(given, ["players", "rules"]);
    const settings = [
      ...board(width, height),
      integer("players", players, 2, MAX_PLAYERS),
      oneOf("rules", rules, RULES),
    ];
    this.#block = { size: library.ask("dots_game_size", width, height), bytes: null };
    library.call("dots_game_init", this.#begin(), this.#block.size, ...settings);
  }

  /** Restores what toJSON() gave, and checks every line. */
  static fromJSON(saved: SavedGame): DotsGame {
    const { width, height, players, rules, presets, moves } = Object(saved) as SavedGame;
    const game = new DotsGame(width, height, { players, rules });
    game.preset(presets);
    for (const line of items("moves", moves)) game.move(line as number);
    return game;
  }

  toJSON(): SavedGame {
    const { width, height, players, rules, presetLines: presets, moves } = this;
    return { width, height, players, rules, presets, moves };
  }

  /** A game that plays on by itself. */
  copy(): DotsGame {
    return DotsGame.fromJSON(this.toJSON());
  }

  /** The same settings, presets and moves. */
  equals(other: DotsGame): boolean {
    return JSON.stringify(this) === JSON.stringify(other);
  }

  /** Draws lines before the first move: all of them, or none. */
  preset(lines: Iterable<number>): void {
    const given = lineArray(lines, lineCount(this.width, this.height));
    library.call("dots_game_preset", this.#begin(), library.put(given), given.length);
  }

  /** Draws a line for `player`. */
  move(line: number): void {
    const number = lineNumber(line, lineCount(this.width, this.height));
    library.call("dots_game_move", this.#begin(), number);
  }

  /** Takes back one line. */
  undo(): void {
    library.call("dots_game_undo", this.#begin());
  }

  /** Picks a move for `player`, without making it. */
  search(given: SearchOptions = {}): Choice {
    return search(this.#block, this.width, this.height, given);
  }

  get width(): number {
    return this.#settings()[0];
  }

  get height(): number {
    return this.#settings()[1];
  }

  get players(): number {
    return this.#settings()[2];
  }

  get rules(): Rules {
    return RULES[this.#settings()[3]];
  }

  /** Who is to move. Once the game is over, who moved last. */
  get player(): number {
    return this.#standing()[0];
  }

  get linesLeft(): number {
    return this.#standing()[1];
  }

  get isOver(): boolean {
    return this.linesLeft === 0;
  }

  /** Each player's boxes. */
  get scores(): number[] {
    return this.#standing().slice(2, 2 + this.players);
  }

  /** Each box's owner, row by row. */
  get owners(): (number | null)[] {
    return this.#players("dots_game_owners").map((owner) => (owner === NO_OWNER ? null : owner));
  }

  /** Each box's sides and its chain or loop, row by row. */
  get boxes(): Box[] {
    const [boxes, count] = library.buffer(16, "dots_game_boxes", this.#begin());
    return Array.from({ length: count }, (_, at) => {
      const [sides, chain, length, isLoop] = library.words(boxes + 16 * at, 4);
      return { sides, chain, length, isLoop: isLoop === 1 };
    });
  }

  /** The lines that were played, in order. */
  get moves(): number[] {
    return this.#lines(LISTINGS.moves);
  }

  /** Who drew each of `moves`. */
  get movers(): number[] {
    return this.#players("dots_game_movers");
  }

  get presetLines(): number[] {
    return this.#lines(LISTINGS.preset);
  }

  get drawnLines(): number[] {
    return this.#lines(LISTINGS.drawn);
  }

  get freeLines(): number[] {
    return this.#lines(LISTINGS.free);
  }

  /** The free lines that give no box a third or fourth side. */
  get safeLines(): number[] {
    return this.#lines(LISTINGS.safe);
  }

  /** The lines that complete a box. */
  get captures(): number[] {
    return this.#lines(LISTINGS.captures);
  }

  /** @internal */
  snapshot(): Uint8Array {
    return library.copy(this.#block);
  }

  #begin(): number {
    return library.begin(this.#block);
  }

  #settings(): number[] {
    return library.words(library.value(16, "dots_game_settings", this.#begin()), 4);
  }

  #standing(): number[] {
    return library.words(library.value(40, "dots_game_standing", this.#begin()), 10);
  }

  #lines(listing: number): number[] {
    return library.words(...library.buffer(4, "dots_game_lines", this.#begin(), listing));
  }

  #players(name: string): number[] {
    return Array.from(library.bytes(...library.buffer(1, name, this.#begin())));
  }
}
