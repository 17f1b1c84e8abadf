// The study board: step through a game, or try other lines, which leave the game as it is.

import { onGame, onMove, onPosition } from "./comments.js";
import { graph } from "./graph.js";
import { DotsGame } from "./library.js";
import { UNKNOWN } from "./outlook.js";
import { element, enable, onPress, say } from "./page.js";
import { betterLine, Review } from "./review.js";
import { followGame } from "./settings.js";
import { offer } from "./sharing.js";
import { thisTab } from "./storage.js";
import { endOf, readGame } from "./texts.js";
import { announce, board, enter, show, start } from "./view.js";
import { COLOURS, ratingOf } from "./words.js";

/**
 * @import { Place } from "./texts.js"
 * @typedef {{ game: string, at: number, variation: string[] }} Kept
 */

const KEY = "libpuzzles.study";

const ratings = element("ratings", HTMLInputElement);

/** @type {DotsGame} */
let game;
/** @type {Review} */
let review;
/** How many of the game's moves are made. */
let at = 0;
/** @type {DotsGame[]} The positions that were tried from there. */
let variation = [];
/** The findings that the board was drawn with. */
let onBoard = "";

export const shownPosition = () => variation.at(-1) ?? review.positions[at];

/** The next costly move, going round from the end to the start; or -1. */
function nextMark() {
  const marks = review.moves.flatMap((move, index) => (move.costly ? index : []));
  return marks.find((it) => it > at) ?? marks[0] ?? -1;
}

/** A variation has none. */
const shownMove = () => (variation.length > 0 ? undefined : review.moves[at]);

function showBoard() {
  const [position, move] = [shownPosition(), shownMove()];
  const [player, lines] = [position.player, new Map(review.verdictOn(position)?.lines)];
  if (move) lines.set(move.played, move.after);
  show(position, COLOURS, {
    hint: move && betterLine(move),
    played: move?.played,
    rate: (line) => (ratings.checked ? ratingOf(player, lines.get(line) ?? UNKNOWN) : undefined),
  });
}

function showFindings() {
  const [position, move] = [shownPosition(), shownMove()];
  const verdict = review.verdictOn(position);
  // Most news is of other positions, and a large board is slow to draw.
  const findings = JSON.stringify([move, verdict?.spent]);
  if (findings !== onBoard) showBoard();
  onBoard = findings;

  const words = onPosition(position, move?.before ?? verdict?.outlook ?? UNKNOWN);
  if (!move) say("status", `A variation. ${words}`);
  else if (position.isOver) say("status", `${words} ${at > 0 ? onGame(review) : ""}`);
  else say("status", `Move ${at + 1}. ${words} ${move.played ? onMove(position, move) : ""}`);
  graph.show(review, at);
  enable("next-mark", nextMark() >= 0);
}

/** @param {number} made @param {DotsGame[]} tried */
function goTo(made, tried = []) {
  [at, variation, onBoard] = [made, tried, ""];
  const position = shownPosition();
  enable("back", at + tried.length > 0);
  enable("forward", tried.length === 0 && review.moves[at].played > 0);
  for (const id of ["swap", "play-0", "play-1"]) enable(id, !position.isOver);
  offer(position, tried.length > 0 ? endOf(position) : { game, at });
  thisTab.write(KEY, { game: game.toText(), at, variation: tried.map((it) => it.toText()) });
  showFindings();
  start((pause) => review.work(position, pause));
}

/** @param {number} line */
function draw(line) {
  const next = shownPosition().copy();
  next.move(line);
  announce(next, COLOURS);
  if (variation.length === 0 && line === review.moves[at].played) goTo(at + 1);
  else goTo(at, [...variation, next]);
}

/** The same lines and boxes with the other side to move, so that any position can be entered. */
function swapTurn() {
  const { width, height, rules, drawnLines, owners, player } = shownPosition();
  const next = new DotsGame(width, height, { rules });
  next.arrange(drawnLines, owners, 1 - player);
  goTo(at, [...variation, next]);
}

/** @param {Place} place @param {DotsGame[]} [tried] */
export function study(place, tried) {
  game = place.game.copy();
  review = new Review(game, showFindings);
  board.onPick = draw;
  enter("study");
  followGame(game);
  goTo(place.at, tried);
}

/** Goes on with the study that this tab had before a reload. Returns whether there was one. */
export function resumeStudy() {
  const kept = thisTab.read(KEY, (/** @type {Kept} */ { game, at, variation }) => ({
    place: { game: readGame(game), at },
    tried: variation.map(readGame),
  }));
  if (kept) study(kept.place, kept.tried);
  return kept !== undefined;
}

export const closeStudy = () => thisTab.remove(KEY);

// An empty graph leads nowhere, so a slip of the finger does not clear a problem that is entered.
graph.onPick = (made) => game.moves.length > 0 && goTo(made);
ratings.addEventListener("change", showBoard);
onPress("back", () => (variation.length > 0 ? goTo(at, variation.slice(0, -1)) : goTo(at - 1)));
onPress("forward", () => draw(review.moves[at].played));
onPress("next-mark", () => goTo(nextMark()));
onPress("swap", swapTurn);
