// The declarations of the built package: what tsc refuses the engine refuses, and the rest it answers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { generateInputs, rules } from "./requests.js";

/** Returns TypeScript that asks a valid request of `rule`, and requests with one fault each. */
function generateCases(rule, index) {
  const inputs = generateInputs(rule.inputs, 1e9);
  const faultyInputs = [
    { ...inputs, unknown: 1 },
    ...Object.keys(inputs).map((name) => ({ ...inputs, [name]: undefined })),
    ...rule.inputs.filter(({ type, when }) => type === "choice" && !when).slice(0, 1).map(({ name }) => ({ ...inputs, [name]: "unknown" })),
  ];
  const writeCall = (values) => `engine.ask(${JSON.stringify({ verb: index % 2 ? "roll" : "odds", rule: rule.name, inputs: values })});\n`;
  return writeCall(inputs) + faultyInputs.map((values) => `// @ts-expect-error\n${writeCall(values)}`).join("");
}

test("tsc and the engine refuse the same requests, and replies narrow", async (t) => {
  const directory = mkdtempSync(`${tmpdir()}/morale-`);
  t.after(() => rmSync(directory, { recursive: true }));
  cpSync("build/web/node", `${directory}/node_modules/morale`, { recursive: true });
  // After this replacement, each call on a line of its own records its reply and whether tsc refuses it.
  const source = readFileSync("tests/web/types.ts", "utf8") + rules.map(generateCases).join("");
  writeFileSync(`${directory}/cases.mts`, "export const results: [boolean, string, object][] = [];\n" + source.replace(
    /^(\/\/ @ts-expect-error.*\n)?(?:(const \w+ = )|)(engine\.ask\(.*\));$/gm, (line, directive = "", declaration, call) =>
      `${declaration ? line + "\n" : directive}results.push([${Boolean(directive)}, ${JSON.stringify(call)}, ${call}]);`));
  const { status, stdout } = spawnSync("build/npm/node_modules/.bin/tsc",
    ["--strict", "--module", "nodenext", "--target", "es2022", "--lib", "es2022", `${directory}/cases.mts`], { encoding: "utf8", timeout: 300_000 });
  assert.equal(status, 0, stdout);
  const { results } = await import(pathToFileURL(`${directory}/cases.mjs`));
  assert.equal(results.length, source.match(/^(const \w+ = )?engine\.ask\(/gm).length);
  // tsc cannot compare one input with another, so the engine may refuse a generated request for its numbers.
  for (const [isTypeError, call, { error }] of results)
    assert.ok(isTypeError ? error : !error || ["conflict", "out-of-range"].includes(error.code), `${call}: ${JSON.stringify(error)}`);
});
