// The module from Node, beside the native program; and the site as files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "../../build/web/node/morale.js";

const engine = await load();
const readFile = (name) => readFileSync(`build/web/${name}`, "utf8");
const runNative = (requests) => execFileSync("build/morale", ["batch"], {
  input: requests.map((request) => JSON.stringify(request) + "\n").join(""), encoding: "utf8", maxBuffer: 1e9,
}).trimEnd().split("\n");
const getOdds = (rule, inputs, more) => ({ verb: "odds", rule, inputs, ...more });

test("a request is answered, and bad input is a reply", () => {
  assert.equal(engine.ask(getOdds("baseline", { score: 9, checks: 3 }, { where: "result=breaks" })).p, "91/216");
  assert.equal(engine.ask(getOdds("baseline", { score: 19 })).error.input, "score");
  assert.match(engine.line("[".repeat(100_000)), /bad-request/);
  assert.match(engine.line(" ".repeat(2 ** 24 + 1)), /too-large/);
});

test("seeds are fresh", () => {
  const seeds = [1, 2, 3].map(() => engine.ask({ verb: "roll", rule: "d6" }).seed);
  assert.equal(new Set(seeds).size, 3);
});

test("numbers on either side of 32 and 64 bits come out as they do natively", () => {
  const pools = ["12d6", "13d6", "24d6", "25d6", "31d2", "32d2", "33d2", "64d2", "300d6", "20d29", "2d65537",
    "40d10kh20", "8d1000kh2", "10000d1000000", "1000d1000", "d1000000", "d6+2147483647"];
  const requests = [
    ...pools.flatMap((pool) => [getOdds(pool, {}, { mean: true }), getOdds(pool, {}, { where: "total=..45" }), { verb: "roll", rule: pool, seed: 7 }]),
    ...pools.slice(0, 10).flatMap((pool) => ["json", "text", "csv", "svg"].map((format) => getOdds(pool, {}, { format }))),
    ...["4294967295", "4294967296", "9007199254740993", "18446744073709551615", "18446744073709551616"]
      .map((seed) => ({ verb: "roll", rule: "9d20", seed })),
    ...[2 ** 31, 2 ** 32 + 7, -(2 ** 32) + 7, "2..4294967303"].flatMap((score) =>
      [getOdds("baseline", { score }), getOdds("2d6", {}, { where: `total=${score}` }), { verb: "roll", rule: "d8", rolled: [score] }]),
    getOdds("baseline", { score: 11, checks: 1000 }, { by: "broke-at", cumulative: "at-most" }),
    getOdds("mac-stand", { moves: 200, rating: 7, gain: "d6" }, { by: "state,mac" }),
    getOdds("brigade-stand", { units: 8, sp: 8, turns: 20, hit: 2 }),
    { verb: "play", system: "inverted", seed: "1099511627776", roster: [{ name: "Éorl 狼", size: 6 }], events: ["éorl 狼 down 3"], save: true },
    { verb: "play", system: "inverted", seed: 1, roster: [{ name: "Éorl 狼", size: 6 }], format: "text" },
  ];
  runNative(requests).forEach((expected, i) =>
    assert.ok(engine.line(JSON.stringify(requests[i])) === expected, JSON.stringify(requests[i])));
});

test("the calculator is under 500 KB compressed", () => {
  const parts = ["calculator.html", ...[...readFile("calculator.html").matchAll(/(?:src|<link[^>]*href)="([^"]*)"/g)].map((found) => found[1])];
  assert.ok(parts.includes("module.js"));
  assert.ok(parts.reduce((sum, name) => sum + gzipSync(readFile(name)).length, 0) < 500_000);
});

test("every link and picture is in the site, and every rule has its anchor", () => {
  for (const name of readdirSync("build/web").filter((entry) => entry.endsWith(".html"))) {
    const ids = [...readFile(name).matchAll(/\sid="([^"]*)"/g)].map((found) => found[1]);
    assert.equal(new Set(ids).size, ids.length, `${name} repeats an id`);
    for (const [, target] of readFile(name).matchAll(/\s(?:href|src)="([^"]*)"/g))
      assert.ok(target[0] === "#" ? ids.includes(target.slice(1))
        : /^[\w-]+\.html#/.test(target) ? readFile(target.split("#")[0]).includes(`id="${target.split("#")[1]}"`)
        : existsSync(`build/web/${target.split("?")[0]}`), target);
  }
  const book = readFile("index.html");
  for (const { id, number } of engine.ask({ verb: "rules" }).clauses)
    assert.ok(book.includes(`id="${id}"><a class="number" href="#${id}">${number}</a>`), id);
  assert.doesNotMatch(book.replace(/<pre.*?<\/pre>/gs, ""), /\\[a-z]|[^\P{Cc}\n]/u);
});
