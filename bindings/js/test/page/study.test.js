// The page's study board.

import assert from "node:assert/strict";

import { DotsGame } from "libpuzzles";

import {
  drawLine,
  drawnLines,
  linesOf,
  linkTo,
  listed,
  onPage,
  openText,
  playOut,
  reviewed,
  says,
  score,
} from "../support/page.js";

/** Plays a game out with proven moves, or with those of a level. */
function playedOut(text, options = { maxNodes: Infinity }) {
  const game = DotsGame.fromText(text);
  while (!game.isOver) game.move(game.search({ seed: 1, ...options }).line);
  return game.toText();
}

/** The first player wins 2x2, but only draws after a line in the middle. */
const THROWN_AWAY = playedOut("dots 2x2 moves 4");

const labels = (page) => page.locator("#board .free text").allTextContents();

const draw = async (page, ...lines) => {
  for (const line of lines) await page.click(`[data-line="${line}"]`);
};

onPage("it says where your game turned, and why", {}, async (page) => {
  await page.selectOption("#skill", "10");
  await page.selectOption("#size", "2");
  await drawLine(page, '[data-line="4"]');
  await playOut(page);
  await page.click("#study");
  await says(page, /^The end: .* It turned at move \d+/);
  await reviewed(page);
  await page.click("#next-mark");
  await says(
    page,
    /^Move 1\. Blue to move\. With best play it is a win for Blue, by 2\. Blue drew b2-b3 \(dashed\), which leaves a draw; \w\d-\w\d \(dotted\) was better\.$/,
  );
  assert.deepEqual([await linesOf(page, ".played"), await score(page)], [[4], "Blue 0, Orange 0"]);
  const [hint] = await linesOf(page, ".hint");
  assert.equal(await page.textContent(`[data-line="${hint}"]`), "W2");
  await page.click("#forward");
  await says(page, /^Move 2\. Orange to move\. With best play it is a draw\./);
  assert.equal(await page.getByRole("log").locator("p").last().textContent(), "Blue drew b2-b3.");
});

onPage("the full marks are just the moves that change the result", {}, async (page) => {
  for (const [seed, rules] of ["standard", "chain", "standard", "chain"].entries()) {
    const [game, results] = [new DotsGame(3, 2, { rules }), []];
    for (;;) {
      const { margin } = game.search({ maxNodes: Infinity });
      results.push(Math.sign(game.scores[0] - game.scores[1] + (game.player ? -margin : margin)));
      if (game.isOver) break;
      game.move(game.search({ level: "random", seed }).line);
    }
    await openText(page, game.toText());
    await reviewed(page);
    const marked = [];
    for (let left = await page.locator("#graph circle.proven").count(); left > 0; left--) {
      await page.click("#next-mark");
      marked.push((await drawnLines(page)).length);
    }
    const turns = [...game.moves.keys()].filter((at) => results[at] !== results[at + 1]);
    assert.deepEqual(marked, turns);
    await says(page, turns.length > 0 ? /was better/ : /never turned/);
  }
});

onPage("it says so if the game never turned", {}, async (page) => {
  await page.goto(linkTo(playedOut("dots 2x2")));
  await says(page, "The end: a win for Blue, 3 to 1. It never turned");
  assert.equal(await page.locator("#graph circle").count(), 0);
});

onPage("a move that costs boxes but not the game is told, and has no mark", {}, async (page) => {
  // Blue has two boxes on offer and three in hand, and gives the two away.
  const start = "dots 5x1 presets 1 2 3 4 5 6 7 8 9 12 13 14 15 16 owners A A A";
  await page.goto(`${linkTo(`${start} moves 11`)}&at=0`);
  await says(
    page,
    /a win for Blue, by 5\. Blue drew f1-f2 \(dashed\), but e1-e2 \(dotted\) was better by 2 boxes/,
  );
  assert.equal(await page.locator("#graph circle").count(), 0);
});

onPage(
  "a line shows a proof, else a chance, else nothing, unless that is switched off",
  {},
  async (page) => {
    await openText(page, "dots 2x2");
    await says(page, "W2", '[data-line="12"]');
    await says(page, /^D$/, '[data-line="9"]');
    await page.getByRole("button", { name: "b2-b3: a proven draw" }).waitFor();
    await page.getByRole("button", { name: "a3-b3: a proven win by 2" }).waitFor();
    await page.uncheck("#ratings");
    assert.deepEqual(await labels(page), Array(12).fill(""));
    await page.check("#ratings");

    await openText(page, "dots 5x5");
    await page.waitForFunction(() => !document.querySelector("#board .free text:empty"));
    for (const label of await labels(page)) assert.match(label, /^[1-9]\d?%$/);
    await says(page, "Move 1. Blue to move. No result is proven.");

    await openText(page, "dots 20x20");
    await reviewed(page);
    assert.deepEqual(await labels(page), Array(840).fill(""));
  },
);

onPage("a guess of a half is no draw, and no guess is a certainty", {}, async (page) => {
  const ratings = await page.evaluate(async () => {
    const { ratingOf } = await import("./words.js");
    return [0.5, 0.001, 0.999].map((guess) => ratingOf(1, { least: -2, most: 2, guess }).label);
  });
  assert.deepEqual(ratings, ["50%", "99%", "1%"]);
});

onPage("a variation for both sides leaves the game as it was", {}, async (page) => {
  await drawLine(page);
  const [lines, games] = [await drawnLines(page), await listed(page)];
  await page.click("#study");
  await page.dblclick("#back");
  await draw(page, 60, 59);
  await says(page, /^A variation\. Blue to move/);
  assert.deepEqual([await linesOf(page, ".side-0"), await linesOf(page, ".side-1")], [[60], [59]]);
  await page.dblclick("#back");
  await page.dblclick("#forward");
  assert.deepEqual(await drawnLines(page), lines);
  await draw(page, (await linesOf(page, ".free"))[0]);
  await page.click("#game");
  await says(page, /Your turn/);
  assert.deepEqual([await drawnLines(page), await listed(page)], [lines, games]);
});

onPage(
  "a problem is entered by clicking, outlives a reload, and is played on",
  {},
  async (page) => {
    await page.selectOption("#size", "2");
    await page.click("#study");
    await draw(page, 1, 3, 4);
    await page.click("#graph");
    await page.click("#swap");
    await draw(page, 6);
    await page.reload();
    await says(page, /A variation\. Blue to move\. With best play/);
    assert.deepEqual(
      [await drawnLines(page), await score(page)],
      [[1, 3, 4, 6], "Blue 1, Orange 0"],
    );
    await page.click("#play-0");
    await says(page, /Your turn/);
    assert.equal(await score(page), "You 1, Computer 0");
  },
);

onPage("Play on starts a new game in the list, as either side", {}, async (page) => {
  await drawLine(page);
  for (const [you, scores, moves] of [
    [0, "You 0, Computer 0", 2],
    [1, "Computer 0, You 0", 3],
  ]) {
    await openText(page, "dots 3x3 moves 1 24 2");
    await page.click("#back");
    await page.selectOption("#skill", "6");
    await page.click(`#play-${you}`);
    await says(page, /Your turn/);
    assert.deepEqual([await score(page), (await drawnLines(page)).length], [scores, moves]);
  }
  assert.deepEqual(
    await listed(page),
    ["3 × 3, 3", "3 × 3, 2", "5 × 5, 2"].map((it) => `${it} moves, 0 to 0`),
  );
  const skills = await page.locator("#tables .note").allTextContents();
  assert.deepEqual(
    skills.map((it) => it.split(",")[0]),
    ["Skill 6", "Skill 6", "Skill 4"],
  );
});

onPage(
  "a click on the graph goes to a mark that is near, or else to that move",
  {},
  async (page) => {
    await page.goto(linkTo(THROWN_AWAY));
    await reviewed(page);
    const mark = await page.locator("#graph circle.proven").boundingBox();
    await page.mouse.click(mark.x + mark.width + 2, mark.y + 20);
    await says(page, /^Move 1\./);
    await page.click("#graph");
    await says(page, /^Move 7\./);
  },
);

onPage("the graph covers the whole game, however much you step meanwhile", {}, async (page) => {
  await page.goto(linkTo(playedOut("dots 5x5", { level: "careful" })));
  await says(page, /The end/);
  const points = async () => {
    const paths = await page
      .locator("#graph path:not(.cursor)")
      .evaluateAll((all) => all.map((it) => it.getAttribute("d")));
    return paths.join().split("M").length - 1;
  };
  for (let [step, before] = [0, 0]; before < 61; step++) {
    assert.ok(step < 400, `${before} positions are judged`);
    await page.click(step % 2 ? "#forward" : "#back");
    await page.waitForTimeout(250);
    const now = await points();
    assert.ok(now >= before);
    before = now;
  }
  await reviewed(page);
  assert.ok(await page.getAttribute("#graph path.guessed", "d"));
});
