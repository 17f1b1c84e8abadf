// Scores a guide that is dropped or chosen.

import { scoreGuide } from "libpuzzles";

import { count, element, say } from "./page.js";

const input = element("file", HTMLInputElement);
const zone = element("drop", HTMLElement);

/** @param {File | undefined} file */
async function score(file) {
  if (!file) return;
  try {
    // As bytes, since the library knows more encodings than File.text() does.
    const { rounds, part1, part2 } = scoreGuide(await file.arrayBuffer());
    say(
      "guide-status",
      `${file.name}: ${count(rounds, "round", "rounds")}. Part 1 scores ${part1}, and part 2 scores ${part2}.`,
    );
  } catch (error) {
    say("guide-status", `${file.name}: ${error instanceof Error ? error.message : error}`, true);
  }
}

input.addEventListener("change", () => {
  score(input.files?.[0]);
  input.value = "";
});

// A file may be dropped anywhere, as a near miss would otherwise replace the page and its game.
for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("over", name === "dragover");
    if (name === "drop") score(event.dataTransfer.files[0]);
  });
}
