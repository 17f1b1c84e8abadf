// Playing dots and boxes on the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { browser } from "../support/browser.js";
import { address, drawLine, linesOf, onPage, openText, playOut, says } from "../support/page.js";

const focused = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.closest("#board")?.id);

onPage("a whole game by mouse, with each move announced", {}, async (page) => {
  await page.selectOption("#size", "3");
  await page.selectOption("#skill", "10");
  await drawLine(page);
  const log = page.getByRole("log").locator("p");
  assert.equal(await log.first().textContent(), "You drew a4-b4.");
  assert.match(await log.last().textContent(), /^The computer drew [a-d]\d-[a-d]\d\.$/);
  await playOut(page);
  await says(page, /a win for the computer/);
  assert.match(await log.last().textContent(), /took \d box.* The score is \d to \d/);
});

onPage(
  "hints win by touch, at a phone's width",
  { viewport: { width: 320, height: 640 }, hasTouch: true },
  async (page) => {
    await page.selectOption("#size", "2");
    await playOut(page, async () => {
      await page.tap("#hint");
      await says(page, /^Try [a-c]\d-[a-c]\d\. With best play it is a win for you/);
      await page.tap("#board .hint");
      await says(page, /Your turn|is over/);
    });
    await says(page, /is over: a win for you/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  },
);

onPage("the keyboard draws, and undo takes the whole turn back", {}, async (page) => {
  await page.focus("#game");
  for (const key of ["Shift+Tab", "ArrowUp", "ArrowDown", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await page.locator("#board g.side-1").waitFor();
  assert.deepEqual(await linesOf(page, ".side-0"), [7]);
  await page.click("#undo");
  assert.equal((await linesOf(page, ".free")).length, 60);
});

onPage("the page answers while the computer thinks", {}, async (page) => {
  await page.selectOption("#skill", "10");
  const frames = await page.evaluate(async () => {
    document.querySelector(".free").dispatchEvent(new Event("click"));
    let count = 0;
    for (; !document.querySelector("#board g.side-1"); count++)
      await new Promise((resume) => setTimeout(resume));
    return count;
  });
  // Each of its fifty slices lets a timer through.
  assert.ok(frames >= 50, `${frames}`);
  await page.locator(".free").first().click();
  await page.click("#new");
  await page.waitForTimeout(800);
  assert.equal((await linesOf(page, ".free")).length, 60);
});

onPage("the browser's own keys pass through the board", {}, async (page) => {
  const isTaken = (init) =>
    page.locator('[data-line="2"]').evaluate((line, init) => {
      const event = new KeyboardEvent("keydown", { key: "ArrowLeft", cancelable: true, ...init });
      return !line.dispatchEvent(event);
    }, init);
  const keys = [{}, { altKey: true }, { metaKey: true }];
  assert.deepEqual(await Promise.all(keys.map(isTaken)), [true, false, false]);
});

onPage("the focus outlives every button that is pressed", {}, async (page) => {
  const press = async (id) => (await page.press(`#${id}`, "Enter"), focused(page));
  await drawLine(page);
  assert.equal(await press("undo"), "undo");
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
  assert.equal(await press("hint"), "hint");
  await drawLine(page);
  assert.deepEqual([await press("new"), await press("tables button")], ["new", "board"]);
  await openText(page, "dots 1x1 moves 1");
  for (const id of ["back", "forward", "game", "study"]) assert.equal(await press(id), id);
  assert.equal(await press("play-0"), "board");
});

onPage("a hint that is not proven is called a guess", {}, async (page) => {
  await page.click("#hint");
  await says(page, /^Try [a-f]\d-[a-f]\d\. That is a guess\.$/);
});

onPage("the chain rule can be chosen, and a new game keeps it", {}, async (page) => {
  await openText(page, "dots 3x2 rules chain moves 1");
  await page.click("#new");
  await says(page, /Your turn/);
  assert.equal(await page.inputValue("#shown-text"), "dots 3x2 players 2 rules chain\n");
  for (const rules of ["standard", "chain"]) {
    await page.selectOption("#rules", rules);
    assert.equal(await page.inputValue("#shown-text"), `dots 3x2 players 2 rules ${rules}\n`);
  }
});

test("a module that fails to load leaves a message", async () => {
  const page = await browser.newPage();
  await page.route("**/binary.js", (route) => route.abort());
  await page.goto(address);
  for (const id of ["#status", "#pen-status", "#guide-status"])
    await says(page, /could not load/, `${id}.error`);
  assert.doesNotMatch(await page.textContent("main"), /Loading|WebAssembly/);
});

test("a browser that forbids WebAssembly is told so", async () => {
  const page = await browser.newPage();
  const headers = { "content-type": "text/html", "content-security-policy": "default-src 'self'" };
  await page.route(address, async (route) =>
    route.fulfill({ response: await route.fetch(), headers }),
  );
  await page.goto(address);
  await says(page, /needs a browser that allows WebAssembly/, "#status.error");
});
