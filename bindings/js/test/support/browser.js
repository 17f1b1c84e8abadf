// Chromium, and the way to find any browser.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";

import { chromium } from "playwright-core";

/** A program that a setting names, or else one from the PATH. */
export function programFor(setting, ...names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const program = process.env[setting] ?? onPath.find(existsSync);
  if (!program) throw new Error(`Put ${names[0]} on the PATH, or name its program in ${setting}.`);
  return program;
}

export const browser = await chromium.launch({
  executablePath: programFor("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(() => browser.close());
