// A game against the computer.

import { tableList } from "./list.js";
import { outlookOf } from "./outlook.js";
import { enable, onPress, say } from "./page.js";
import { offer } from "./sharing.js";
import { save } from "./tables.js";
import { endOf } from "./texts.js";
import { choose, think } from "./thinking.js";
import { announce, board, enter, show, start } from "./view.js";
import { nameOf, proofOf, winFor } from "./words.js";

/** @import { Table } from "./tables.js" */

/** The time between two of the computer's lines, so that the eye can follow. */
const PACE_MS = 160;

/** @type {Table} */
let table;

const isYourTurn = () => !table.game.isOver && table.game.player === table.you;

/** By player. @param {string} yours @param {string} its */
const sides = (yours, its) => (table.you === 0 ? [yours, its] : [its, yours]);

/** @param {number} [hint] */
function showTable(hint) {
  const { game, you } = table;
  show(game, sides("You", "Computer"), { hint });
  offer(game, endOf(game));
  tableList.show(table.key ?? "");
  enable("hint", isYourTurn());
  enable("undo", game.movers.includes(you));
}

/** @param {number} line */
function move(line) {
  const isWorthKeeping = isYourTurn() || table.key !== undefined;
  table.game.move(line);
  save(table, isWorthKeeping);
  announce(table.game, sides("You", "The computer"));
}

/** Shows the game, and lets the computer play for as long as it is its turn. */
function goOn() {
  start(async (pause) => {
    const { game } = table;
    for (showTable(); !game.isOver; showTable()) {
      if (isYourTurn()) return say("status", "Your turn.");
      say("status", "The computer is thinking.");
      await pause(PACE_MS);
      move(await choose(game, table.skill, pause));
    }
    const result = winFor(game.scores[0] - game.scores[1], sides("you", "the computer"));
    say("status", `The game is over: ${result}. Press Study to see why.`);
  });
}

/** @param {Table} next */
export function play(next) {
  table = next;
  board.onPick = (line) => {
    if (!isYourTurn()) return;
    move(line);
    goOn();
  };
  enter("game");
  goOn();
}

onPress("undo", () => {
  const { game, you } = table;
  while (game.movers.at(-1) === 1 - you) game.undo();
  while (game.movers.at(-1) === you) game.undo();
  save(table, table.key !== undefined && game.movers.includes(you));
  goOn();
});

onPress("hint", () =>
  start(async (pause) => {
    const { game } = table;
    say("status", "Looking for a hint.");
    const thought = await think(game, 600, pause);
    const proof = proofOf(outlookOf(game, thought), sides("you", "the computer"));
    showTable(thought.line);
    say("status", `Try ${nameOf(thought.line, game)}. ${proof ?? "That is a guess."}`);
  }),
);
