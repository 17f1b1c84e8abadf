// Finds where a finished game turned, and steps through it from there.

import { button, element, enable, onPress, say } from "./page.js";
import { finalLead, think } from "./thinking.js";
import { board, show, start } from "./view.js";
import { boxes, describe, nameOf, resultOf } from "./words.js";

/**
 * @import { Pause } from "./page.js"
 * @import { Table } from "./table.js"
 * @typedef {{ lead: number, line: number, isProven: boolean }} Verdict Your final lead, and the best line.
 * @typedef {{ close: () => void, resume: (table: Table) => void }} Exits
 */

/** For each position: in the search for where it turned, and in a step. */
const [SEARCH_MS, STEP_MS] = [2000, 400];

const [playing, reviewing] = ["playing", "reviewing"].map((id) => element(id, HTMLElement));
const progress = element("progress", HTMLProgressElement);

/**
 * Undoes or replays moves, until so many are made.
 * @param {Table["game"]} game @param {number[]} moves @param {number} made
 */
function wind(game, moves, made) {
  for (let at = game.moves.length; at > made; at--) game.undo();
  moves.slice(game.moves.length, made).forEach((line) => game.move(line));
}

class Review {
  /** @type {Verdict[]} By the number of moves made. */
  verdicts = [];

  /** @param {Table} table @param {Exits} exits */
  constructor({ game, you }, exits) {
    this.exits = exits;
    this.moves = game.moves;
    this.past = { game: game.copy(), you };
  }

  /** The moves made in the position that is shown. */
  get made() {
    return this.past.game.moves.length;
  }

  /** @param {number} made */
  goTo(made) {
    wind(this.past.game, this.moves, made);
    show(this.past);
    enable("back", made > 0);
    enable("forward", made < this.moves.length);
    enable("resume", made < this.moves.length);
  }

  /** @param {number} made @param {number} milliseconds @param {Pause} pause */
  async judge(made, milliseconds, pause) {
    if (this.verdicts[made]) return this.verdicts[made];
    const game = this.past.game.copy();
    wind(game, this.moves, made);
    const { line, margin, least, most } = await think(game, milliseconds, pause);
    const lead = finalLead(game, this.past.you, margin);
    return (this.verdicts[made] = { lead, line, isProven: least === most });
  }

  /**
   * Walks back to the last move that changed the result, or as far as can be proven.
   * @param {Pause} pause
   */
  async findTheTurn(pause) {
    say("status", "Looking for where the game turned.");
    Object.assign(progress, { hidden: false, max: this.moves.length, value: 0 });
    for (let made = this.moves.length - 1; made >= 0; made--, progress.value++) {
      const after = await this.judge(made + 1, SEARCH_MS, pause);
      this.goTo(made);
      await pause();
      const before = await this.judge(made, SEARCH_MS, pause);
      if (!before.isProven) {
        const words = `From here on it was ${resultOf(after.lead)} with best play. If it turned, that lies before what can be proven.`;
        return this.explain(made + 1, pause, words);
      }
      if (Math.sign(before.lead) !== Math.sign(after.lead)) return this.explain(made, pause);
    }
    const { lead } = this.verdicts[0];
    return this.explain(
      0,
      pause,
      `It never turned: with best play it was ${resultOf(lead)} from the start.`,
    );
  }

  /**
   * Shows a position, with the move that was played there and any better one.
   * @param {number} made @param {Pause} pause @param {string} [finding] Stands in for the outlook.
   */
  async explain(made, pause, finding) {
    const { game, you } = this.past;
    progress.hidden = true;
    this.goTo(made);
    if (game.isOver) return say("status", `The end: ${resultOf(finalLead(game, you, 0))}.`);
    const [move, played, mover] = [
      `Move ${made + 1}`,
      this.moves[made],
      nameOf(game.player === you),
    ];
    say("status", `${move}. Thinking.`);
    const before = await this.judge(made, STEP_MS, pause);
    const after = await this.judge(made + 1, STEP_MS, pause);
    const isProven = before.isProven && after.isProven;
    const cost = isProven ? Math.abs(before.lead - after.lead) / 2 : 0;
    const hint = (cost > 0 || !isProven) && before.line !== played ? before.line : undefined;
    show(this.past, { hint, mistake: played });

    const outlook = !isProven
      ? `${move} is too early for a proof.`
      : Math.sign(before.lead) === Math.sign(after.lead)
        ? `${move} kept it ${resultOf(after.lead)}.`
        : `${move} turned ${resultOf(before.lead)} into ${resultOf(after.lead)}.`;
    const merit = isProven ? `was better by ${boxes(cost)}` : "may be better";
    const advice = hint ? `, but ${describe(hint, game)} (dotted) ${merit}` : "";
    say(
      "status",
      `${finding ?? outlook} ${mover} drew ${describe(played, game)} (dashed)${advice}.`,
    );
  }
}

/** @type {Review | undefined} */
let review;

export const isReviewing = () => review !== undefined;

/** @param {Table} table @param {Exits} exits */
export function openReview(table, exits) {
  const opened = (review = new Review(table, exits));
  [playing.hidden, reviewing.hidden] = [true, false];
  button("back").focus({ preventScroll: true });
  start((pause) => opened.findTheTurn(pause));
}

export function closeReview() {
  const hadFocus = reviewing.contains(document.activeElement);
  [review, playing.hidden, reviewing.hidden, progress.hidden] = [undefined, false, true, true];
  if (hadFocus) button("review").focus({ preventScroll: true });
}

onPress("back", () => start((pause) => review?.explain(review.made - 1, pause)));
onPress("forward", () => start((pause) => review?.explain(review.made + 1, pause)));
onPress("close", () => review?.exits.close());
onPress("resume", () => {
  review?.exits.resume(review.past);
  board.focus();
});
