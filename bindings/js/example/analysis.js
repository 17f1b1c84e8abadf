// What the library finds in a study: its review of the game, and its ratings of the positions that
// are shown. The two take turns, and a proof by either stays.

import { outlookOf, seenBy, tighten, UNKNOWN } from "./outlook.js";
import { rate, review } from "./thinking.js";

/**
 * @import { DotsGame, Verdict } from "./library.js"
 * @import { Outlook } from "./outlook.js"
 * @import { Pause } from "./page.js"
 * @import { Ratings } from "./thinking.js"
 *
 * @typedef {object} Move A position of the game, and the review's verdict on the move from there.
 * @property {number} player
 * @property {Outlook} before With the best line.
 * @property {Outlook} after With the played one.
 * @property {Verdict} [verdict] The last position has none.
 * @property {"proven" | "guessed"} [mistake]
 */

/** The time between two pieces of news. */
const STEP_MS = 80;
/** For the review or a position at first, for the whole review, and for a position at most. */
const [FIRST_MS, REVIEW_MS, RATING_MS] = [480, 6000, 4000];

/** @param {DotsGame} game @param {Verdict[]} verdicts @returns {Move[]} */
function movesOf(game, verdicts) {
  const moves = game.movers.map((player, at) => {
    const verdict = verdicts[at];
    if (!verdict) return { player, before: UNKNOWN, after: UNKNOWN };
    const { least, most, chance, bestLeast, bestMost, bestChance, mistake } = verdict;
    return {
      player,
      before: seenBy(player, { least: bestLeast, most: bestMost, guess: bestChance }),
      after: seenBy(player, { least, most, guess: chance }),
      verdict,
      mistake: mistake === "none" ? undefined : mistake,
    };
  });
  const end = game.isOver ? outlookOf(game, { least: 0, most: 0 }) : moves.at(-1)?.after;
  return [...moves, { player: game.player, before: end ?? UNKNOWN, after: UNKNOWN }];
}

export class Analysis {
  /** @type {Map<string, Ratings & { spent: number }>} By the position's text. */
  #ratings = new Map();
  #spent = 0;
  #onNews;

  /** @param {DotsGame} game @param {() => void} onNews */
  constructor(game, onNews) {
    this.game = game;
    this.moves = movesOf(game, []);
    this.#onNews = onNews;
  }

  get isDone() {
    return this.#spent >= REVIEW_MS;
  }

  /** They are a new object whenever they change. @param {DotsGame} position */
  ratingsOf(position) {
    return this.#ratings.get(position.toText());
  }

  /** The next call goes on with what is left. @param {DotsGame} shown @param {Pause} pause */
  async work(shown, pause) {
    await this.#rate(shown, STEP_MS, pause);
    await this.#review(FIRST_MS, pause);
    await this.#rate(shown, FIRST_MS, pause);
    await this.#review(REVIEW_MS, pause);
    await this.#rate(shown, RATING_MS, pause);
  }

  /** @param {number} milliseconds @param {Pause} pause */
  async #review(milliseconds, pause) {
    while (this.#spent < milliseconds) {
      const { verdicts, finished } = await review(this.game, STEP_MS, pause);
      this.#spent += finished ? Infinity : STEP_MS;
      this.moves = movesOf(this.game, verdicts);
      this.#onNews();
    }
  }

  /** @param {DotsGame} position @param {number} milliseconds @param {Pause} pause */
  async #rate(position, milliseconds, pause) {
    for (let spent = 0; (this.ratingsOf(position)?.spent ?? 0) < milliseconds;) {
      const found = await rate(position, STEP_MS, pause);
      spent += found.finished ? Infinity : STEP_MS;
      // The engine starts afresh on a position that it has left, so older ratings may be better.
      const old = this.ratingsOf(position);
      if (old && spent <= old.spent) continue;
      for (const [line, was] of old?.lines ?? [])
        found.lines.set(line, tighten(found.lines.get(line) ?? was, was));
      const outlook = tighten(found.outlook, old?.outlook);
      this.#ratings.set(position.toText(), { ...found, outlook, spent });
      this.#onNews();
    }
  }
}
