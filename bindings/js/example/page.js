// What the three parts of the page share.

import { PuzzlesError } from "./library.js";

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}.`);
  return found;
}

/**
 * Shows words as text, whatever is in them.
 * @param {string} id
 * @param {string} words
 */
export function say(id, words, isError = false) {
  const place = element(id, HTMLElement);
  // A screen reader would say the same words again.
  if (place.textContent !== words) place.textContent = words;
  place.classList.toggle("error", isError);
}

/** @param {Element} parent @param {string} name @param {Record<string, string | number>} attributes */
export function addShape(parent, name, attributes) {
  const shape = /** @type {SVGElement} */ (
    document.createElementNS("http://www.w3.org/2000/svg", name)
  );
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}

/** @param {string} id */
export const button = (id) => element(id, HTMLButtonElement);

/**
 * A button that is off stays focusable, as a disabled one would drop the focus.
 * @param {string} id @param {boolean} isOn
 */
export const enable = (id, isOn) => button(id).setAttribute("aria-disabled", String(!isOn));

/** @param {string} id @param {() => unknown} action */
export function onPress(id, action) {
  button(id).addEventListener(
    "click",
    () => button(id).getAttribute("aria-disabled") === "true" || action(),
  );
}

/**
 * Takes the files that are dropped on a zone, but not on another zone within it.
 * @param {HTMLElement} zone @param {(files: File[]) => unknown} take
 */
export function onDrop(zone, take) {
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    zone.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      zone.classList.toggle("over", name === "dragover");
      if (name === "drop" && event.dataTransfer.files.length > 0)
        take([...event.dataTransfer.files]);
    });
  }
}

/**
 * The library's refusal of some input. Any other error is thrown on.
 * @param {unknown} error
 */
export function refusal(error) {
  if (error instanceof PuzzlesError) return error;
  throw error;
}

/** @param {number} number @param {string} one @param {string} many */
export const count = (number, one, many) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

/**
 * Returns a function that starts a job, and cancels the one before. A job gets a `pause` to await,
 * which lets the page breathe, and never returns once the job is cancelled.
 * @typedef {(milliseconds?: number) => Promise<void>} Pause
 * @returns {(job: (pause: Pause) => Promise<void> | void) => void}
 */
export function oneJobAtATime() {
  let timer = 0;
  return (job) => {
    clearTimeout(timer);
    job(
      (milliseconds = 0) =>
        new Promise((resume) => (timer = window.setTimeout(resume, milliseconds))),
    );
  };
}
