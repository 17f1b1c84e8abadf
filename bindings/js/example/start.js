// Loads the page's three parts, or says why it cannot. It is no module, so that it runs even where
// modules do not.

/** @param {string} id @param {string} module */
async function load(id, module) {
  const status = /** @type {HTMLElement} */ (document.getElementById(id));
  status.textContent = "Loading.";
  try {
    await import(module);
  } catch (error) {
    const needs = /WebAssembly/.test(String(error))
      ? " It needs a browser that allows WebAssembly."
      : location.protocol === "file:"
        ? " It needs a web server."
        : "";
    status.textContent = `The page could not load.${needs} (${error})`;
    status.classList.add("error");
  }
}

load("status", "./dots.js");
load("pen-status", "./pen.js");
load("guide-status", "./guide.js");
