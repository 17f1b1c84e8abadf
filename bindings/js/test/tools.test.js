// The package loads in each tool as the manual says. tools/ is the project that they build.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import * as esbuild from "esbuild";
import * as puzzles from "libpuzzles";
import * as vite5 from "vite5";
import * as vite7 from "vite7";

import { browser } from "./support/browser.js";

const ANSWER = "01001 15 true";

const node = (...words) => execFileSync(process.execPath, words, { encoding: "utf8" }).trim();

/** Opens tools/index.html, which answers from the page and from a worker. */
async function checkPage(page, address) {
  await page.goto(address);
  assert.equal(await page.locator("output:not(:empty)").textContent(), `${ANSWER}, ${ANSWER}`);
  await page.close();
}

test("import and require give the same classes", () => {
  assert.equal(node("tools/print.js"), ANSWER);
  assert.equal(createRequire(import.meta.url)("libpuzzles").DotsGame, puzzles.DotsGame);
});

test("require works in a Node that cannot require an ES module", () => {
  const names = node(
    "--no-experimental-require-module",
    "-p",
    'Object.keys(require("libpuzzles")).sort().join()',
  );
  assert.equal(names, Object.keys(puzzles).join());
});

for (const [platform, format] of [
  ["node", "cjs"],
  ["browser", "iife"],
  ["neutral", "esm"],
]) {
  test(`esbuild, for ${platform} as ${format}`, async () => {
    const outfile = `built/${platform}.${format === "esm" ? "mjs" : "cjs"}`;
    await esbuild.build({
      entryPoints: ["tools/print.js"],
      bundle: true,
      platform,
      format,
      outfile,
    });
    assert.equal(node(outfile), ANSWER);
  });
}

for (const vite of [vite5, vite7]) {
  const settings = { root: "tools", logLevel: "warn", server: { host: "127.0.0.1", port: 0 } };

  test(`Vite ${vite.version} builds a page and its worker`, async (context) => {
    await vite.build(settings);
    const server = await vite.preview({ ...settings, preview: settings.server });
    context.after(() => server.close());
    await checkPage(await browser.newPage(), server.resolvedUrls.local[0]);
  });

  test(`Vite ${vite.version} serves them`, async (context) => {
    const server = await (await vite.createServer(settings)).listen();
    context.after(() => server.close());
    await checkPage(await browser.newPage(), server.resolvedUrls.local[0]);
  });
}

function jest(...options) {
  const words = ["node_modules/jest/bin/jest.js", "tools/jest.spec.cjs", "--json", ...options];
  return JSON.parse(spawnSync(process.execPath, words, { encoding: "utf8" }).stdout);
}

test("Jest", () => assert.equal(jest().numPassedTests, 3));

test("Jest's jsdom environment needs the manual's line, and no more", () => {
  assert.match(jest("--env=jsdom").testResults[0].message, /TextEncoder is not defined/);
  assert.equal(jest("--env=jsdom", "--setupFiles=./jest.setup.cjs").numPassedTests, 3);
});

test("a page and its worker, without a bundler", async () => {
  const context = await browser.newContext();
  await context.route("**/*", (route) => {
    const path = `.${new URL(route.request().url()).pathname}`;
    const source = readFileSync(path, "utf8");
    const body = source.replace(
      'from "libpuzzles"',
      'from "/node_modules/libpuzzles/dist/index.js"',
    );
    return route.fulfill({
      body,
      contentType: path.endsWith(".js") ? "text/javascript" : "text/html",
    });
  });
  await checkPage(await context.newPage(), "http://localhost/tools/index.html");
});
