// The study board: step through a game, or try other lines, which leave the game as it is.

import { Analysis } from "./analysis.js";
import { onGame, onMove, onPosition } from "./comments.js";
import { findingsOf } from "./findings.js";
import { graph } from "./graph.js";
import { variationList } from "./list.js";
import { UNKNOWN } from "./outlook.js";
import { element, enable, onPress, say } from "./page.js";
import { followGame } from "./settings.js";
import { offer } from "./sharing.js";
import { thisTab } from "./storage.js";
import { endOf, readGame } from "./texts.js";
import {
  keepVariation,
  positionOf,
  SWAP,
  variationOf,
  variationsIn,
  variationsThrough,
} from "./variations.js";
import { announce, board, enter, isStudying, show, start } from "./view.js";
import { COLOURS, ratingOf } from "./words.js";

/**
 * @import { DotsGame } from "./library.js"
 * @import { Plain, Variation } from "./variations.js"
 */

const KEY = "libpuzzles.study";

const ratings = element("ratings", HTMLInputElement);

/** @type {Analysis} */
let analysis;
/** @type {Variation} Where you are. It has no steps if that is in the game itself. */
let place;
/** @type {DotsGame} */
let position;
/** @type {number[]} The steps that Back has taken back. */
let ahead = [];
/** @type {number[]} The steps with which kept variations go on from here, the latest first. */
let tried = [];
/** @type {number[]} The moves at which they leave the game. */
let branches = [];
/** What the board was drawn with. */
let onBoard = "";

export const shownPosition = () => position;

const isInGame = () => place.steps.length === 0;

/** @returns {number | undefined} */
const playedLine = () => (isInGame() ? place.game.moves[place.at] : undefined);

/** @returns {number | undefined} */
const nextStep = () => ahead[0] ?? playedLine() ?? tried[0];

/** The next mistake, going round from the end to the start; or -1. */
function nextMark() {
  const marks = analysis.moves.flatMap((move, index) => (move.mistake ? index : []));
  return marks.find((it) => it > place.at) ?? marks[0] ?? -1;
}

function showFindings() {
  const { at } = place;
  const move = isInGame() ? analysis.moves[at] : undefined;
  const findings = findingsOf(analysis.ratingsOf(position), move);
  const rated = [...(ratings.checked ? findings.lines.keys() : [])];
  const rate = (/** @type {number} */ line) =>
    ratings.checked ? ratingOf(position.player, findings.lines.get(line) ?? UNKNOWN) : undefined;
  // Most news is of other positions, and a large board is slow to draw.
  const marks = JSON.stringify([findings.better, rated, rated.map(rate)]);
  if (marks !== onBoard)
    show(position, COLOURS, { hint: findings.better, played: playedLine(), tried, rate });
  onBoard = marks;

  const words = onPosition(position, findings.outlook);
  const comment = move?.verdict ? onMove(position, move.verdict, findings) : "";
  if (!move) say("status", `A variation. ${words}`);
  else if (position.isOver) say("status", `${words} ${at > 0 ? onGame(analysis) : ""}`);
  else say("status", `Move ${at + 1}. ${words} ${comment}`);
  graph.show(analysis, at, branches);
  enable("next-mark", nextMark() >= 0);
}

/** Shows the kept variations: in their list, and in a study also on the board and the graph. */
export function showVariations() {
  if (!isStudying()) return variationList.show();
  const through = variationsThrough(place);
  tried = through.flatMap((it) => it.steps[place.steps.length] ?? []);
  branches = variationsIn(place.game).map((it) => it.at);
  onBoard = "";
  variationList.show(isInGame() ? "" : (through[0]?.key ?? ""));
  enable("forward", nextStep() !== undefined);
  showFindings();
}

/** @param {number} at @param {number[]} steps @param {number[]} takenBack */
function goTo(at, steps = [], takenBack = []) {
  const { game } = analysis;
  [place, ahead] = [{ game, at, steps }, takenBack];
  position = positionOf(place);
  enable("back", at + steps.length > 0);
  for (const id of ["swap", "play-0", "play-1"]) enable(id, !position.isOver);
  offer(position, isInGame() ? place : endOf(position));
  thisTab.write(KEY, { game: game.toText(), at, steps });
  showVariations();
  start((pause) => analysis.work(position, pause));
}

/** @param {number | undefined} step */
function take(step) {
  if (step === undefined) return;
  const [{ at }, steps] = [place, [...place.steps, step]];
  if (step === playedLine()) goTo(at + 1);
  else {
    keepVariation({ ...place, steps });
    goTo(at, steps, step === ahead[0] ? ahead.slice(1) : []);
  }
  if (step !== SWAP) announce(position, COLOURS);
}

function goBack() {
  const { at, steps } = place;
  if (isInGame()) goTo(at - 1);
  else goTo(at, steps.slice(0, -1), [...steps.slice(-1), ...ahead]);
}

/** The end of the game, or of the variation that Forward follows. */
function goToEnd() {
  if (playedLine()) return goTo(place.game.moves.length);
  const steps = [...place.steps, ...ahead];
  goTo(place.at, variationsThrough({ ...place, steps })[0]?.steps ?? steps);
}

/** @param {{ game: DotsGame, at: number, steps?: number[] }} where */
export function study({ game, at, steps }) {
  if (game.toText() !== analysis?.game.toText()) analysis = new Analysis(game.copy(), showFindings);
  board.onPick = take;
  enter("study");
  followGame(game);
  goTo(at, steps);
}

/** Version 2 had the text of each position in a variation, and kept it in the tab alone. */
function migrate() {
  const old = thisTab.read(KEY, (/** @type {Plain & { variation: string[] }} */ plain) => {
    const steps = plain.variation.map((text) => readGame(text).moves.at(-1) ?? SWAP);
    return variationOf({ ...plain, steps });
  });
  if (old) keepVariation(old);
  return old;
}

/** Goes on with the study that this tab had before a reload. Returns whether there was one. */
export function resumeStudy() {
  const kept = migrate() ?? thisTab.read(KEY, variationOf);
  if (kept) study(kept);
  return kept !== undefined;
}

export function closeStudy() {
  thisTab.remove(KEY);
  variationList.show("");
}

graph.onPick = (at) => place.game.moves.length > 0 && goTo(at);
ratings.addEventListener("change", showFindings);
onPress("back", goBack);
onPress("forward", () => take(nextStep()));
onPress("next-mark", () => goTo(nextMark()));
onPress("swap", () => take(SWAP));
document.addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  const isOurs = target instanceof Element && target.matches("body, #dots *");
  if (!isStudying() || !isOurs || altKey || ctrlKey || metaKey) return;
  if (key === "Home") goTo(0);
  else if (key === "End") goToEnd();
  else return;
  event.preventDefault();
});
