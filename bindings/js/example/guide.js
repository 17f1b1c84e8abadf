// Scores the guides that are dropped or chosen.

import { scoreGuide } from "./library.js";
import { count, element } from "./page.js";

const input = element("file", HTMLInputElement);
const zone = element("drop", HTMLElement);
const status = element("guide-status", HTMLElement);

/** @param {File} file @param {HTMLElement} row */
async function score(file, row) {
  row.textContent = `${file.name}: reading.`;
  try {
    // As bytes, since the library knows more encodings than File.text() does.
    const { rounds, part1, part2 } = scoreGuide(await file.arrayBuffer());
    row.textContent = `${file.name}: ${count(rounds, "round", "rounds")}. Part 1 scores ${part1}, and part 2 scores ${part2}.`;
  } catch (error) {
    row.textContent = `${file.name}: ${error instanceof Error ? error.message : error}`;
    row.classList.add("error");
  }
}

/**
 * Each file writes only to its own row, so a slow one cannot overwrite a later one.
 * @param {FileList | null} files
 */
function scoreAll(files) {
  if (!files?.length) return;
  status.replaceChildren();
  for (const file of files) score(file, status.appendChild(document.createElement("p")));
}

status.replaceChildren();
input.addEventListener("change", () => {
  scoreAll(input.files);
  input.value = "";
});

// A file may be dropped anywhere, as a near miss would otherwise replace the page and its game.
for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("over", name === "dragover");
    if (name === "drop") scoreAll(event.dataTransfer.files);
  });
}
