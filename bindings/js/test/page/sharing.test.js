// The page shares a position, and opens one.

import assert from "node:assert/strict";

import {
  address,
  drawLine,
  drawnLines,
  drop,
  linkTo,
  newTab,
  onPage,
  openText,
  says,
  score,
  unfoldSharing,
} from "../support/page.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function copy(page, kind) {
  await unfoldSharing(page);
  await page.click(`#copy-${kind}`);
  await says(page, `The ${kind} is copied`, "#copy-status");
  return page.evaluate(() => navigator.clipboard.readText());
}

onPage("a game is copied as a text or a link, and pasted back", CLIPBOARD, async (page) => {
  await drawLine(page);
  const lines = await drawnLines(page);
  for (const kind of ["text", "link"]) {
    await copy(page, kind);
    await page.click("#new");
    assert.equal(await page.textContent("#copy-status"), "");
    await page.keyboard.press("ControlOrMeta+v");
    await says(page, /Blue to move/);
    assert.deepEqual(await drawnLines(page), lines);
  }
});

onPage("a player's record is pasted, with its names and comments", CLIPBOARD, async (page) => {
  const record = "#game=Tuesday's\ndots 2×2 moves #at=0\n1. a3-b3 2. b2-b3";
  await page.evaluate((text) => navigator.clipboard.writeText(text), record);
  await page.keyboard.press("ControlOrMeta+v");
  await says(page, /Move 3/);
  assert.deepEqual(await drawnLines(page), [1, 4]);
});

onPage("a shared game names its sides by their colours", {}, async (page) => {
  await page.goto(linkTo("dots 1x1 moves 1 2 3 4"));
  await says(page, "The end: a win for Orange, 1 to 0.");
  assert.equal(await score(page), "Blue 0, Orange 1");
  assert.doesNotMatch(await page.textContent("#status"), /you|computer/i);
});

onPage("a link that is copied while the computer thinks keeps the sides", {}, async (page) => {
  const link = await page.evaluate(() => {
    document.querySelector(".free").dispatchEvent(new Event("click"));
    document.querySelector("#copy-link").click();
    return document.querySelector("#shown-text").value;
  });
  await says(page, /Your turn/);
  const friend = await newTab(page, link);
  await says(friend, /Orange to move/);
  for (const where of [page, friend])
    assert.match(await where.getAttribute('[data-line="1"]', "class"), /side-0/);
  assert.deepEqual(await drawnLines(friend), [1]);
});

onPage("a link or a text holds the position that a study shows", CLIPBOARD, async (page) => {
  await openText(page, "dots 2x2 moves 1 12 2 11");
  await page.dblclick("#back");
  assert.equal(await copy(page, "text"), "dots 2x2 players 2 rules standard\nmoves 1 12\n");
  const inGame = await copy(page, "link");
  await page.click('[data-line="5"]');
  const inVariation = await copy(page, "link");
  assert.deepEqual(await drawnLines(await newTab(page, inGame)), [1, 12]);
  assert.deepEqual(await drawnLines(await newTab(page, inVariation)), [1, 5, 12]);
});

onPage("a bad text is refused with its place, and the game stays", {}, async (page) => {
  await drawLine(page);
  const lines = await drawnLines(page);
  for (const [text, cause] of [
    ["dots 2x2\nmoves 1 13", "line 2, column 9"],
    ["dots 2x2 players 3", "expected 2 players"],
    ["dots 27x1", "up to 26 boxes a side, found 2 on 27x1"],
    [`${linkTo("dots 2x2 moves 1")}&at=2`, "at: expected a number of moves from 0 to 1"],
    [`${linkTo("dots 2x2 moves 1")}&at=-1`, "at: expected"],
  ]) {
    await openText(page, text);
    await says(page, cause, "#open-status.error");
  }
  assert.deepEqual(await drawnLines(page), lines);
});

onPage(
  "a draft outlives a move and a bad link, and a message goes with its text",
  {},
  async (page) => {
    await openText(page, "dots 2x");
    await says(page, /cannot be opened/, "#open-status");
    await page.press("#game-text", "2");
    assert.equal(await page.textContent("#open-status"), "");
    await drawLine(page);
    await page.click("#copy-link");
    await page.goto(linkTo("dots 0x0"));
    await says(page, /The link cannot be opened/, "#open-status");
    assert.equal(await page.inputValue("#game-text"), "dots 2x2");
  },
);

onPage(
  "a game's file opens where it is dropped on the share box or the board",
  {},
  async (page) => {
    await unfoldSharing(page);
    await drop(page, "#game-text", {
      "a.txt": Buffer.from("\ufeffdots 2x2\r\nmoves 1 12", "utf16le"),
    });
    await says(page, /Move 3/);
    await drop(page, "#board", { "b.txt": "dots 2x2 moves 7" });
    await says(page, /Move 2/);
    await drop(page, "#game-text", { "<b>.txt": "A Y" });
    await says(page, "<b>.txt cannot be opened: line 1, column 1", "#open-status");
    await drop(page, "#game-text", { "c.txt": "dots 1x1", "d.txt": "dots 1x1" });
    await says(page, "one game at a time", "#open-status");
    assert.deepEqual([await drawnLines(page), await page.textContent("#guide-status")], [[7], ""]);
  },
);

onPage("a huge board is refused before it takes memory", {}, async (page) => {
  await page.evaluate(() => {
    const { grow } = WebAssembly.Memory.prototype;
    window.grown = 0;
    WebAssembly.Memory.prototype.grow = function (pages) {
      window.grown += pages * 65536;
      return grow.call(this, pages);
    };
  });
  await page.goto(linkTo("dots 4096x4096"));
  await says(page, "up to 26 boxes a side, found a larger board", "#open-status.error");
  assert.ok((await page.evaluate(() => window.grown)) < 1e6);
  await page.goto(linkTo("dots 26x26"));
  await says(page, /Blue to move/);
});

onPage("a link opens at a path that starts with two slashes", {}, async (page) => {
  const doubled = address.replace("/example", "//example");
  await page.route(`${new URL(address).origin}//**`, async (route) => {
    const url = route
      .request()
      .url()
      .replace(/(\d)\/\//, "$1/");
    return route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(`${doubled}#game=dots+2x2+moves+7`);
  await says(page, /Orange to move/);
  assert.equal(page.url(), doubled);
});

onPage(
  "a pasted text that is no game gets a message, until a new game",
  CLIPBOARD,
  async (page) => {
    await page.evaluate(() => navigator.clipboard.writeText("3x3 moves a1-b1"));
    await page.keyboard.press("ControlOrMeta+v");
    await says(page, /cannot be opened: line 1, column 1: expected.*dots/, "#open-status");
    assert.equal(await page.inputValue("#game-text"), "3x3 moves a1-b1");
    await page.click("#new");
    assert.equal(await page.textContent("#open-status"), "");
  },
);

onPage("the browser's Back and Forward go through the links to your game", {}, async (page) => {
  await drawLine(page);
  for (const moves of ["1", "1 2"]) await page.goto(linkTo(`dots 2x2 moves ${moves}`));
  await says(page, /Move 3/);
  for (const [step, words] of [
    ["goBack", /Move 2/],
    ["goBack", /Your turn/],
    ["goForward", /Move 2/],
  ]) {
    await page[step]();
    await says(page, words);
  }
});
