/** The game of dots and boxes. */

import { gather, integer, oneOf, options, PuzzlesError } from "./checks.js";
import { board, lineArray, lineCount, lineList, lineNumber } from "./dots.js";
import * as c from "./header.js";
import { type Choice, type GameState, search, type SearchOptions } from "./search.js";
import { exposing, States } from "./state.js";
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
  /** As arrange() takes them. Version 1, which is only read, lacks these two. */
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

const states = new States<DotsGame, GameState>();

/** With the settings, these tell any two games apart. */
const expose = exposing<DotsGame>("presetLines", "moves", "owners", "player");

/** Players, counted from 0, take turns to draw a line, and whoever completes a box owns it. */
export class DotsGame {
  declare readonly width: number;
  declare readonly height: number;
  declare readonly players: number;
  declare readonly rules: Rules;

  constructor(width: number, height = width, given: GameOptions = {}) {
    const { players = 2, rules = "standard" } = options(given, ["players", "rules"]);
    const settings = [
      ...board(width, height),
      integer("players", players, 2, c.DOTS_MAX_PLAYERS),
      oneOf("rules", rules, RULES),
    ];
    const block = { size: library.ask("dots_game_size", width, height), bytes: null };
    library.call("dots_game_init", library.begin(block), block.size, ...settings);
    setUp(this, block);
  }

  /** Restores what toJSON() gave, and checks every line. */
  static fromJSON(saved: SavedGame): DotsGame {
    const { width, height, players, rules, presets, moves, owners, first } = Object(
      saved,
    ) as SavedGame;
    const game = new DotsGame(width, height, { players, rules });
    game.arrange(presets, owners, first);
    for (const line of lineList("moves", moves)) game.move(line as number);
    return game;
  }

  /** Reads what toText() gave, or a text such as "dots 3x3 moves 1 4 5". */
  static fromText(text: Text): DotsGame {
    const block = withText(text, (...given) => library.buffer(1, "dots_game_read", ...given));
    return gameOf(library.bytes(...block).slice());
  }

  /**
   * The bytes that fromText() would take for its game, or 0 if it would stop before that. A short
   * text can name a huge board, so look at this before you read a stranger's.
   */
  static sizeOf(text: Text): number {
    return withText(text, (...given) => library.capacity("dots_game_read", ...given));
  }

  toJSON(): SavedGame {
    const { width, height, players, rules, presetLines: presets, moves } = this;
    const start = gameOf(this.snapshot());
    moves.forEach(() => start.undo());
    const owners = start.scores.some(Boolean) ? start.owners : [];
    return { width, height, players, rules, presets, moves, owners, first: start.player };
  }

  /** All of the game, in a format that every later release reads, in any language. */
  toText(): string {
    const text = library.buffer(1, "dots_game_write", begin(this));
    return new TextDecoder().decode(library.bytes(...text));
  }

  /** A game that plays on by itself, and with a seed of its own. */
  copy(): DotsGame {
    return gameOf(this.snapshot());
  }

  /** The same settings, starting position and moves. */
  equals(other: DotsGame): boolean {
    return this.toText() === other?.toText?.();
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
    const given = distinct(this, lines);
    const start = [
      begin(this),
      library.put(given),
      given.length,
      library.put(Uint8Array.from(codes)),
    ];
    library.call("dots_game_arrange", ...start, codes.length, first);
    states.touch(this);
  }

  /** Draws lines before the first move: all of them, or none. */
  preset(lines: Iterable<number>): void {
    const given = distinct(this, lines);
    library.call("dots_game_preset", begin(this), library.put(given), given.length);
    states.touch(this);
  }

  /** Draws a line for `player`. */
  move(line: number): void {
    const number = lineNumber(line, lineCount(this.width, this.height));
    library.call("dots_game_move", begin(this), number);
    states.touch(this);
  }

  /** Takes back one line. */
  undo(): void {
    library.call("dots_game_undo", begin(this));
    states.touch(this);
  }

  /** Picks a move for `player`, without making it. */
  search(given: SearchOptions = {}): Choice {
    return search(states.of(this), this.width, this.height, given);
  }

  /** Who is to move. Once the game is over, who moved last. */
  get player(): number {
    return standing(this).player;
  }

  get linesLeft(): number {
    return standing(this).linesLeft;
  }

  get isOver(): boolean {
    return this.linesLeft === 0;
  }

  /** Each player's boxes. */
  get scores(): number[] {
    return standing(this).scores.slice(0, this.players);
  }

  /** Each box's owner, row by row. */
  get owners(): (number | null)[] {
    return listPlayers(this, "dots_game_owners").map((owner) =>
      owner === c.DOTS_NO_OWNER ? null : owner,
    );
  }

  /** Each box's sides and its chain or loop, row by row. */
  get boxes(): Box[] {
    const found = library.buffer(c.dotsBox.size, "dots_game_boxes", begin(this));
    return library
      .structs(c.dotsBox, ...found)
      .map((box) => ({ ...box, isLoop: box.isLoop === 1 }));
  }

  /** The lines that were played, in order. */
  get moves(): number[] {
    return listLines(this, c.DOTS_LINES_MOVES);
  }

  /** Who drew each of `moves`. */
  get movers(): number[] {
    return listPlayers(this, "dots_game_movers");
  }

  get presetLines(): number[] {
    return listLines(this, c.DOTS_LINES_PRESET);
  }

  get drawnLines(): number[] {
    return listLines(this, c.DOTS_LINES_DRAWN);
  }

  get freeLines(): number[] {
    return listLines(this, c.DOTS_LINES_FREE);
  }

  /** The free lines that give no box a third or fourth side. */
  get safeLines(): number[] {
    return listLines(this, c.DOTS_LINES_SAFE);
  }

  /** The lines that complete a box. */
  get captures(): number[] {
    return listLines(this, c.DOTS_LINES_CAPTURES);
  }

  /** @internal */
  snapshot(): Uint8Array {
    return library.copy(states.of(this).block);
  }
}

/** Makes `game` the game that lies in `block`. */
function setUp(game: DotsGame, block: Block): DotsGame {
  states.give(game, { block });
  const settings = library.value(c.dotsSettings, "dots_game_settings", begin(game));
  for (const [name, value] of Object.entries({ ...settings, rules: RULES[settings.rules] }))
    Object.defineProperty(game, name, { value, enumerable: true });
  expose(game);
  return game;
}

function gameOf(bytes: Uint8Array): DotsGame {
  return setUp(Object.create(DotsGame.prototype), { size: bytes.length, bytes });
}

function begin(game: DotsGame): number {
  return library.begin(states.of(game).block);
}

/** One line more than the board has is sure to be refused, so no more are taken. */
function distinct(game: DotsGame, lines: Iterable<number>): Uint32Array {
  const count = lineCount(game.width, game.height);
  return lineArray(lines, count, count + 1);
}

function standing(game: DotsGame): Fields<typeof c.dotsStanding> {
  return library.value(c.dotsStanding, "dots_game_standing", begin(game));
}

function listLines(game: DotsGame, listing: number): number[] {
  return library.words(...library.buffer(4, "dots_game_lines", begin(game), listing));
}

function listPlayers(game: DotsGame, name: string): number[] {
  return Array.from(library.bytes(...library.buffer(1, name, begin(game))));
}
