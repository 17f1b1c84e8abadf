// The page keeps whatever is drawn in a study.

import assert from "node:assert/strict";

import {
  draw,
  drawLine,
  drawnLines,
  drop,
  linesOf,
  linkTo,
  listed,
  newTab,
  onPage,
  openListed,
  openText,
  says,
  score,
} from "../support/page.js";

const GAME = "dots 2x2 moves 1 12 2 11";

async function press(page, ...ids) {
  for (const id of ids) await page.click(`#${id}`);
}

onPage("a variation for both sides leaves the game as it was", {}, async (page) => {
  await drawLine(page);
  const [lines, games] = [await drawnLines(page), await listed(page)];
  await press(page, "study", "back", "back");
  await draw(page, 60, 59);
  await says(page, /^A variation\. Blue to move/);
  assert.deepEqual([await linesOf(page, ".side-0"), await linesOf(page, ".side-1")], [[60], [59]]);
  await press(page, "game");
  await says(page, /Your turn/);
  assert.deepEqual([await drawnLines(page), await listed(page)], [lines, games]);
});

onPage(
  "Forward redraws what Back took, and the dashed line goes on with the game",
  {},
  async (page) => {
    await page.goto(`${linkTo(GAME)}&at=1`);
    await draw(page, 4, 5);
    await press(page, "back", "back", "forward", "forward");
    assert.deepEqual(await drawnLines(page), [1, 4, 5]);
    await press(page, "back", "back");
    assert.deepEqual([await linesOf(page, ".tried"), await linesOf(page, ".played")], [[4], [12]]);
    await draw(page, 12);
    await press(page, "forward");
    await says(page, /^Move 4/);
  },
);

onPage("Home and End go to the ends of a game", {}, async (page) => {
  await page.goto(`${linkTo(GAME)}&at=2`);
  await says(page, /^Move 3/);
  for (const [key, words] of Object.entries({ Home: /^Move 1/, End: /^Move 5/ })) {
    await page.keyboard.press(key);
    await says(page, words);
  }
});

onPage("a line that parts from a variation begins another, in any tab", {}, async (page) => {
  await page.goto(linkTo(GAME));
  await draw(page, 4, 5);
  const tab = await newTab(page, linkTo(GAME));
  await press(tab, "forward");
  await draw(tab, 9, 3);
  await says(page, "3 lines", "#variations");
  const titles = [3, 2].map((it) => `2 × 2, variation at move 5, ${it} lines`);
  assert.deepEqual(await listed(page, "variations"), titles);
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: `Delete ${titles[0]}` }).click();
  assert.deepEqual(await listed(page, "variations"), [titles[1]]);
});

for (const [name, leave] of Object.entries({
  "a link is opened": (page) => page.goto(linkTo(GAME)),
  "a text is opened": (page) => openText(page, GAME),
  "a file is dropped": (page) => drop(page, "#board", { "a.txt": GAME }),
  "Game is pressed": (page) => press(page, "game"),
  "a setting changes": (page) => page.selectOption("#size", "4"),
  "a game is picked": (page) => openListed(page, 0),
  "Home is pressed": (page) => page.keyboard.press("Home"),
})) {
  onPage(`a problem stays, and is played on, when ${name}`, {}, async (page) => {
    await drawLine(page);
    await page.selectOption("#size", "2");
    await press(page, "study");
    await draw(page, 1, 3, 4);
    await press(page, "graph", "swap");
    await draw(page, 6);
    await page.reload();
    await says(page, /A variation\. Blue to move\. With best play/);
    await leave(page);
    await says(page, /^Move|Your turn/);

    const tab = await newTab(page);
    assert.deepEqual(await listed(tab, "variations"), ["2 × 2, problem, 4 lines"]);
    await openListed(tab, 0, "variations");
    assert.deepEqual([await drawnLines(tab), await score(tab)], [[1, 3, 4, 6], "Blue 1, Orange 0"]);
    await press(tab, "play-0");
    assert.equal(await score(tab), "You 1, Computer 0");
  });
}

onPage("a damaged variation is left alone, and hides no other", {}, async (page) => {
  await page.evaluate((game) => {
    const all = [
      { at: 1, steps: [4] },
      { at: 1, steps: [] },
      { at: 1, steps: [1] },
      { at: 9, steps: [4] },
      {},
    ];
    for (const [key, it] of all.entries())
      localStorage.setItem(`libpuzzles.variation.${key}`, JSON.stringify({ game, ...it }));
  }, GAME);
  await page.reload();
  await says(page, /Your turn/);
  assert.deepEqual(await listed(page, "variations"), ["2 × 2, variation at move 2, 1 line"]);
  assert.equal(await page.evaluate(() => localStorage.length), 5);
});
