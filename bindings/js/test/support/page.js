// Serves the installed package's page, under its strict Content-Security-Policy.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";

import { browser } from "./browser.js";

const server = spawn(process.execPath, ["serve.js", "0", "node_modules/libpuzzles"]);
after(() => server.kill());

export const [address] = /http\S+/.exec((await once(server.stdout, "data"))[0]);

/** Runs a test on the page in a new profile. It must log no error. */
export function onPage(name, options, body) {
  test(name, async () => {
    const [context, errors] = [await browser.newContext(options), []];
    context.on("weberror", (it) => errors.push(it.error()));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const page = await context.newPage();
    await page.goto(address);
    await says(page, /Your turn/);
    await body(page).finally(() => context.close());
    assert.deepEqual(errors, []);
  });
}

export const says = (page, hasText, id = "#status") => page.locator(id, { hasText }).waitFor();

export const linesOf = (page, selector) =>
  page
    .locator(`#board g${selector}`)
    .evaluateAll((all) => all.map((it) => Number(it.dataset.line)));

export const drawnLines = (page) => linesOf(page, "[data-line]:not(.free)");

/** Draws a line, and waits for the computer's answer. */
export async function drawLine(page, selector = ".free") {
  await page.locator(`#board ${selector}`).first().click();
  await says(page, /Your turn|is over/);
}

export async function playOut(page, pick = drawLine) {
  while ((await linesOf(page, ".free")).length > 0) await pick(page);
}

export const score = async (page) => (await page.locator("#scores b").allTextContents()).join(", ");

/** The first line of each row in a list. */
export const listed = (page, list = "tables") =>
  page.locator(`#${list} span:first-child`).allTextContents();

export const openListed = (page, at, list = "tables") =>
  page.locator(`#${list} li`).nth(at).locator("button").first().click();

export async function draw(page, ...lines) {
  for (const line of lines) await page.click(`[data-line="${line}"]`);
}

/** Waits until a study's review is over. */
export const reviewed = (page) =>
  page.locator("#graph[aria-busy=false]").waitFor({ timeout: 120_000 });

export const linkTo = (text) => `${address}#${new URLSearchParams({ game: text })}`;

export async function newTab(page, link = address) {
  const tab = await page.context().newPage();
  await tab.goto(link);
  await says(tab, /turn|to move|The end/);
  return tab;
}

export async function drop(page, selector, files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const data = new DataTransfer();
      for (const [name, bytes] of files) data.items.add(new File([Uint8Array.from(bytes)], name));
      return data;
    },
    Object.entries(files).map(([name, text]) => [name, [...Buffer.from(text)]]),
  );
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

export const unfoldSharing = (page) =>
  page.locator("#sharing").evaluate((panel) => (panel.open = true));

export async function openText(page, text) {
  await unfoldSharing(page);
  await page.fill("#game-text", text);
  await page.click("#open");
}
