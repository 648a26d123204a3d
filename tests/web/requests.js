// Generates seeded batch requests from the program's catalogue, and mutates them. It does not read the schema.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Returns the reply of `morale batch` to each request. */
export const runBatch = (requests) => execFileSync("build/morale", ["batch"], {
  input: requests.map((request) => JSON.stringify(request) + "\n").join(""), encoding: "utf8", maxBuffer: 1e9,
}).trimEnd().split("\n").map((line) => JSON.parse(line));

export const [{ rules, clauses }, { kinds }] = runBatch([{ verb: "rules" }, { verb: "play" }]);

let state = Number(process.env.SEED ?? 1);
/** Returns an integer from 0 to `limit` - 1, from a linear congruential generator. */
function getRandom(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
const pick = (values) => values[getRandom(values.length)];
const oneIn = (count) => getRandom(count) === 0;
const pickEntries = (object, rarity) => Object.fromEntries(Object.entries(object).filter(() => oneIn(rarity)));

const EXPRESSIONS = ["2d6", "d8+1", "2dA", "3d4kh2", "d{0,-1,2}", "d6 - d4", "d%", "7"];
const FORMATS = ["json", "text", "csv", "markdown", "latex", "svg"];

/** Returns a valid value for the descriptor `input`. Numbers are small, so that odds are cheap. */
function generateValue(input) {
  switch (input.type) {
    case "number": return Math.min(input.most, Math.max(input.least, 1) + getRandom(4));
    case "flag": return oneIn(2);
    case "choice": return pick(input.choices);
    case "dice": return pick(EXPRESSIONS);
    case "table": return oneIn(4) ? "rating,mac,A,B,C\n1,0,15,12,9\n2,0,15,12,9\n3,0,15,12,9\n4,0,15,12,9\n"
      : [1, 2, 3, 4].map((rating) => ({ rating, mac: 0, A: 15, B: 12, C: 9 }));
    default: return pick(["red", "blue"]);
  }
}

function generateAxis(input) {
  const values = [generateValue(input), generateValue(input)];
  if (input.type === "table") return values[0];
  const range = `${Math.min(...values)}..${Math.max(...values)}`;
  return pick([values, values.join(), ...(input.type === "number" ? [range, `${range}/2`, [range, values[0]]] : [])]);
}

/** Returns each required input of `descriptors`, and one in `rarity` of the others. */
export function generateInputs(descriptors, rarity, { hasAxes = false, inputs = {} } = {}) {
  for (const input of descriptors) {
    const applies = !input.when || String(inputs[input.when.input]).split(",").includes(input.when.is);
    if (applies && !(input.name in inputs) && (input.required || oneIn(rarity)))
      inputs[input.name] = hasAxes && oneIn(4) ? generateAxis(input) : generateValue(input);
  }
  return inputs;
}

function generateCondition(rule) {
  const field = pick(rule.outcomes);
  const pickOperand = () => pick(field.choices ?? (field.type === "flag" ? ["true", "no"] : [-1, 0, 1, 2, 3, "never"]));
  const operands = [pickOperand(), pickOperand()];
  return field.name + pick(["=", "=", "=", ">=", "<=", "<", ">", "!=", "=="]) +
    pick([operands[0], operands[0], operands.join(), operands.join(".."), `${operands[0]}..`, `..${operands[0]}`]);
}

function generateView(rule) {
  const names = [pick(rule.outcomes).name, pick(rule.outcomes).name];
  return pickEntries({
    by: pick([names[0], names, names.join()]),
    where: pick([generateCondition(rule), [generateCondition(rule), generateCondition(rule)]]),
    mean: !oneIn(4),
    cumulative: pick(["at-least", "at-most"]),
  }, 4);
}

const generateDice = (faces = [1, 2, 3]) => pick([
  { seed: getRandom(100) }, { seed: "18446744073709551615" }, { seed: 1 },
  { rolled: [pick(faces), pick(faces)] }, { totals: [4] }]);

const readSample = (name) => readFileSync(`book/samples/${name}`, "utf8");

function generateRoster(system) {
  const kind = kinds.find(({ systems }) => systems.includes(system));
  const systemInputs = rules.flatMap(({ inputs }) => inputs.filter(({ when, required }) => required && when?.is === system));
  return ["red", "blue"].map((name) => generateInputs([...systemInputs, ...kind.roster], 2 * kind.roster.length,
    { inputs: { name, ...(system === "battle" && { army: `${name} army`, brigade: `${name} brigade`, national: 3 }) } }));
}

function generateGame() {
  const kind = pick(kinds);
  const system = pick(kind.systems);
  const roster = system === "mac" && oneIn(4) ? readSample("ridge.csv") : generateRoster(system);
  const event = `red ${pick(kind.events).name}`;
  return { verb: "play", system, roster, ...pick([{ seed: 1 }, { seed: 2 }, { rolled: [] }]), ...pickEntries({
    settings: generateInputs(kind.settings, 1), events: [pick([event, { event }, { event, rolled: [3, 4] }])],
    players: true, save: true, log: true }, 4) };
}

const [{ game }] = runBatch([{ verb: "play", system: "inverted", roster: [{ name: "red", size: 6 }], seed: 1, save: true }]);

function generateBoard() {
  const exchange = rules.find(({ name }) => name === "battlelore-exchange");
  const position = [{ hex: "C5", side: "south" }, { hex: "C4", side: "north", ...pickEntries({
    banner: "red", race: "goblin", figures: 2, weapon: "bow", mounted: true, terrain: "woods", bold: 1, "hexes-per-flag": 2, room: 1 }, 4) }];
  const attack = { from: "C5", to: "C4", ...pickEntries({ "battle-dice": 2, "back-dice": 1, ignore: 0, "attacker-ignore": 1 }, 4) };
  return { verb: "board", position: oneIn(8) ? "hex,side\nC5,south\nC4,north\n" : position, ...pickEntries({ "close-up": true }, 4), ...pick([
    {}, { ...attack, ...generateDice(exchange.faces) }, { ...attack, ...pickEntries({ odds: true }, 2), ...generateView(exchange) }]) };
}

function generateRoll(rule = pick(rules)) {
  return { verb: "roll", rule: rule.name, inputs: generateInputs(rule.inputs, rule.inputs.length), ...generateDice(rule.faces) };
}

function generateOdds(rule = pick(rules)) {
  return { verb: "odds", rule: rule.name, inputs: generateInputs(rule.inputs, rule.inputs.length, { hasAxes: true }), ...generateView(rule) };
}

function generateSim(rule = pick(rules)) {
  const { by } = generateView(rule);
  return { ...generateOdds(rule), verb: "sim", runs: pick([3, "4"]), by, where: undefined, mean: undefined, cumulative: undefined,
    ...pickEntries({ seed: 1 }, 2) };
}

const generateBattle = () => ({
  verb: "sim", rule: "battle", runs: 2, roster: pick([generateRoster("battle"), readSample("brigades.csv")]),
  ...pickEntries({ seed: 1, by: pick(["winner", "losses"]), inputs: pickEntries({ hit: 2, turns: 3, draws: 2 }, 2) }, 2) });

function generateComparison() {
  const systems = [0, 1].map(() => pick(selectorRule.inputs[0].choices));
  const descriptors = selectorRule.inputs.filter(({ name, when }) => when ? systems.includes(when.is) : name === "leader-down");
  return { verb: "compare", size: 3, systems: pick([systems, systems, [`${systems[0]}:leader-down`], systems[0], undefined]),
    ...pickEntries({ inputs: generateInputs(descriptors.map((input) => ({ ...input, when: undefined })), 4, { hasAxes: true }) }, 2) };
}

const generateBestiary = () => pick([[{ name: "orc", morale: 8 }, { name: "elf", morale: "7 (10 with a leader)", size: 3 }], "name,morale\norc,8\n"]);

const generateFit = () => ({ verb: "fit", dice: pick(["d8", "2d4"]), ...pickEntries({
  scores: pick([8, [7, 9], "6..9", "5,7..8"]), bestiary: generateBestiary(), lean: "flee", top: 2 }, 3) });

const generateConversion = () => ({ verb: "convert", bestiary: generateBestiary(), ...pickEntries({
  variant: pick(rules.find(({ name }) => name === "inverted").inputs.find(({ name }) => name === "variant").choices),
  dice: "d12", x: 4, y: 2, histogram: true }, 3) });

const [{ seal, game: sealedGame }] = runBatch([{ verb: "seal", game }]);

const selectorRule = rules.find(({ inputs }) => inputs.some(({ when }) => when));
const GENERATORS = [
  generateRoll, generateRoll, generateOdds, generateOdds, generateOdds, generateGame, generateGame, generateBoard, generateBoard,
  () => pick([generateRoll, generateOdds, generateSim])(selectorRule),
  generateSim, generateBattle, generateComparison, generateFit, generateConversion,
  () => pick([{ verb: "seal", game }, { verb: "verify", game: pick([sealedGame, game]), seal }]),
  () => ({ verb: pick(["roll", "odds"]), rule: pick(EXPRESSIONS) }),
  () => pick([{ verb: "play" }, { verb: "play", game, events: ["red down 3", "undo"], ...pickEntries({ players: true, log: true }, 2) }]),
  () => ({ verb: "rules", ...pickEntries({
    rule: pick([pick(rules).name, pick(clauses).id, pick(EXPRESSIONS)]), clause: pick(clauses)[pick(["id", "number"])] }, 1 + getRandom(2)) }),
];

/** Returns a request that is usually valid. */
export const generateRequest = () => JSON.parse(JSON.stringify(
  { ...pick(GENERATORS)(), ...pickEntries({ id: pick([7, "a", [{}]]), format: pick(FORMATS), chart: true, fragment: true }, 10) }));

const VALUES = [null, true, false, 0, 1, 2, -1, 13, 2.5, 2 ** 31, "", " ", "x", "3", "yes", "2..3", "3..2", "1,2", "2d6", "M2", "m3", "none",
  "18446744073709551616", [], [""], [3], [[3]], [null], [1, 2], ["x"], {}, [{}], { x: 1 }];
const KEYS = ["x", "id", "kind", "expect", "rule", "inputs", "seed", "rolled", "totals", "by", "where", "mean", "cumulative", "odds", "clause",
  "game", "after", "table", "system", "settings", "events", "players", "save", "from", "ignore", "close-up", "format", "chart", "score", "dice",
  "type", "Morale", "strength", "roster", "systems", "size", "scores", "bestiary", "top", "seal", "encoding"];
const CHARACTERS = [..." \t\n\u00a0\"\u201c:,.+-_\u2212=<>!/0129dkAx{}"];

function mutateString(text) {
  const index = getRandom(text.length + 1);
  return pick([text.toUpperCase(), text.replace("-", pick(["_", " ", "  ", "--", " -"])), ` ${text} `, `${text},${text}`,
    text.slice(0, index) + pick(CHARACTERS) + text.slice(index), text.slice(0, index) + text.slice(index + 1)]);
}

const listContainers = (value) =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(listContainers)] : [];

/** Returns a copy of `request` with one key or value inserted, deleted or changed. */
export function mutateRequest(request) {
  const copy = structuredClone(request);
  const container = pick(listContainers(copy));
  const key = pick(Object.keys(container));
  const value = container[key];
  if (key === "runs") return { ...copy, runs: pick([0, 2.5, " +02", "2 ", [2], [2, 2], 1e12 + 1, "x", true]) }; // a large count would take hours
  const operation = key === undefined ? 0 : getRandom(Array.isArray(container) ? 5 : 7);
  if (operation === 0) container[Array.isArray(container) ? container.length : pick(KEYS)] = pick(VALUES);
  else if (operation === 1) container[key] = pick(VALUES);
  else if (operation === 2) container[key] = pick([[value], String(value), null]);
  else if (operation <= 4) container[key] = typeof value === "object" ? pick(VALUES) : mutateString(String(value));
  else {
    delete container[key];
    if (operation === 6) container[mutateString(key)] = value;
  }
  return copy;
}

/** Returns a roll on each side of both limits of every numeric input, as a number and as a string. */
export const generateBoundaryRequests = () => rules.flatMap((rule) => rule.inputs
  .filter(({ type }) => type === "number")
  .flatMap(({ name, least, most, when }) => [least - 1, least, most, most + 1].flatMap((number) => [number, String(number)].map((value) => ({
    verb: "roll", rule: rule.name, seed: 1,
    inputs: generateInputs(rule.inputs, 1e9, { inputs: { [name]: value, ...(when && { [when.input]: when.is }) } }),
  })))));
