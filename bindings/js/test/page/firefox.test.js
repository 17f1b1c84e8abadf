// The page in a second browser. Playwright needs a Firefox of its own, and Puppeteer drives any.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launch } from "puppeteer-core";

import { programFor } from "../support/browser.js";
import { address } from "../support/page.js";

const says = (page, words) =>
  page.waitForFunction(
    (source) => new RegExp(source).test(document.querySelector("#status").textContent),
    { polling: 50 },
    words.source,
  );

const drawnLines = (page) =>
  page.$$eval("[data-line]:not(.free)", (all) => all.map((it) => it.dataset.line));

async function drawLine(page) {
  await page.click("#board .free polygon");
  await says(page, /Your turn|is over/);
}

test("Firefox plays, reloads, studies and shares", async (context) => {
  const executablePath = programFor("FIREFOX", "firefox-esr", "firefox");
  const browser = await launch({ browser: "firefox", executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(address);
  await says(page, /Your turn/);
  await page.select("#size", "2");
  await drawLine(page);
  const lines = await drawnLines(page);
  await page.reload();
  await says(page, /Your turn/);
  assert.deepEqual([await drawnLines(page), lines.length], [lines, 2]);

  while (await page.$("#board .free")) await drawLine(page);
  await page.click("#study");
  await says(page, /^The end: .* turned/);
  await page.click("#back");
  await says(page, /^Move 12\. .* which takes a box/);

  for (const selector of ["#sharing summary", "#copy-link"]) await page.click(selector);
  const [link, shown] = [await page.$eval("#shown-text", (it) => it.value), await drawnLines(page)];
  const friend = await browser.newPage();
  await friend.goto(link);
  await says(friend, /^Move 12\./);
  assert.deepEqual(await drawnLines(friend), shown);
});
