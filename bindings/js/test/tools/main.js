import { answer } from "./answer.js";

// The message is sent before the worker has loaded, and must not be lost.
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => (document.querySelector("output").value = `${answer()}, ${data}`);
worker.postMessage("first");
