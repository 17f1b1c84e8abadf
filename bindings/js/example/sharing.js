// Copies a game as its text or as a link, and opens either.

import { element, onPress, refusal, say } from "./page.js";
import { readGame } from "./table.js";

/** @import { DotsGame } from "./library.js" */

/** A link has the game's text after its #, so no server ever sees it. */
const KEY = "game";

const field = element("game-text", HTMLTextAreaElement);
const panel = element("sharing", HTMLDetailsElement);

let shown = "";

/** @param {DotsGame} game */
export function showText(game) {
  shown = game.toText();
  if (document.activeElement !== field) field.value = shown;
}

/** @param {string} textOrLink */
function textIn(textOrLink) {
  const fragment = textOrLink.trim().split("#")[1];
  return new URLSearchParams(fragment).get(KEY) ?? textOrLink;
}

function link() {
  const hash = new URLSearchParams({ [KEY]: shown.trim().replaceAll("\n", " ") });
  return new URL(`#${hash}`, location.href).href;
}

/** @param {string} text @param {string} name */
async function copy(text, name) {
  field.value = text;
  try {
    await navigator.clipboard.writeText(text);
    say("sharing-status", `The ${name} is copied.`);
  } catch {
    field.select();
    say("sharing-status", `The ${name} is selected, for you to copy.`);
  }
}

/** @param {(game: DotsGame) => void} play */
export function offerSharing(play) {
  /** @param {string} textOrLink */
  function open(textOrLink) {
    try {
      play(readGame(textIn(textOrLink)));
      say("sharing-status", "The game is open.");
    } catch (error) {
      say("sharing-status", `That game cannot be opened: ${refusal(error).message}.`, true);
      [panel.open, field.value] = [true, textIn(textOrLink)];
      panel.scrollIntoView({ block: "nearest" });
    }
  }

  // The link leaves the address, so that a reload goes on from the latest move.
  function openAddress() {
    const { href, hash, pathname, search } = location;
    if (!hash.startsWith(`#${KEY}=`)) return;
    history.replaceState(null, "", pathname + search);
    open(href);
  }

  onPress("copy-text", () => copy(shown, "text"));
  onPress("copy-link", () => copy(link(), "link"));
  onPress("open", () => open(field.value));
  // A whole game may be pasted anywhere but among the pen's moves.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isForPen = event.target instanceof HTMLTextAreaElement && event.target !== field;
    if (isForPen || !/^\s*dots\b/i.test(textIn(text))) return;
    event.preventDefault();
    field.value = textIn(text);
    open(text);
  });
  window.addEventListener("hashchange", openAddress);
  openAddress();
}
