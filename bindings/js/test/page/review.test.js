// The page's review of a finished game.

import assert from "node:assert/strict";

import { drawLine, drawnLines, linesOf, onPage, playOut, says } from "../support/page.js";

const score = async (page) => (await page.locator("#scores b").allTextContents()).join(" to ");

onPage("it shows where the game turned, and play goes on from there", {}, async (page) => {
  await page.selectOption("#skill", "10");
  await page.selectOption("#size", "2");
  // The first player wins 2x2, but not after a line in the middle.
  await drawLine(page, '[data-line="4"]');
  await playOut(page);
  await page.click("#review");
  await says(page, /Move \d+ turned .* You drew .* was better by \d box/);
  const move = Number(/\d+/.exec(await page.textContent("#status")));
  const boxesOf = (name) => page.locator(`#board rect.${name}`).count();
  assert.equal(await score(page), `${await boxesOf("you")} to ${await boxesOf("computer")}`);
  assert.equal((await drawnLines(page)).length, move - 1);
  assert.equal((await linesOf(page, ":is(.hint, .mistake)")).length, 2);

  await page.click("#forward");
  assert.equal((await drawnLines(page)).length, move);
  for (let step = 0; step < move; step++) await page.click("#back");
  await says(page, /Move 1 turned a win for you into a draw/);
  assert.equal(await score(page), "0 to 0");
  await page.click("#resume");
  await says(page, /Your turn/);
  await drawLine(page, '[data-line="1"]');
  assert.deepEqual(await linesOf(page, ".you"), [1]);
});

onPage("it says so if the game never turned", {}, async (page) => {
  await page.selectOption("#skill", "10");
  await page.selectOption("#size", "2");
  await page.selectOption("#first", "1");
  await says(page, /Your turn/);
  await playOut(page);
  await page.click("#review");
  await says(page, /never turned: with best play it was a win for the computer/);
  assert.deepEqual(await drawnLines(page), []);
});

onPage("it shows its progress, and ends at a position where proofs end", {}, async (page) => {
  const lines = Array.from({ length: 220 }, (_, at) => at + 1);
  const isVertical = (line) => (line - 1) % 21 >= 10;
  const moves = [...lines.filter(isVertical), ...lines.filter((it) => !isVertical(it))];
  await page.evaluate(
    (text) => (location.hash = `game=${text}`),
    `dots 10x10 moves ${moves.join(" ")}`,
  );
  await says(page, /is over/);
  await page.click("#review");
  await page.locator("#progress:not([value='0'])").waitFor();
  await says(page, /From here on|Move \d+ turned/);
  assert.ok((await drawnLines(page)).length < 220 && (await page.isHidden("#progress")));
});
