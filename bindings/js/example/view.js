// What a game and a study share: the board, the score, and the moves as a screen reader hears them.

import { Board } from "./board.js";
import { button, element, oneJobAtATime, say } from "./page.js";
import { boxes, nameOf } from "./words.js";

/** @import { DotsGame } from "./library.js" */

/** The moves that stay in the log. */
const LOGGED = 20;

const [panel, scores, log] = ["dots", "scores", "moves-made"].map((id) => element(id, HTMLElement));

export const board = new Board(element("board", SVGSVGElement));

/** The computer's move, a hint or a review. Each cancels the one before. */
export const start = oneJobAtATime();

export const isStudying = () => panel.dataset.mode === "study";

/** Whether a button has just scrolled the board into view. */
let hasScrolled = false;

/** Scrolls to the board, unless all of it is in view, with the score. */
export function reveal() {
  const [{ top }, { bottom }] = [scores, board.svg].map((it) => it.getBoundingClientRect());
  hasScrolled = top < 0 || bottom > innerHeight;
  if (hasScrolled) panel.scrollIntoView();
}

// The second half of a double click is not meant for whatever that scroll brought under it.
document.addEventListener(
  "click",
  (event) => {
    hasScrolled &&= event.detail > 1;
    if (!hasScrolled) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** @param {"game" | "study"} mode */
export function enter(mode) {
  panel.dataset.mode = mode;
  for (const id of ["game", "study"]) button(id).ariaPressed = String(id === mode);
}

/** @param {DotsGame} game @param {string[]} names @param {import("./board.js").Marks} marks */
export function show(game, names, marks) {
  panel.dataset.rules = game.rules;
  board.show(game, names, marks);
  game.scores.forEach((score, player) => say(`score-${player}`, `${names[player]} ${score}`));
}

/** Tells a game's last move. @param {DotsGame} game @param {string[]} names */
export function announce(game, names) {
  const before = game.copy();
  before.undo();
  const { player, scores } = before;
  const taken = game.scores[player] - scores[player];
  const score = `, and took ${boxes(taken)}. The score is ${game.scores[player]} to ${scores[1 - player]}`;
  const entry = log.appendChild(document.createElement("p"));
  entry.textContent = `${names[player]} drew ${nameOf(game.moves[before.moves.length], game)}${taken ? score : ""}.`;
  if (log.children.length > LOGGED) log.firstChild?.remove();
}
