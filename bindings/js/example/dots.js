// Dots and boxes against the computer.

import { DotsGame, maxSkill } from "./library.js";
import { button, element, enable, onPress, say } from "./page.js";
import { closeReview, isReviewing, openReview } from "./review.js";
import { offerSharing, showText } from "./sharing.js";
import { keep, recall } from "./table.js";
import { choose, finalLead, think } from "./thinking.js";
import { board, moveAloud, show, start } from "./view.js";
import { describe, resultOf } from "./words.js";

/** @import { Table } from "./table.js" */

/** The time between two of the computer's lines, so that the eye can follow. */
const PACE_MS = 160;

const [size, skill, first] = ["size", "skill", "first"].map((id) => element(id, HTMLSelectElement));
for (let side = 2; side <= 10; side++) size.add(new Option(`${side} × ${side}`, String(side)));
for (let level = 1; level <= maxSkill; level++) skill.add(new Option(String(level)));

/** Stands for the size of a game that came from elsewhere. */
const otherSize = size.appendChild(Object.assign(new Option("", "other"), { hidden: true }));

const kept = recall();
let { table, last } = kept ?? { table: { game: new DotsGame(5), you: 0 } };
skill.value = kept?.skill ?? "";
skill.value ||= "4";

const isYourTurn = () => !table.game.isOver && table.game.player === table.you;

function showTable() {
  const { game, you } = table;
  show(table);
  showText(game);
  size.value = game.width === game.height ? String(game.width) : "";
  otherSize.text = `${game.width} × ${game.height}`;
  size.value ||= otherSize.value;
  first.value = String(Number((game.movers[0] ?? game.player) !== you));
  enable("hint", isYourTurn());
  enable("undo", game.movers.includes(you));
  enable("review", game.isOver && game.moves.length > 0);
  button("restore").hidden = !last;
  keep({ table, last, skill: skill.value });
}

/** Shows the game, and lets the computer play for as long as it is its turn. */
function goOn() {
  closeReview();
  start(async (pause) => {
    const { game, you } = table;
    const rule =
      game.rules === "chain"
        ? " By the chain rule, a box earns another move only if one more can be taken."
        : "";
    for (showTable(); !game.isOver; showTable()) {
      if (isYourTurn()) return say("status", `Your turn.${rule}`);
      say("status", "The computer is thinking.");
      await pause(PACE_MS);
      moveAloud(table, await choose(game, Number(skill.value), pause));
    }
    say("status", `The game is over: ${resultOf(finalLead(game, you, 0))}.`);
  });
}

/**
 * The table that is left can be had back, unless there was nothing of yours on it.
 * @param {Table} next
 */
function sitDown(next) {
  const { game, you } = table;
  if (game.movers.includes(you) || game.presetLines.length > 0 || game.moves.length > 1)
    last = table;
  table = next;
  goOn();
}

function newGame() {
  const { width, height } = table.game;
  const game =
    size.value === otherSize.value ? new DotsGame(width, height) : new DotsGame(Number(size.value));
  sitDown({ game, you: Number(first.value) });
}

board.onPick = (line) => {
  if (isReviewing() || !isYourTurn() || !table.game.freeLines.includes(line)) return;
  moveAloud(table, line);
  goOn();
};

onPress("new", newGame);
size.addEventListener("change", newGame);
first.addEventListener("change", newGame);
skill.addEventListener("change", () => keep({ table, last, skill: skill.value }));

onPress("restore", () => {
  const next = last ?? table;
  last = undefined;
  sitDown(next);
  board.focus();
});

onPress("undo", () => {
  const { game, you } = table;
  while (game.movers.at(-1) === 1 - you) game.undo();
  while (game.movers.at(-1) === you) game.undo();
  goOn();
});

onPress("hint", () =>
  start(async (pause) => {
    const { game, you } = table;
    say("status", "Looking for a hint.");
    const { line, margin, least, most } = await think(game, 600, pause);
    const outlook =
      least === most
        ? `With best play it is ${resultOf(finalLead(game, you, margin))}.`
        : "That is a guess.";
    show(table, { hint: line });
    say("status", `Try ${describe(line, game)}. ${outlook}`);
  }),
);

onPress("review", () => openReview(table, { close: goOn, resume: sitDown }));

goOn();
// You play whoever is to move, so a shared position stays as it is until you draw.
offerSharing((game) => sitDown({ game, you: game.player }));
