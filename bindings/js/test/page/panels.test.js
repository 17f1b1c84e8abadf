// The page's pen and its guides.

import assert from "node:assert/strict";

import { drop, onPage, says } from "../support/page.js";

const STILL = { reducedMotion: "reduce" };

/** Whether each of the first cells is dark. */
const darkCells = (page, length = 4) =>
  page.locator("canvas").evaluate((canvas, length) => {
    const red = (x) => canvas.getContext("2d").getImageData(32 * x + 4, 4, 1, 1).data[0];
    return Array.from({ length }, (_, x) => red(x) < 128);
  }, length);

onPage("the pen draws, and is repainted in dark mode", STILL, async (page) => {
  await page.fill("#moves", "E2 S1");
  await says(page, /2 moves/, "#pen-status");
  assert.deepEqual(await darkCells(page), [false, true, true, false]);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.evaluate(() => new Promise((resume) => requestAnimationFrame(resume)));
  assert.deepEqual(await darkCells(page), [true, false, false, true]);
});

onPage("a mistyped move shows its place, and fades the old picture", STILL, async (page) => {
  const opacity = () => page.locator("canvas").evaluate((it) => getComputedStyle(it).opacity);
  await page.fill("#moves", "E2\n<b>");
  await says(page, "line 2, column 1: expected N, E, S or W, found '<'", "#pen-status.error");
  await says(page, "an old one", "#pen-status");
  assert.ok((await opacity()) < 0.5);
  await page.fill("#moves", "E2");
  assert.equal(await opacity(), "1");
});

onPage("the pen's grid takes any size, such as the puzzle's own 5 by 1", STILL, async (page) => {
  await page.fill("#moves", "E7 W2");
  await page.fill("#width", "5");
  await page.fill("#height", "1");
  await says(page, "2 moves on 5 × 1 cells", "#pen-status");
  assert.deepEqual(await darkCells(page, 5), [false, true, false, false, true]);
  for (const bad of ["", "0", "2.5", "101"]) {
    await page.fill("#height", bad);
    await says(page, "height: expected a whole number from 1 to 100", "#pen-status.error");
    await page.fill("#height", "100");
    await says(page, "5 × 100 cells", "#pen-status:not(.error)");
  }
});

onPage("a guide is scored as it is typed or pasted", {}, async (page) => {
  await page.fill("#guide-text", "A Y\nB Q");
  await says(page, "line 2, column 3", "#typed-status.error");
  await page.press("#guide-text", "Backspace");
  await page.press("#guide-text", "X");
  await says(page, "2 rounds. Part 1 scores 9, and part 2 scores 5.", "#typed-status:not(.error)");
});

onPage("a guide is dropped or chosen, and its name stays text", {}, async (page) => {
  const name = "<img src=x>.txt";
  await drop(page, "#drop", { [name]: "A Y\nB Q" });
  await says(page, `${name}: line 2, column 3`, "#guide-status .error");
  const buffer = Buffer.from("\ufeffA Y\r\nB X\r\nC Z", "utf16le");
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer });
  await says(page, `${name}: 3 rounds. Part 1 scores 15, and part 2 scores 12.`, "#guide-status");
  assert.equal(await page.locator("img").count(), 0);
});

onPage("each of several guides is scored", {}, async (page) => {
  await drop(page, "#drop", { "a.txt": "A Y", "b.txt": "B X" });
  await says(
    page,
    /a.txt: 1 round. Part 1 scores 8.*b.txt: 1 round. Part 1 scores 1/,
    "#guide-status",
  );
  assert.equal(await page.locator("#guide-status p").count(), 2);
});

onPage("a guide that is slow to read does not overwrite a later one", {}, async (page) => {
  await page.evaluate(() => {
    const read = File.prototype.arrayBuffer;
    File.prototype.arrayBuffer = async function () {
      const bytes = await read.call(this);
      if (this.name === "large.txt") await new Promise((resume) => (window.finish = resume));
      return bytes;
    };
  });
  await drop(page, "#drop", { "large.txt": "A Y" });
  await drop(page, "#drop", { "small.txt": "B X" });
  await says(page, /small.txt: 1 round/, "#guide-status");
  await page.waitForFunction(() => window.finish?.() ?? "finish" in window);
  assert.match(await page.textContent("#guide-status"), /^small.txt[^:]*:[^:]*$/);
});

onPage("a long drawing can be skipped", {}, async (page) => {
  await page.fill("#width", "100");
  await page.fill("#moves", "E99 S1 W99 S1 ".repeat(6));
  assert.equal(await page.getAttribute("#skip", "aria-disabled"), "false");
  const picture = () => page.locator("#grid").evaluate((canvas) => canvas.toDataURL());
  await page.click("#skip");
  assert.equal(await page.getAttribute("#skip", "aria-disabled"), "true");
  const skipped = await picture();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.click("#replay");
  assert.equal(skipped, await picture());
});
