// The installed package's example, in Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

const server = spawn(process.execPath, ["serve.js", "0", "node_modules/libpuzzles"]);
const [address] = /http\S+/.exec((await once(server.stdout, "data"))[0]);
const browser = await chromium.launch({
  executablePath: "/usr/bin/chromium",
  chromiumSandbox: process.getuid() !== 0,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close().finally(() => server.kill()));

/** Runs a test on a new page, which must log no error. */
function onPage(name, options, body) {
  test(name, async () => {
    const [page, errors] = [await browser.newPage(options), []];
    page.on("pageerror", (error) => errors.push(error));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(address);
    await says(page, /Your turn/);
    await body(page);
    assert.deepEqual(errors, []);
    await page.close();
  });
}

const says = (page, hasText, id = "#status") => page.locator(id, { hasText }).waitFor();
const linesOf = (page, selector) =>
  page
    .locator(`#board g${selector}`)
    .evaluateAll((all) => all.map((it) => Number(it.dataset.line)));

async function playOut(page, pick) {
  while ((await linesOf(page, ".free")).length > 0) {
    await pick();
    await says(page, /Your turn|is over/);
  }
}

onPage("a whole game by mouse, and its review", {}, async (page) => {
  await page.selectOption("#size", "3");
  await page.selectOption("#skill", "10");
  await playOut(page, () => page.locator(".free").first().click());
  await says(page, /a win for the computer/);
  await page.click("#review");
  await says(page, /never turned: with best play it was a win for the computer/);

  // The first player wins 2x2, but not after a line in the middle.
  await page.selectOption("#size", "2");
  await page.click('[data-line="4"]');
  await says(page, /Your turn/);
  await playOut(page, () => page.locator(".free").first().click());
  await page.click("#review");
  await says(page, /Move \d+ turned .* You drew .* was better by \d box/);
  assert.equal(await page.locator("#board .hint, #board .mistake").count(), 2);
});

onPage(
  "hints win by touch, at a phone's width",
  { viewport: { width: 320, height: 640 }, hasTouch: true },
  async (page) => {
    await page.selectOption("#size", "2");
    await playOut(page, async () => {
      await page.tap("#hint");
      await says(page, /With best play it is a win for you/);
      await page.tap("#board .hint");
    });
    await says(page, /is over: a win for you/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  },
);

onPage("the keyboard draws, and undo takes the whole turn back", {}, async (page) => {
  await page.focus("#new");
  for (const key of ["Tab", "ArrowUp", "ArrowDown", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await page.locator("#board g.computer").waitFor();
  assert.deepEqual(await linesOf(page, ".you"), [7]);
  await page.click("#undo");
  assert.equal((await linesOf(page, ".free")).length, 60);
});

onPage("the page answers while the computer thinks", {}, async (page) => {
  await page.selectOption("#skill", "10");
  const frames = await page.evaluate(async () => {
    document.querySelector(".free").dispatchEvent(new Event("click"));
    let count = 0;
    for (; !document.querySelector("#board g.computer"); count++)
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

onPage("the pen draws, and an error shows its place", { reducedMotion: "reduce" }, async (page) => {
  await page.fill("#moves", "E2 S1");
  await says(page, /2 moves/, "#pen-status");
  const isDark = (x) =>
    page.evaluate(
      (x) =>
        document
          .querySelector("canvas")
          .getContext("2d")
          .getImageData(32 * x + 4, 4, 1, 1).data[0] < 128,
      x,
    );
  assert.deepEqual(await Promise.all([0, 1, 2, 3].map(isDark)), [false, true, true, false]);
  await page.fill("#moves", "E2\n<b>");
  await says(page, "line 2, column 1: expected N, E, S or W, found '<'", "#pen-status.error");
});

onPage("a guide is dropped or chosen, and its name stays text", {}, async (page) => {
  const name = "<img src=x>.txt";
  const dataTransfer = await page.evaluateHandle((name) => {
    const data = new DataTransfer();
    data.items.add(new File(["A Y\nB Q"], name));
    return data;
  }, name);
  await page.dispatchEvent("#drop", "drop", { dataTransfer });
  await says(page, `${name}: line 2, column 3`, "#guide-status.error");
  await page.setInputFiles("#file", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeffA Y\r\nB X\r\nC Z", "utf16le"),
  });
  await says(page, `${name}: 3 rounds. Part 1 scores 15, and part 2 scores 12.`, "#guide-status");
  assert.equal(await page.locator("img").count(), 0);
});
