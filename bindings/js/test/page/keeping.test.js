// The page keeps every game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  address,
  drawLine,
  drawnLines,
  linkTo,
  listed,
  newTab,
  onPage,
  openListed,
  openText,
  says,
  score,
} from "../support/page.js";

const stored = (name) => readFileSync(`stored/${name}`, "utf8");

/** All that the player sees of the game: its lines, the sides and the choices. */
const seen = async (page) => [
  await drawnLines(page),
  await score(page),
  ...(await Promise.all(
    ["size", "skill", "first", "rules"].map((id) => page.inputValue(`#${id}`)),
  )),
];

/** The lines of each game in the list. */
async function everyGame(page) {
  const games = [];
  for (const at of (await listed(page)).keys()) {
    await openListed(page, at);
    games.push(await drawnLines(page));
  }
  return games;
}

onPage("a game goes on after a reload, after Back and in a new tab", {}, async (page) => {
  await page.selectOption("#size", "3");
  await page.selectOption("#skill", "2");
  await drawLine(page);
  const [game, tab] = [await seen(page), await page.context().newPage()];
  for (const [where, comeBack] of [
    [page, () => page.reload()],
    [page, () => page.goto("about:blank").then(() => page.goBack())],
    [tab, () => tab.goto(address)],
  ]) {
    await comeBack();
    await says(where, /Your turn/);
    assert.deepEqual(await seen(where), game);
    assert.deepEqual(await listed(where), ["3 × 3, 2 moves, 0 to 0"]);
  }
});

for (const [name, leave] of Object.entries({
  "a link is opened twice": async (page) => {
    for (let time = 0; time < 2; time++) await page.goto(linkTo("dots 2x2 moves 1 2"));
  },
  "two links are opened": async (page) => {
    for (const size of ["2x2", "3x3"]) await page.goto(linkTo(`dots ${size} moves 1 2`));
  },
  "a game is pasted, and then its text is opened": async (page) => {
    await page.context().grantPermissions(["clipboard-write"]);
    await page.evaluate(() => navigator.clipboard.writeText("dots 2x2 moves 1 2"));
    await page.keyboard.press("ControlOrMeta+v");
    await says(page, /Move 3/);
    await openText(page, "dots 2x2 moves 1 2");
  },
  "a link is opened, and then a new game": async (page) => {
    await page.goto(linkTo("dots 2x2 moves 1 2"));
    await says(page, /to move/);
    await page.click("#new");
  },
  "Size changes, a line is drawn, and Size changes again": async (page) => {
    await page.selectOption("#size", "3");
    await page.selectOption("#skill", "9");
    await says(page, /Your turn/);
    await drawLine(page);
    await page.selectOption("#size", "4");
  },
  "First and Rules change": async (page) => {
    await page.selectOption("#first", "0");
    await page.selectOption("#rules", "chain");
  },
})) {
  onPage(`a game stays, with its seat and skill, when ${name}`, {}, async (page) => {
    await page.selectOption("#skill", "2");
    await page.selectOption("#first", "1");
    await says(page, /Your turn/);
    await drawLine(page);
    const game = await seen(page);
    await leave(page);
    await page.reload();
    await says(page, /Your turn|to move/);
    assert.notDeepEqual(await seen(page), game);
    await openListed(page, -1);
    assert.deepEqual(await seen(page), game);
  });
}

onPage("a game is kept only while you have a line in it", {}, async (page) => {
  await page.selectOption("#first", "1");
  for (const size of ["2", "3", "4"]) {
    await page.selectOption("#size", size);
    await says(page, /Your turn/);
  }
  const game = await seen(page);
  await page.reload();
  await says(page, /Your turn/);
  assert.deepEqual([await seen(page), await listed(page)], [game, []]);
  await drawLine(page);
  assert.deepEqual(await listed(page), ["4 × 4, 3 moves, 0 to 0"]);
  assert.ok(await page.isHidden("#no-tables"));
  await page.click("#undo");
  assert.deepEqual(await listed(page), []);
  assert.ok(await page.isVisible("#no-tables"));
});

onPage("a setting never rewrites a kept game", {}, async (page) => {
  await page.selectOption("#skill", "1");
  await drawLine(page, '[data-line="1"]');
  await page.selectOption("#skill", "9");
  await drawLine(page);
  for (const id of ["study", "game", "new"]) await page.click(`#${id}`);
  await drawLine(page, '[data-line="60"]');
  const [next, old] = await page.locator("#tables .note").allTextContents();
  assert.match(next, /^Skill 9, as Blue, your last line e1-f1, /);
  assert.match(old, /^Skill 1, /);
});

const LAST_FREE = ".free:not(:has(~ .free))";

for (const [name, part] of Object.entries({
  "the second undoes": async (first, second) => {
    await second.click("#undo");
    return [second, first];
  },
  "the second plays on, and then undoes more": async (first, second) => {
    await drawLine(second);
    await second.dblclick("#undo");
    return [second, first];
  },
  "the first undoes": async (first, second) => {
    await first.click("#undo");
    return [first, second];
  },
})) {
  onPage(`each tab's version stays when ${name}`, {}, async (page) => {
    for (let time = 0; time < 2; time++) await drawLine(page);
    const lines = await drawnLines(page);
    const [changed, other] = await part(page, await newTab(page));
    await drawLine(changed, LAST_FREE);
    await other.reload();
    await says(other, /Your turn/);
    assert.deepEqual(await drawnLines(other), lines);
    assert.deepEqual(new Set(await everyGame(other)), new Set([lines, await drawnLines(changed)]));
    const rows = await other.locator("#tables li").allTextContents();
    assert.notEqual(...rows);
  });
}

onPage("an undo in one tab leaves one game", {}, async (page) => {
  for (let time = 0; time < 2; time++) await drawLine(page);
  await page.click("#undo");
  await drawLine(page, LAST_FREE);
  assert.deepEqual(await listed(page), ["5 × 5, 4 moves, 0 to 0"]);
});

onPage("a double click opens the row that it began on", {}, async (page) => {
  await drawLine(page);
  const lines = await drawnLines(page);
  await page.selectOption("#size", "3");
  await drawLine(page);
  await page.click("#new");
  await page.locator("#tables li").last().locator("button").first().dblclick();
  assert.deepEqual(await drawnLines(page), lines);
});

onPage("a line makes the page read no game but its own", {}, async (page) => {
  await page.evaluate(() => {
    const plain = JSON.stringify({ game: "dots 5x5 moves 1 2", you: 0, skill: 1, changed: 1 });
    for (let at = 0; at < 100; at++) localStorage.setItem(`libpuzzles.table.${at}`, plain);
  });
  await page.reload();
  await says(page, /Your turn/);
  await page.evaluate(() => {
    const { getItem } = Storage.prototype;
    window.reads = 0;
    Storage.prototype.getItem = function (key) {
      window.reads++;
      return getItem.call(this, key);
    };
  });
  await drawLine(page);
  assert.equal(await page.evaluate(() => window.reads), 2);
});

onPage("a second tab's game outlives a reload of the first", {}, async (page) => {
  await drawLine(page);
  const tab = await newTab(page);
  await tab.selectOption("#size", "3");
  await drawLine(tab);
  const games = [await drawnLines(tab), await drawnLines(page)];
  await says(page, "3 × 3, 2 moves", "#tables");
  await tab.close();
  await page.reload();
  await says(page, /Your turn/);
  assert.deepEqual(await drawnLines(page), games[1]);
  assert.deepEqual(await everyGame(page), games);
});

onPage(
  "a tab that only looks writes nothing, and so undoes no move of another",
  {},
  async (page) => {
    await drawLine(page);
    const tab = await newTab(page);
    await drawLine(tab);
    await says(page, "4 moves", "#tables");
    const everything = () => page.evaluate(() => ({ ...localStorage }));
    const [lines, before] = [await drawnLines(tab), await everything()];
    await tab.close();
    for (const id of ["study", "back", "game", "hint"]) await page.click(`#${id}`);
    await page.reload();
    await says(page, /Your turn/);
    assert.deepEqual([await drawnLines(page), await everything()], [lines, before]);
  },
);

onPage("two tabs that part ways in one game keep both", {}, async (page) => {
  await drawLine(page);
  const tab = await newTab(page);
  await drawLine(tab);
  await drawLine(page, LAST_FREE);
  const games = [await drawnLines(page), await drawnLines(tab)];
  assert.notDeepEqual(...games);
  assert.deepEqual(await everyGame(await newTab(page)), games);
});

onPage("a game is deleted only once that is confirmed", {}, async (page) => {
  for (const size of ["3", "4"]) {
    await page.selectOption("#size", size);
    await drawLine(page);
  }
  for (const [answer, left] of [
    ["dismiss", 2],
    ["accept", 1],
    ["accept", 0],
  ]) {
    page.once("dialog", (dialog) => dialog[answer]());
    await page
      .getByRole("button", { name: /^Delete/ })
      .first()
      .click();
    assert.equal((await listed(page)).length, left);
    assert.equal((await drawnLines(page)).length, answer === "dismiss" ? 2 : 0);
  }
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

for (const [name, fault] of Object.entries({
  forbidden: () => {
    for (const store of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, store, {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
})) {
  onPage(
    `storage that is ${name} is reported beside the board, and games last as long as the page`,
    { viewport: { width: 375, height: 667 } },
    async (page) => {
      await page.addInitScript(fault);
      await page.reload();
      await drawLine(page);
      const lines = await drawnLines(page);
      await says(page, /forbidden or full/, "#storage-status");
      const { y, height } = await page.locator("#storage-status").boundingBox();
      assert.ok(y + height <= 667);
      await page.click("#new");
      await drawLine(page);
      assert.equal((await listed(page)).length, 2);
      await openListed(page, 1);
      assert.deepEqual(await drawnLines(page), lines);
    },
  );
}

onPage("a damaged game is left alone, and hides no other", {}, async (page) => {
  await drawLine(page);
  await page.evaluate(() => localStorage.setItem("libpuzzles.table.x", '{"game":"dots 0x0"}'));
  await page.reload();
  await drawLine(page);
  assert.equal((await listed(page)).length, 1);
  assert.equal(await page.evaluate(() => localStorage.length), 2);
});

for (const stores of [["localStorage"], ["sessionStorage"], ["localStorage", "sessionStorage"]]) {
  onPage(`both games of version 1 open from ${stores.join(" and ")}`, {}, async (page) => {
    for (const store of stores)
      await page.evaluate(
        ([store, json]) => window[store].setItem("libpuzzles.dots", json),
        [store, stored("page-1.json")],
      );
    for (let time = 0; time < 2; time++) {
      await page.reload();
      await says(page, /Your turn/);
      assert.deepEqual(await seen(page), [[5], "Computer 0, You 0", "3", "7", "1", "standard"]);
    }
    await openListed(page, 1);
    assert.deepEqual(await seen(page), [[1, 12], "You 0, Computer 0", "2", "7", "0", "standard"]);
    assert.deepEqual(await everyGame(await newTab(page)), [[5], [1, 12]]);
  });
}

async function restore(page, name) {
  await page.evaluate(
    (sample) => {
      for (const [store, values] of Object.entries(sample))
        for (const [key, value] of Object.entries(values))
          window[store].setItem(key, JSON.stringify(value));
    },
    JSON.parse(stored(name)),
  );
  await page.reload();
}

for (const version of [2, 3])
  onPage(`what version ${version} stored opens`, {}, async (page) => {
    await restore(page, `page-${version}.json`);
    await says(page, /A variation/);
    assert.deepEqual(await drawnLines(page), [1, 4]);
    assert.deepEqual(await listed(page, "variations"), ["2 × 2, variation at move 2, 1 line"]);
    for (const key of ["Home", "End"]) await page.keyboard.press(key);
    assert.deepEqual(await drawnLines(page), [1, 2, 12]);
    await page.click("#game");
    assert.deepEqual(await seen(page), [[5], "Computer 0, You 0", "3x2", "7", "1", "chain"]);
    await openListed(page, 0);
    assert.deepEqual(await seen(page), [[1, 12], "You 0, Computer 0", "2", "2", "0", "standard"]);
  });

onPage("the links of both versions open", {}, async (page) => {
  const one = await newTab(page, address + stored("page-link-1.txt"));
  assert.deepEqual(await drawnLines(one), [1, 2, 3, 4, 6, 12]);
  assert.deepEqual(
    [await score(one), await one.inputValue("#rules")],
    ["Blue 0, Orange 1", "chain"],
  );
  const two = await newTab(page, address + stored("page-link-2.txt"));
  assert.deepEqual(await drawnLines(two), [1, 12]);
  await two.click("#forward");
  assert.deepEqual(await drawnLines(two), [1, 2, 12]);
});
