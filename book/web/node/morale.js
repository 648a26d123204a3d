import { randomFillSync } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createRequestHandler } from "../script/engine.js";

/** @type {typeof import("./types.js").load} */
export async function load() {
  const bytes = await readFile(new URL("morale.wasm", import.meta.url));
  const line = createRequestHandler(await WebAssembly.compile(new Uint8Array(bytes)), randomFillSync);
  return { line, ask: (/** @type {unknown[]} */ ...[request]) => JSON.parse(line(JSON.stringify(request))) };
}
