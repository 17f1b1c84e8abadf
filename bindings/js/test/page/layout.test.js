// The page's controls are in view, and stay where they are.

import assert from "node:assert/strict";

import { DotsGame } from "libpuzzles";

import { drawLine, drawnLines, linkTo, listed, onPage, says } from "../support/page.js";

const game = new DotsGame(3);
while (!game.isOver) game.move(game.search({ level: "random", seed: 1 }).line);

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** Where each control is in the window, whether it is seen or not. */
const places = (page) =>
  page
    .locator("#dots :is(button, input, #board, #graph), #settings > *")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

const middleOf = async (page, selector) => {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
};

for (const [width, height] of [
  [375, 667],
  [320, 640],
  [1366, 650],
]) {
  onPage(
    `a game and a study fit a window of ${width}x${height}`,
    { viewport: { width, height } },
    async (page) => {
      const check = async () => {
        for (const control of await page
          .locator("#dots :is(button, input, svg[id], p[id]):visible")
          .all()) {
          const box = await control.boundingBox();
          const fits = box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width;
          assert.ok(fits, `${await control.getAttribute("id")}: ${JSON.stringify(box)}`);
        }
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      };
      await check();
      await page.goto(linkTo(game.toText()));
      await says(page, /turned at/);
      await page.locator("#graph circle.proven").last().click();
      await says(page, /dotted/);
      await check();
    },
  );
}

onPage("no control moves as you tap through a study, or leave it", PHONE, async (page) => {
  const before = await places(page);
  await page.goto(`${linkTo(game.toText())}&at=0`);
  await says(page, /Move 1/);
  const forward = await middleOf(page, "#forward");
  for (let made = 1; made <= game.moves.length; made++) {
    await page.touchscreen.tap(...forward);
    await says(page, made < game.moves.length ? `Move ${made + 1}.` : "The end");
    assert.deepEqual(await places(page), before);
  }
  assert.deepEqual(await listed(page), []);
  await page.tap("#game");
  assert.deepEqual(await places(page), before);
});

onPage("a double click presses no second button", {}, async (page) => {
  await drawLine(page);
  const lines = await drawnLines(page);
  for (const [id, words, games] of [
    ["study", /to move/, 1],
    ["game", /Your turn/, 1],
    ["study", /to move/, 1],
    ["play-0", /Your turn/, 1],
  ]) {
    await page.dblclick(`#${id}`);
    await says(page, words);
    assert.deepEqual([await drawnLines(page), (await listed(page)).length], [lines, games]);
  }
});

onPage("a double click draws no line on the board that it scrolls to", PHONE, async (page) => {
  await page.locator("#new").evaluate((button) => button.scrollIntoView({ block: "center" }));
  const place = await middleOf(page, "#new");
  await page.mouse.dblclick(...place);
  assert.ok(
    await page.evaluate((place) => !!document.elementFromPoint(...place).closest("#board"), place),
  );
  assert.deepEqual(await drawnLines(page), []);
  await drawLine(page);
  assert.equal((await drawnLines(page)).length, 2);
});

onPage("a game that is opened has its score in view", PHONE, async (page) => {
  await drawLine(page);
  await page.evaluate(() => {
    scrollTo(0, document.querySelector("#board").getBoundingClientRect().top + scrollY - 1);
    document.querySelector("#tables button").click();
  });
  assert.ok((await page.locator("#scores").boundingBox()).y >= 0);
});

onPage("coordinates and ratings can be read on a phone, up to 10x10", PHONE, async (page) => {
  for (const size of ["5x5", "7x7", "10x10"]) {
    await page.goto(linkTo(`dots ${size}`));
    await says(page, /to move/);
    for (const selector of [".labels text", ".free text"]) {
      const pixels = await page
        .locator(`#board ${selector}`)
        .first()
        .evaluate(
          (it) => parseFloat(getComputedStyle(it).fontSize) * it.ownerSVGElement.getScreenCTM().a,
        );
      assert.ok(pixels >= 12, `${size} ${selector}: ${pixels}`);
    }
  }
});
