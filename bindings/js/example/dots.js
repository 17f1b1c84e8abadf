// Dots and boxes against the computer.

import { DotsGame, maxSkill } from "libpuzzles";

import { Board, describe } from "./board.js";
import { count, element, oneJobAtATime, say } from "./page.js";
import { choose, finalLead, newSeed, review, think } from "./thinking.js";

/** The time between two of the computer's lines, so that the eye can follow. */
const PACE_MS = 160;

const [size, skill, first] = ["size", "skill", "first"].map((id) => element(id, HTMLSelectElement));
const [hint, undo, reviewing] = ["hint", "undo", "review"].map((id) =>
  element(id, HTMLButtonElement),
);
const start = oneJobAtATime();

for (let side = 2; side <= 10; side++) size.add(new Option(`${side} × ${side}`, String(side)));
for (let level = 1; level <= maxSkill; level++) skill.add(new Option(String(level)));
[size.value, skill.value] = ["5", "4"];

function newTable() {
  const side = Number(size.value);
  const board = new Board(element("board", SVGSVGElement), side, draw);
  return { game: new DotsGame(side), board, you: Number(first.value), seed: newSeed() };
}

let { game, board, you, seed } = newTable();

const isYourTurn = () => !game.isOver && game.player === you;

/** @param {number} lead */
const resultOf = (lead) =>
  lead > 0 ? "a win for you" : lead < 0 ? "a win for the computer" : "a draw";

/** Shows the game, and lets the computer play for as long as it is its turn. */
function goOn() {
  start(async (pause) => {
    for (;;) {
      board.show(game, you);
      say("your-score", String(game.scores[you]));
      say("its-score", String(game.scores[1 - you]));
      hint.disabled = !isYourTurn();
      undo.disabled = !game.movers.includes(you);
      reviewing.disabled = !game.isOver;
      if (game.isOver)
        return say("status", `The game is over: ${resultOf(finalLead(game, you, 0))}.`);
      if (isYourTurn()) return say("status", "Your turn.");
      say("status", "The computer is thinking.");
      await pause(PACE_MS);
      game.move(await choose(game, { skill: Number(skill.value), seed }, pause));
    }
  });
}

/** @param {number} line */
function draw(line) {
  if (!isYourTurn() || !game.freeLines.includes(line)) return;
  game.move(line);
  goOn();
}

for (const [control, event] of /** @type {const} */ ([
  [element("new", HTMLButtonElement), "click"],
  [size, "change"],
  [first, "change"],
])) {
  control.addEventListener(event, () => {
    ({ game, board, you, seed } = newTable());
    goOn();
  });
}

undo.addEventListener("click", () => {
  while (game.movers.at(-1) === 1 - you) game.undo();
  while (game.movers.at(-1) === you) game.undo();
  goOn();
});

hint.addEventListener("click", () =>
  start(async (pause) => {
    say("status", "Looking for a hint.");
    const { line, margin, least, most } = await think(game, 600, pause);
    const outlook =
      least === most
        ? `With best play it is ${resultOf(finalLead(game, you, margin))}.`
        : "That is a guess.";
    board.show(game, you, { hint: line });
    say("status", `Try ${describe(line, game.width)}. ${outlook}`);
  }),
);

reviewing.addEventListener("click", () =>
  start(async (pause) => {
    say("status", "Reviewing the game.");
    const { past, after, turn } = await review(game, you, pause);
    if (!past)
      return say(
        "status",
        `It never turned: with best play it was ${resultOf(after)} from the start.`,
      );
    const move = past.moves.length + 1;
    if (!turn) {
      return say(
        "status",
        `After move ${move} it was ${resultOf(after)}, and stayed so. If it turned, that lies before what can be proven.`,
      );
    }
    const [played, better] = [turn.played, turn.better].map((line) => describe(line, game.width));
    const cost = count(Math.abs(turn.before - after) / 2, "box", "boxes");
    board.show(past, you, { hint: turn.better, mistake: turn.played });
    say(
      "status",
      `Move ${move} turned ${resultOf(turn.before)} into ${resultOf(after)}. ` +
        `${past.player === you ? "You" : "The computer"} drew ${played} (dashed), but ${better} (dotted) was better by ${cost}.`,
    );
  }),
);

goOn();
