// Judges the positions of a game, and finds what each move cost.
//
// A move is compared with the best line of the same position, so that the two guesses are of a kind.
// What is proven of a position also holds for the move that led to it, so the work goes backwards.

import { chanceOf, isProven, seenBy, UNKNOWN } from "./outlook.js";
import { rate } from "./thinking.js";

/**
 * @import { DotsGame } from "./library.js"
 * @import { Outlook } from "./outlook.js"
 * @import { Pause } from "./page.js"
 * @import { Verdict } from "./thinking.js"
 *
 * @typedef {object} Move A position and the line that was drawn there, which is 0 at the end.
 * @property {number} player
 * @property {number} played
 * @property {number} best
 * @property {Outlook} before With the best line.
 * @property {Outlook} after With the played one.
 * @property {"proven" | "guessed"} [costly]
 */

/** For a position: at a glance, when it is shown, for a proof, and when there is no other work. */
const [GLANCE_MS, SHOWN_MS, PROOF_MS, IDLE_MS] = [80, 480, 2000, 4000];

/** A move that is guessed to lose so much of the point is marked. */
const COSTLY = 0.2;

/** @param {Move} move @returns {Move["costly"]} */
function costOf({ player, played, best, before, after }) {
  const [had, kept] = [before, after].map((it) => chanceOf(seenBy(player, it)));
  if (had === null || kept === null || best === played) return undefined;
  if (isProven(before) && isProven(after)) return kept < had ? "proven" : undefined;
  return had - kept >= COSTLY ? "guessed" : undefined;
}

/** The boxes that a move is proven to have cost, if both margins are exact. @param {Move} move */
export function boxesLost({ before, after }) {
  const isExact = before.least === before.most && after.least === after.most;
  return isExact ? Math.abs(before.least - after.least) / 2 : 0;
}

/** The best line, if the played one falls short of it. @param {Move} move */
export const betterLine = (move) => (move.costly || boxesLost(move) ? move.best : undefined);

export class Review {
  /** @type {WeakMap<DotsGame, Verdict & { spent: number }>} */
  #verdicts = new WeakMap();
  #onNews;
  /** @type {Move[]} One for each position. */
  moves;
  isDone = false;

  /** @param {DotsGame} game @param {() => void} onNews */
  constructor(game, onNews) {
    const [past, lines] = [game.copy(), game.moves];
    this.positions = [game, ...lines.map(() => (past.undo(), past.copy()))].reverse();
    this.moves = this.positions.map(({ player }, at) => {
      return { player, played: lines[at] ?? 0, best: 0, before: UNKNOWN, after: UNKNOWN };
    });
    this.#onNews = onNews;
  }

  /** @param {DotsGame} position Of the game, or of a variation. */
  verdictOn(position) {
    return this.#verdicts.get(position);
  }

  /**
   * Shares the time between the position that is shown and the whole game. Whatever is judged stays
   * so, and the next call goes on with the rest.
   * @param {DotsGame} shown @param {Pause} pause
   */
  async work(shown, pause) {
    await this.#judge(shown, GLANCE_MS, pause);
    for (let at = this.moves.length - 1; at >= 0; at--) await this.#settle(at, GLANCE_MS, pause);
    await this.#judge(shown, SHOWN_MS, pause);
    for (let at = this.moves.length - 1; at >= 0; at--) {
      await this.#settle(at, PROOF_MS, pause);
      if (!isProven(this.moves[at].before)) break;
    }
    this.isDone = true;
    this.#onNews();
    await this.#judge(shown, IDLE_MS, pause);
  }

  /** @param {number} at @param {number} milliseconds @param {Pause} pause */
  #settle(at, milliseconds, pause) {
    return this.#judge(this.positions[at], milliseconds, pause, () =>
      isProven(this.moves[at].before),
    );
  }

  /**
   * The engine starts afresh on a position that it has left, so an older verdict may be the better.
   * @param {DotsGame} position @param {number} milliseconds @param {Pause} pause
   */
  async #judge(position, milliseconds, pause, isEnough = () => false) {
    const known = () => this.#verdicts.get(position)?.spent ?? 0;
    for (let spent = 0; known() < milliseconds && !isEnough();) {
      const verdict = await rate(position, GLANCE_MS, pause);
      spent += verdict.finished ? Infinity : GLANCE_MS;
      if (spent <= known()) continue;
      this.#verdicts.set(position, { ...verdict, spent });
      this.#carryBack();
      this.#onNews();
    }
  }

  #carryBack() {
    for (let at = this.moves.length - 1; at >= 0; at--) {
      const [move, verdict] = [this.moves[at], this.#verdicts.get(this.positions[at])];
      const own = (/** @type {Outlook} */ outlook = UNKNOWN) => seenBy(move.player, outlook);
      const [whole, line] = [own(verdict?.outlook), own(verdict?.lines.get(move.played))];
      const next = own(this.moves[at + 1]?.before);
      const least = Math.max(line.least, next.least);
      move.best = verdict?.best ?? 0;
      move.after = own({ least, most: Math.min(line.most, next.most), guess: line.guess });
      move.before = own({ ...whole, least: Math.max(whole.least, least) });
      move.costly = costOf(move);
    }
  }
}
