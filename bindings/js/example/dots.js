// Dots and boxes: which table you sit at, and whether you play there or study.

import { DotsGame } from "./library.js";
import { tableList, variationList } from "./list.js";
import { onPress } from "./page.js";
import { play } from "./play.js";
import { first, followGame, followTable, newTable, rules, size, skill } from "./settings.js";
import { acceptGames, dropRefusal } from "./sharing.js";
import { closeStudy, resumeStudy, shownPosition, showVariations, study } from "./study.js";
import { FIRST_SKILL, recall, reopen, stayAt, tables } from "./tables.js";
import { endOf } from "./texts.js";
import { variations } from "./variations.js";
import { board, isStudying, reveal } from "./view.js";

/** @import { Table } from "./tables.js" */

/** @type {Table} */
let table = recall() ?? { game: new DotsGame(5), you: 0, skill: FIRST_SKILL };

/** @param {Table} next */
function sitDown(next) {
  table = next;
  stayAt(table);
  closeStudy();
  dropRefusal();
  followGame(table.game);
  play(table);
}

const leaveStudy = () => isStudying() && sitDown(table);

onPress("game", leaveStudy);
onPress("study", () => isStudying() || study(endOf(table.game)));
for (const you of [0, 1]) {
  onPress(`play-${you}`, () => {
    sitDown({ game: shownPosition().copy(), you, skill: Number(skill.value) });
    board.focus();
  });
}

onPress("new", () => {
  sitDown(newTable());
  reveal();
});
for (const choice of [size, rules, first])
  choice.addEventListener("change", () => sitDown(newTable()));
// Until you draw a line, the game on the board is the next game.
skill.addEventListener("change", () => {
  if (table.key) return;
  table.skill = Number(skill.value);
  stayAt(table);
});

tableList.onOpen = (found) => {
  sitDown(found.key === table.key ? table : reopen(found));
  followTable(table);
  board.focus();
  reveal();
};
tableList.onDelete = ({ key }) => {
  tables.remove(key);
  if (key === table.key) {
    table = newTable();
    stayAt(table);
    if (!isStudying()) play(table);
  }
  tableList.show();
};
variationList.onOpen = (variation) => {
  study(variation);
  dropRefusal();
  board.focus();
  reveal();
};
variationList.onDelete = ({ key }) => {
  variations.remove(key);
  showVariations();
};
window.addEventListener("storage", () => [tableList, variationList].forEach((it) => it.show()));

stayAt(table);
followTable(table);
tableList.show(table.key);
variationList.show();
if (!resumeStudy()) play(table);
acceptGames((place) => {
  study(place);
  reveal();
}, leaveStudy);
