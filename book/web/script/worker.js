// The pages' worker. Its first message is the module, and the rest are requests.
import { createRequestHandler } from "./engine.js";

/** @type {((line: string) => string) | undefined} */
let answer;

addEventListener("message", ({ data }) => {
  if (answer) return postMessage(JSON.parse(answer(JSON.stringify(data))));
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  answer = createRequestHandler(new WebAssembly.Module(bytes), (room) => crypto.getRandomValues(room));
});
