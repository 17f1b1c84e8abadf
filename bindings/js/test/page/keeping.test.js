// The page keeps a game, and shares it.

import assert from "node:assert/strict";

import { address, drawLine, drawnLines, onPage, openText, says } from "../support/page.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

onPage("a game goes on after a reload, after Back and in a new tab", {}, async (page) => {
  await page.selectOption("#size", "3");
  await page.selectOption("#skill", "2");
  await drawLine(page);
  const [lines, tab] = [await drawnLines(page), await page.context().newPage()];
  for (const [where, comeBack] of [
    [page, () => page.reload()],
    [page, () => page.goto("about:blank").then(() => page.goBack())],
    [tab, () => tab.goto(address)],
  ]) {
    await comeBack();
    await says(where, /Your turn/);
    assert.deepEqual(await drawnLines(where), lines);
    assert.deepEqual(
      [await where.inputValue("#size"), await where.inputValue("#skill")],
      ["3", "2"],
    );
  }
});

onPage("what the first version of the page stored opens", {}, async (page) => {
  await page.route("**/kept.json", (route) => route.fulfill({ path: "stored/page-1.json" }));
  await page.evaluate(async () =>
    sessionStorage.setItem("libpuzzles.dots", await (await fetch("kept.json")).text()),
  );
  await page.reload();
  await says(page, /Your turn/);
  assert.deepEqual([await drawnLines(page), await page.inputValue("#skill")], [[5], "7"]);
  await page.click("#restore");
  assert.deepEqual(await drawnLines(page), [1, 12]);
});

onPage("a game that Size, First or New game has left can be had back", {}, async (page) => {
  await drawLine(page);
  const lines = await drawnLines(page);
  for (const leave of [
    () => page.selectOption("#size", "3").then(() => page.selectOption("#size", "4")),
    () => page.selectOption("#first", "1"),
    () => page.click("#new"),
  ]) {
    await leave();
    await says(page, /Your turn/);
    assert.notDeepEqual(await drawnLines(page), lines);
    await page.click("#restore");
    assert.deepEqual(await drawnLines(page), lines);
    assert.deepEqual([await page.inputValue("#size"), await page.inputValue("#first")], ["5", "0"]);
  }
});

onPage("a game is copied as a text or a link, and pasted back", CLIPBOARD, async (page) => {
  await drawLine(page);
  const lines = await drawnLines(page);
  await page.click("summary");
  for (const kind of ["text", "link"]) {
    await page.click(`#copy-${kind}`);
    await says(page, `The ${kind} is copied`, "#sharing-status");
    await page.click("#new");
    await page.keyboard.press("ControlOrMeta+v");
    await says(page, /is open/, "#sharing-status");
    assert.deepEqual(await drawnLines(page), lines);
  }
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await page.context().browser().newPage();
  await friend.goto(link);
  await says(friend, /Your turn/);
  assert.deepEqual(await drawnLines(friend), lines);
});

onPage("a bad text is refused with its place, and the game stays", {}, async (page) => {
  await drawLine(page);
  const lines = await drawnLines(page);
  await openText(page, "dots 2x2\nmoves 1 13");
  await says(page, /line 2, column 9/, "#sharing-status.error");
  await openText(page, "dots 2x2 players 3");
  await says(page, /expected 2 players/, "#sharing-status.error");
  assert.deepEqual(await drawnLines(page), lines);
});
