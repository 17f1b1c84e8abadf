// Copies the position that is shown, and opens a game that is typed, pasted, dropped or linked to.

import { PuzzlesError } from "./library.js";
import { element, onDrop, onPress, refusal, say } from "./page.js";
import { endOf, linkTo, readGame, readPlace, textIn } from "./texts.js";

/** @import { Place } from "./texts.js" */

const [output, input] = ["shown-text", "game-text"].map((id) => element(id, HTMLTextAreaElement));
const panel = element("sharing", HTMLDetailsElement);

const shown = { text: "", link: "" };

/** Whether the box holds what the user wrote, and has not opened. Nothing else is put over that. */
let isDraft = input.value !== "";

/** @param {import("./library.js").DotsGame} position @param {Place} place The same, in its game. */
export function offer(position, place) {
  Object.assign(shown, { text: position.toText(), link: linkTo(place) });
  output.value = shown.text;
  say("copy-status", "");
}

/** @param {"text" | "link"} kind */
async function copy(kind) {
  output.value = shown[kind];
  try {
    await navigator.clipboard.writeText(shown[kind]);
    say("copy-status", `The ${kind} is copied.`);
  } catch {
    output.select();
    say("copy-status", `The ${kind} is selected, for you to copy.`);
  }
}

export const dropRefusal = () => say("open-status", "");

/** @param {(place: Place) => void} study @param {() => unknown} leaveStudy */
export function acceptGames(study, leaveStudy) {
  /** Returns whether it could. @param {string} name @param {() => Place} read */
  function open(name, read) {
    try {
      study(read());
      dropRefusal();
      return true;
    } catch (error) {
      say("open-status", `${name} cannot be opened: ${refusal(error).message}.`, true);
      panel.open = true;
      panel.scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  /** A bad text goes in the box, to be mended. @param {string} name @param {string} textOrLink */
  function receive(name, textOrLink) {
    if (!open(name, () => readPlace(textOrLink)) && !isDraft) input.value = textIn(textOrLink);
  }

  // The link leaves the address, so that a reload goes on from where you have got to.
  // It stays in the history, for the browser's Back and Forward.
  function openAddress() {
    const { href, hash } = location;
    if (!hash.startsWith("#game=")) return;
    history.replaceState(href, "", href.slice(0, -hash.length));
    receive("The link", href);
  }

  input.addEventListener("input", () => {
    isDraft = input.value !== "";
    dropRefusal();
  });
  onPress("open", () => {
    if (open("This text", () => readPlace(input.value))) isDraft = false;
  });
  // A whole game may be pasted anywhere but in a box that takes text.
  document.addEventListener("paste", ({ clipboardData, target }) => {
    const text = clipboardData?.getData("text") ?? "";
    const isTyped = target instanceof Element && target.matches(":read-write");
    if (!isTyped && text.trim() !== "") receive("The pasted text", text);
  });
  for (const id of ["dots", "games"]) {
    onDrop(element(id, HTMLElement), async ([file, ...others]) => {
      const bytes = await file.arrayBuffer().catch(() => null);
      open(file.name, () => {
        if (others.length > 0) throw new PuzzlesError("drop one game at a time");
        if (!bytes) throw new PuzzlesError("it is no file that can be read");
        return endOf(readGame(bytes));
      });
    });
  }
  window.addEventListener("popstate", ({ state }) => {
    if (location.hash) openAddress();
    else if (state) receive("The link", state);
    else leaveStudy();
  });
  openAddress();
}

onPress("copy-text", () => copy("text"));
onPress("copy-link", () => copy("link"));
