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
  place.textContent = words;
  place.classList.toggle("error", isError);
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
