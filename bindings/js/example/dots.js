// Dots and boxes: which table you sit at, and whether you play there or study.

import { DotsGame } from "./library.js";
import { list } from "./list.js";
import { onPress } from "./page.js";
import { play } from "./play.js";
import { first, followTable, newTable, rules, size, skill } from "./settings.js";
import { acceptGames } from "./sharing.js";
import { closeStudy, resumeStudy, shownPosition, study } from "./study.js";
import { FIRST_SKILL, forget, keep, recall, stayAt } from "./tables.js";
import { endOf } from "./texts.js";
import { board, isStudying, reveal } from "./view.js";

/** @import { Table } from "./tables.js" */

/** @type {Table} */
let table = recall() ?? { game: new DotsGame(5), you: 0, skill: FIRST_SKILL };

/**
 * The table that is left stays in the list, unless its board is empty.
 * @param {Table} next
 */
function sitDown(next) {
  if (next.key !== table.key && table.game.drawnLines.length === 0) forget(table);
  table = next;
  stayAt(table);
  closeStudy();
  play(table);
}

/** @param {Table} next */
function begin(next) {
  keep(next);
  sitDown(next);
}

onPress("game", () => isStudying() && sitDown(table));
onPress("study", () => isStudying() || study(endOf(table.game)));
for (const you of [0, 1]) {
  onPress(`play-${you}`, () => {
    begin({ game: shownPosition().copy(), you, skill: Number(skill.value) });
    board.focus();
  });
}

onPress("new", () => {
  begin(newTable());
  reveal();
});
for (const choice of [size, rules, first])
  choice.addEventListener("change", () => begin(newTable()));
skill.addEventListener("change", () => {
  if (isStudying()) return;
  table.skill = Number(skill.value);
  keep(table);
  list.show(table);
});

list.onOpen = (next) => {
  sitDown(next);
  board.focus();
  reveal();
};
list.onDelete = (gone) => {
  forget(gone);
  if (gone.key === table.key) {
    table = { ...newTable(), you: 0 };
    if (!isStudying()) play(table);
  }
  list.show(table);
};
window.addEventListener("storage", () => list.show(table));

stayAt(table);
followTable(table);
list.show(table);
if (!resumeStudy()) play(table);
acceptGames((place) => {
  study(place);
  reveal();
});
