// What the archive holds.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

import { version } from "libpuzzles";

const dist = new URL(".", import.meta.resolve("libpuzzles"));
const read = (name) => readFileSync(new URL(name, dist));
const manifest = createRequire(import.meta.url)("libpuzzles/package.json");

test("it has the library's version, a README and no dependency", () => {
  assert.ok(dist.pathname.includes("node_modules"));
  assert.deepEqual([manifest.version, manifest.dependencies], [version, undefined]);
  assert.match(read("../README.md").toString(), /^# libpuzzles/);
});

test("a git URL installs the same package", () => {
  const text = readFileSync("from_git/node_modules/libpuzzles/package.json", "utf8");
  const fromGit = JSON.parse(text.replaceAll("bindings/js/", ""));
  for (const key of Object.keys(fromGit).filter((it) => it !== "scripts"))
    assert.deepEqual(fromGit[key], manifest[key], key);
});

test("it uses every function of the library, which imports nothing", () => {
  const module = new WebAssembly.Module(read("puzzles.wasm"));
  const layer = readdirSync(dist)
    .filter((name) => name.endsWith(".js"))
    .map(read)
    .join();
  const unused = WebAssembly.Module.exports(module)
    .filter((it) => it.kind === "function")
    .map((it) => it.name.replace("puzzles_", ""))
    .filter((name) => !layer.includes(`"${name}"`));
  assert.deepEqual(
    [WebAssembly.Module.imports(module), unused],
    [[], ["status_message", "version"]],
  );
});
