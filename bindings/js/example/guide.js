// Scores a guide that is typed, and those that are dropped or chosen.

import { scoreGuide } from "./library.js";
import { count, element, onDrop, refusal, say } from "./page.js";

const field = element("guide-text", HTMLTextAreaElement);
const input = element("file", HTMLInputElement);
const status = element("guide-status", HTMLElement);

/** @param {import("./library.js").Text} guide */
function scoresOf(guide) {
  const { rounds, part1, part2 } = scoreGuide(guide);
  return `${count(rounds, "round", "rounds")}. Part 1 scores ${part1}, and part 2 scores ${part2}.`;
}

function scoreTyped() {
  try {
    say("typed-status", scoresOf(field.value));
  } catch (error) {
    say("typed-status", `${refusal(error).message}.`, true);
  }
}

/** @param {File} file @param {HTMLElement} row */
async function score(file, row) {
  row.textContent = `${file.name}: reading.`;
  try {
    // As bytes, since the library knows more encodings than File.text() does.
    row.textContent = `${file.name}: ${scoresOf(await file.arrayBuffer())}`;
  } catch (error) {
    row.textContent = `${file.name}: ${error instanceof Error ? error.message : error}`;
    row.classList.add("error");
  }
}

/**
 * Each file writes only to its own row, so a slow one cannot overwrite a later one.
 * @param {File[]} files
 */
function scoreAll(files) {
  status.replaceChildren();
  for (const file of files) score(file, status.appendChild(document.createElement("p")));
}

status.replaceChildren();
scoreTyped();
field.addEventListener("input", scoreTyped);
input.addEventListener("change", () => {
  if (input.files?.length) scoreAll([...input.files]);
  input.value = "";
});
// A guide may be dropped wherever a game may not, as a near miss would otherwise replace the page.
onDrop(document.documentElement, scoreAll);
