import { answer } from "./answer.js";

self.onmessage = () => self.postMessage(answer());
