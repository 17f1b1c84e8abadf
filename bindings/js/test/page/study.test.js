// The page's study board.

import assert from "node:assert/strict";

import { DotsEngine, DotsGame } from "libpuzzles";

import {
  draw,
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
    /^Move 1\. Blue to move\. With best play it is a win for Blue, by 2\. Blue drew b2-b3 \(dashed\), which is safe but draws\. The safe line \w\d-\w\d \(dotted\) wins by 2\.$/,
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
    await says(page, turns.length > 0 ? /(dotted)/ : /never turned/);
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
    /a win for Blue, by 5\. Blue drew f1-f2 \(dashed\), which double-deals and wins by 1\. The capture e1-e2 \(dotted\) wins by 5\./,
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

onPage("a position that is solved at once has its ratings", {}, async (page) => {
  await page.selectOption("#size", "3");
  await page.click("#study");
  const names = "a4-b4 b4-c4 c4-d4 a3-a4 d3-d4 b3-c3 a2-a3 d2-d3 b2-c2 a1-a2 a1-b1 c1-d1";
  await draw(page, ...DotsGame.fromText(`dots 3x3 moves ${names}`).moves);
  await page.getByRole("button", { name: "d1-d2: a proven win by 5" }).waitFor();
});

onPage("the marks are the mistakes of the library's review", {}, async (page) => {
  const text = playedOut("dots 4x3", { skill: 3 });
  const { verdicts, finished } = new DotsEngine().review(DotsGame.fromText(text), {
    maxNodes: 1e8,
  });
  const mistakes = [...verdicts.keys()].filter((at) => verdicts[at].mistake === "proven");
  assert.ok(finished && mistakes.length > 0);
  await page.goto(linkTo(text));
  await reviewed(page);
  assert.equal(await page.locator("#graph circle").count(), mistakes.length);
  for (const at of mistakes) {
    await page.click("#next-mark");
    await says(page, `Move ${at + 1}.`);
  }
});

onPage("a proof stays when its position is left and shown again", {}, async (page) => {
  await page.goto(`${linkTo(playedOut("dots 5x5", { level: "careful" }))}&at=26`);
  await says(page, /With best play/);
  const proven = () => linesOf(page, ":has(> text:is(.win, .draw, .loss))");
  for (let time = 0; time < 4; time++) {
    await page.waitForTimeout(200);
    const before = await proven();
    for (const id of ["back", "forward"]) await page.click(`#${id}`);
    await page.waitForTimeout(150);
    const after = await proven();
    assert.ok(before.length > 0 && before.every((it) => after.includes(it)));
    assert.match(await page.textContent("#status"), /With best play/);
  }
});

onPage("the chain rule is stated, with why it has no percentages", {}, async (page) => {
  assert.ok(await page.isHidden("#chain-rule"));
  await page.selectOption("#rules", "chain");
  assert.doesNotMatch(await page.innerText("#dots"), /moves again/);
  await page.click("#study");
  await says(page, /the chain rule has no guesses/);
  assert.match(await page.innerText("#dots"), /only if one more can be taken.*no percentages/);
});

onPage("Play on starts a game as either side, which is kept once you draw", {}, async (page) => {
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
    assert.equal((await listed(page)).length, 1 + you);
    await drawLine(page);
  }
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
      .locator("#graph path:is(.guessed, .proven)")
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
