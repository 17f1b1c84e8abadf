/** The game of dots and boxes. */

import { gather, integer, iterable, oneOf, options, PuzzlesError } from "./checks.js";
import { board, lineArray, lineCount, lineNumber } from "./dots.js";
import * as c from "./header.js";
import { type Choice, search, type SearchOptions } from "./search.js";
import type { Fields } from "./structs.js";
import { type Text, withText } from "./text.js";
import { type Block, library } from "./wasm.js";

const RULES = ["standard", "chain"] as const;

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
  /** These two are there only if the game was arranged with an owner, or another first player. */
  owners?: (number | null)[];
  first?: number;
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
  #block: Block;

  constructor(width: number, height = width, given: GameOptions = {}) {
    const { players = 2, rules = "standard" } = options(given, ["players", "rules"]);
    const settings = [
      ...board(width, height),
      integer("players", players, 2, c.DOTS_MAX_PLAYERS),
      oneOf("rules", rules, RULES),
    ];
    this.#block = { size: library.ask("dots_game_size", width, height), bytes: null };
    library.call("dots_game_init", this.#begin(), this.#block.size, ...settings);
  }

  /** Restores what toJSON() gave, and checks every line. */
  static fromJSON(saved: SavedGame): DotsGame {
    const { width, height, players, rules, presets, moves, owners, first } = Object(
      saved,
    ) as SavedGame;
    const game = new DotsGame(width, height, { players, rules });
    if (owners === undefined && first === undefined) game.preset(presets);
    else game.arrange(presets, owners, first);
    for (const line of iterable("moves", moves)) game.move(line as number);
    return game;
  }

  /** Reads what toText() gave, or a text such as "dots 3x3 moves 1 4 5". */
  static fromText(text: Text): DotsGame {
    const block = withText(text, (...given) => library.buffer(1, "dots_game_read", ...given));
    return DotsGame.#of(library.bytes(...block).slice());
  }

  toJSON(): SavedGame {
    const { width, height, players, rules, presetLines: presets, moves } = this;
    const [saved, start] = [
      { width, height, players, rules, presets, moves },
      DotsGame.#of(this.snapshot()),
    ];
    moves.forEach(() => start.undo());
    const isArranged = start.player > 0 || start.scores.some(Boolean);
    return isArranged ? { ...saved, owners: start.owners, first: start.player } : saved;
  }

  /** All of the game, in a format that every later release reads, in any language. */
  toText(): string {
    const text = library.buffer(1, "dots_game_write", this.#begin());
    return new TextDecoder().decode(library.bytes(...text));
  }

  /** A game that plays on by itself. */
  copy(): DotsGame {
    return DotsGame.#of(this.snapshot());
  }

  /** The same settings, starting position and moves. */
  equals(other: DotsGame): boolean {
    return JSON.stringify(this) === JSON.stringify(other);
  }

  /**
   * Sets up any position on an empty board, with `player` to move. `lines` become presets. `owners`
   * is as that property gives it, and may be empty if no box is complete.
   */
  arrange(lines: Iterable<number>, owners: Iterable<number | null> = [], player = 0): void {
    const [last, boxes] = [this.players - 1, this.width * this.height];
    const first = integer("player", player, 0, last);
    const codes = gather("owners", owners, boxes + 1, (owner, at) =>
      owner === null ? c.DOTS_NO_OWNER : integer(`owners[${at}]`, owner, 0, last, "BAD_INPUT", at),
    );
    if (codes.length !== 0 && codes.length !== boxes) {
      const found = codes.length > boxes ? "more" : codes.length;
      throw new PuzzlesError(`owners: expected one for each of the ${boxes} boxes, found ${found}`);
    }
    const given = this.#distinct(lines);
    const start = [
      this.#begin(),
      library.put(given),
      given.length,
      library.put(Uint8Array.from(codes)),
    ];
    library.call("dots_game_arrange", ...start, codes.length, first);
  }

  /** Draws lines before the first move: all of them, or none. */
  preset(lines: Iterable<number>): void {
    const given = this.#distinct(lines);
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
    return this.#settings().width;
  }

  get height(): number {
    return this.#settings().height;
  }

  get players(): number {
    return this.#settings().players;
  }

  get rules(): Rules {
    return RULES[this.#settings().rules];
  }

  /** Who is to move. Once the game is over, who moved last. */
  get player(): number {
    return this.#standing().player;
  }

  get linesLeft(): number {
    return this.#standing().linesLeft;
  }

  get isOver(): boolean {
    return this.linesLeft === 0;
  }

  /** Each player's boxes. */
  get scores(): number[] {
    return this.#standing().scores.slice(0, this.players);
  }

  /** Each box's owner, row by row. */
  get owners(): (number | null)[] {
    return this.#players("dots_game_owners").map((owner) =>
      owner === c.DOTS_NO_OWNER ? null : owner,
    );
  }

  /** Each box's sides and its chain or loop, row by row. */
  get boxes(): Box[] {
    const found = library.buffer(c.dotsBox.size, "dots_game_boxes", this.#begin());
    return library
      .structs(c.dotsBox, ...found)
      .map((box) => ({ ...box, isLoop: box.isLoop === 1 }));
  }

  /** The lines that were played, in order. */
  get moves(): number[] {
    return this.#lines(c.DOTS_LINES_MOVES);
  }

  /** Who drew each of `moves`. */
  get movers(): number[] {
    return this.#players("dots_game_movers");
  }

  get presetLines(): number[] {
    return this.#lines(c.DOTS_LINES_PRESET);
  }

  get drawnLines(): number[] {
    return this.#lines(c.DOTS_LINES_DRAWN);
  }

  get freeLines(): number[] {
    return this.#lines(c.DOTS_LINES_FREE);
  }

  /** The free lines that give no box a third or fourth side. */
  get safeLines(): number[] {
    return this.#lines(c.DOTS_LINES_SAFE);
  }

  /** The lines that complete a box. */
  get captures(): number[] {
    return this.#lines(c.DOTS_LINES_CAPTURES);
  }

  /** @internal */
  snapshot(): Uint8Array {
    return library.copy(this.#block);
  }

  /** One line more than the board has is sure to be refused, so no more are taken. */
  #distinct(lines: Iterable<number>): Uint32Array {
    const count = lineCount(this.width, this.height);
    return lineArray(lines, count, count + 1);
  }

  static #of(bytes: Uint8Array): DotsGame {
    const game = new DotsGame(1);
    game.#block = { size: bytes.length, bytes };
    return game;
  }

  #begin(): number {
    return library.begin(this.#block);
  }

  #settings(): Fields<typeof c.dotsSettings> {
    return library.value(c.dotsSettings, "dots_game_settings", this.#begin());
  }

  #standing(): Fields<typeof c.dotsStanding> {
    return library.value(c.dotsStanding, "dots_game_standing", this.#begin());
  }

  #lines(listing: number): number[] {
    return library.words(...library.buffer(4, "dots_game_lines", this.#begin(), listing));
  }

  #players(name: string): number[] {
    return Array.from(library.bytes(...library.buffer(1, name, this.#begin())));
  }
}
