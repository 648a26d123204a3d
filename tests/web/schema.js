// The JSON Schema against the program: the same verdict on requests, and a match for all JSON output.
// SEED and REQUEST_COUNT in the environment give a different or a longer run; REPORT_COUNT lists more disagreements.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import test from "node:test";
import { clauses, generateBoundaryRequests, generateRequest, mutateRequest, runBatch } from "./requests.js";

const Ajv = createRequire(import.meta.url)("ajv/dist/2020");
const schema = JSON.parse(readFileSync("build/schema.json", "utf8"));
const ajv = new Ajv({ logger: false, messages: false, inlineRefs: false, code: { optimize: false } }).addSchema(schema, "morale");
const getValidator = (name) => ajv.getSchema(`morale#/$defs/${name}`);
const REQUEST_COUNT = Number(process.env.REQUEST_COUNT ?? 3000);

const isRuleCheck = ({ verb, inputs }, { input }) =>
  (verb === "convert" || ["roll", "odds", "sim", "compare"].includes(verb) && inputs) && !["rolled", "totals", "mean", "cumulative", "dice"].includes(input);
const hasText = (rows, keyColumns) => [rows].flat().some((row) =>
  Object.entries(row ?? {}).some(([key, value]) => typeof value === "string" && !keyColumns.includes(key)));

/** The refusals that a valid request may get, by error code. Each test is narrower than its code. */
const RUNTIME_ERRORS = [
  [["bad-face"], (request, { message }) => !/takes whole numbers|, but must be/.test(message)],
  [["too-few-faces", "too-many-faces"], () => true],
  [["too-large"], (request, { message }) => !/where at most/.test(message)],
  [["bad-value"], (request, { message }) => /runs backwards/.test(message) || request.verb === "convert" && /\.\./.test([request.x, request.y].join())],
  [["bad-dice"], (request, { message }) => !/expected (?!a number within)/.test(message)],
  [["unknown-field"], (request, { message }) => /^With these inputs/.test(message)],
  [["conflict"], isRuleCheck],
  [["out-of-range", "missing-input"], (request, error) =>
    isRuleCheck(request, error) && !/but must be (a whole number from -?\d+ to -?\d+\.|dice)|is missing/.test(error.message)],
  [["bad-file"], ({ game, after, roster, position, bestiary, inputs }) =>
    Boolean(bestiary) || [game, after, roster, position, inputs?.table].some((value) => typeof value === "string")],
  [["bad-value", "out-of-range", "missing-input", "unknown-input", "conflict", "bad-dice"], (request, error) =>
    request.verb === "play" || request.roster ? isGameError(request, error)
    : request.verb === "compare" ? String(request.systems).includes(":")
    : request.verb === "board" ? isBoardError(request, error)
    : error.input === "table"],
];

function isGameError(request, { message }) {
  const [, line] = /^Roster, line (\d+)/.exec(message) ?? [];
  if (typeof request.roster === "string" && /^roster/i.test(message)) return true;
  if (line) return /^Roster, line \d+: For |already/.test(message) || hasText(request.roster[line - 1], ["name"]);
  // Any other refusal must disappear with the events, or come from the roster as a whole.
  return request.verb === "play" && !errorsWithoutEvents.get(request) || /armies|national|names both/.test(message);
}

function isBoardError({ position }, { code, input, message }) {
  if (input === "position") return typeof position === "string" || !/not on the board/.test(message) && (code !== "bad-value" || hasText(position, ["hex"]));
  return code === "conflict" && ["from", "to"].includes(input);
}

const isRuntimeError = (request, error) =>
  RUNTIME_ERRORS.some(([codes, applies]) => codes.includes(error.code) && applies(request, error));

const generated = Array.from({ length: REQUEST_COUNT }, generateRequest);
const requests = [...generated, ...[...generated, ...generated, ...generated].map(mutateRequest), ...generateBoundaryRequests()];
const replies = runBatch(requests);
const games = requests.filter(({ verb }) => verb === "play");
const errorsWithoutEvents = new Map(runBatch(games.map((game) => ({ ...game, events: [] }))).map(({ error }, index) => [games[index], error]));

test("the schema and batch give each request the same verdict", (t) => {
  const validate = getValidator("request");
  const counts = { accepted: 0, refused: 0, runtime: 0 };
  const disagreements = [];
  requests.forEach((request, index) => {
    const { error } = replies[index];
    const isValid = validate(request);
    if (isValid === !error) counts[error ? "refused" : "accepted"]++;
    else if (error && isRuntimeError(request, error)) counts.runtime++;
    else disagreements.push(`${JSON.stringify(error ?? "answered").slice(0, 200)} ${JSON.stringify(request).slice(0, 400)}`);
  });
  t.diagnostic(JSON.stringify(counts));
  assert.equal(disagreements.length, 0, disagreements.slice(0, Number(process.env.REPORT_COUNT ?? 20)).join("\n"));
  assert.ok(Math.min(counts.accepted, counts.refused) > REQUEST_COUNT / 2, "the sample is one-sided");
});

test("the sample has an answered request for every verb that batch serves", () => {
  const [{ error }] = runBatch([{}]);
  const answeredVerbs = new Set(requests.filter((request, index) => !replies[index].error).map(({ verb }) => verb));
  assert.deepEqual([...answeredVerbs].sort(), /one of (.*?)\./.exec(error.message)[1].split(", ").sort());
});

test("the description names the code of every run-time error", () => {
  for (const code of RUNTIME_ERRORS.flatMap(([codes]) => codes)) assert.match(schema.description, new RegExp(` ${code}[,:]`));
});

test("a range's pattern matches exactly its integers", () => {
  const names = Object.keys(schema.$defs).filter((name) => /^integer\.-?\d+\.\d+$/.test(name));
  assert.ok(names.length > 10);
  for (const name of names) {
    const [, min, max] = name.split(".").map(Number);
    const pattern = new RegExp(schema.$defs[name].allOf[0].anyOf[1].pattern, "u");
    for (const centre of [min, 0, max])
      for (let number = centre - 1100; number <= centre + 1100; number++)
        if (pattern.test(String(number)) !== (min <= number && number <= max)) assert.fail(`${name}: ${number}`);
  }
});

/** Asserts that `value` has the type `name`, and does not once any object in it gains a key. */
function assertMatches(name, value, checksClosure = true) {
  const validate = getValidator(name);
  if (!validate(value)) assert.fail(`${name}: ${JSON.stringify(value).slice(0, 600)}\n${JSON.stringify(validate.errors).slice(0, 2000)}`);
  const visit = (node) => {
    if (!node || typeof node !== "object") return;
    if (Array.isArray(node)) return visit(node[0]);
    node.unexpected = [];
    assert.ok(!validate(value), `${name} allows an unknown key in ${JSON.stringify(node).slice(0, 200)}`);
    delete node.unexpected;
    for (const [key, child] of Object.entries(node)) if (key !== "id") visit(child);
  };
  if (checksClosure) visit(value);
}

test("every reply of batch matches, and its objects are closed", () => {
  assert.ok(replies.some(({ warning }) => warning), "no reply has a warning");
  replies.forEach((reply, index) => assertMatches("reply", reply, index < 500));
  for (const reply of runBatch(clauses.map(({ id }) => ({ verb: "rules", clause: id, id: 1 })))) assertMatches("reply", reply, false);
});

test("every verb that writes JSON has a type, which its output matches", (t) => {
  const directory = mkdtempSync(`${tmpdir()}/morale-`);
  t.after(() => rmSync(directory, { recursive: true }));
  cpSync("book/samples", directory, { recursive: true });
  writeFileSync(`${directory}/odd.csv`, "name,morale\nghost,fearless\nimp,?\nrat,5\nelf,8 (10 with a leader)\norc,8\n");
  const testedVerbs = new Set();
  const checkCommand = (command, expectedStatus = 0) => {
    const words = command.split(" ");
    const { stdout, stderr, status } = spawnSync(resolve("build/morale"), [...words, "--format", "json"], { cwd: directory, encoding: "utf8" });
    assert.equal(status, expectedStatus, `${command}: ${stderr}`);
    const values = stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
    values.forEach((value, index) => assertMatches(`${words[0]}-output`, value, index === 0));
    assert.ok(ajv.getSchema("morale")(values[0]), `the root refuses the output of ${command}`);
    testedVerbs.add(words[0]);
    return values[0];
  };
  for (const command of [
    "rules", "rules 2.1", "rules --clause who-checks", "roll 2d6", "roll moldvay --score 8 --totals 9",
    "odds 2d6 --cumulative at-most", "odds baseline --score 7..9 --where result=breaks", "odds d4-9 --mean",
    "sim 2d6 --runs 9", "sim fight --system cairn --size 4 --wil 9 --runs 9",
    "sim mac-stand --rating 3,4 --moves 2 --by state,mac --runs 9", "sim battle --roster brigades.csv --runs 9",
    "sim battle --roster brigades.csv --runs 9 --turns 1 --by winner", "fit --dice d20", "fit --dice 3d6 --bestiary bestiary.csv",
    "convert bestiary.csv", "convert odd.csv", "convert odd.csv --histogram", "compare", "compare inverted:lair=true moldvay --size 3",
    "odds brigade --units 2 --unshaken 2,3", "odds brigade --units 2 --unshaken 2,3 --where result=holds",
    "sim brigade --units 2 --unshaken 2,3 --runs 9", "mac-table", "board line.csv", "board blocked.csv", "board turn.csv",
  ]) checkCommand(command);
  writeFileSync(`${directory}/duel.csv`, "hex,side\nC5,south\nC4,north\n");
  for (const options of ["--seed 1", "--odds", "--mean"]) checkCommand(`board duel.csv --from C5 --to C4 ${options}`);
  for (const [system, roster, event] of [
    ["inverted", "den.csv", "bats arrive 9 side den"], ["battle", "ford.csv", "Fusiliers loses 1"], ["mac", "ridge.csv", "end-move"]]) {
    checkCommand(`new ${system} ${system} ${roster} --seed 1`);
    const seal = system === "inverted" && checkCommand(`seal ${system}`).seal;
    for (const command of [`play % ${event}`, "undo %", `play % ${event}`, "show %", "show % --players", "show % --log"])
      checkCommand(command.replace("%", system));
    if (seal) checkCommand(`verify ${system} ${seal}`);
    if (seal) checkCommand(`verify ${system} ${"0".repeat(seal.length)}`, 1);
  }
  for (const name of readdirSync("tests/fixtures/games").filter((file) => file.endsWith("-seeded-1.game"))) {
    cpSync(`tests/fixtures/games/${name}`, `${directory}/${name}`);
    checkCommand(`show ${name} --log`);
    checkCommand(`verify ${name} ${readFileSync(`tests/fixtures/games/${name.replace(".game", ".seal")}`, "utf8").trim()}`);
  }
  const getHelp = (...words) => execFileSync("build/morale", [...words, "--help"], { encoding: "utf8" });
  const verbs = /^verb .*\n([^]*?)\n\n/m.exec(getHelp())[1].match(/^[a-z-]+/gm);
  const jsonVerbs = verbs.filter((verb) => /^--format [^]*?\bjson\b/m.test(getHelp(verb)));
  assert.deepEqual([...testedVerbs].sort(), jsonVerbs.sort());
});
