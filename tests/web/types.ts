// Type-checked against the built package by types.js, which also runs each request that is marked as an error.
import { load, type Refusal, type Request } from "morale";

const engine = await load();
/** Compiles only if `value` is a T, and is not `any` or `never`. */
const expectType = <T,>() => <V extends T>(value: V & (0 extends 1 & V ? never : unknown), ..._: [V] extends [never] ? [never] : []) => value;
const roster = [{ name: "wolves", size: 7 }];
const position = [{ hex: "C5", side: "south" }, { hex: "C4", side: "north" }] as const;

// `"error" in reply` narrows both ways, for every verb.
const roll = engine.ask({ verb: "roll", rule: "moldvay", inputs: { score: 8 }, rolled: [3, 4] });
if ("error" in roll) expectType<Refusal>()(roll); else expectType<"holds" | "breaks">()(roll.outcome.result);
const total = engine.ask({ verb: "roll", rule: "2d6+1", seed: "18446744073709551615" });
if ("error" in total) expectType<Refusal>()(total); else expectType<number>()(total.outcome.total);
const odds = engine.ask({ verb: "odds", rule: "baseline", inputs: { score: 9, checks: 3 }, where: "result=breaks" });
if ("error" in odds) expectType<Refusal>()(odds); else expectType<string | null | undefined>()(odds.p);
const mean = engine.ask({ verb: "odds", rule: "unit", inputs: { sp: 4 }, by: "failed-by", mean: true });
if ("error" in mean) expectType<Refusal>()(mean); else expectType<string | null | undefined>()(mean.mean);
const table = engine.ask({ verb: "odds", rule: "fight", inputs: { system: ["moldvay", "cairn"], size: "2..4", score: 8, wil: 9 } });
if ("error" in table) expectType<Refusal>()(table); else if ("table" in table) expectType<number>()(table.table[0].inputs.size);
const chart = engine.ask({ verb: "odds", rule: "2d6", cumulative: "at-least", format: "svg" });
if ("error" in chart) expectType<Refusal>()(chart); else expectType<string>()(chart.text);
const catalogue = engine.ask({ verb: "rules" });
if ("error" in catalogue) expectType<Refusal>()(catalogue); else expectType<string>()(catalogue.rules[0].name);
const rule = engine.ask({ verb: "rules", rule: "unit" });
if ("error" in rule) expectType<Refusal>()(rule); else expectType<string>()(rule.inputs[0].name);
const clause = engine.ask({ verb: "rules", clause: "who-checks" });
if ("error" in clause) expectType<Refusal>()(clause); else expectType<string>()(clause.markup);
const kinds = engine.ask({ verb: "play" });
if ("error" in kinds) expectType<Refusal>()(kinds); else expectType<string>()(kinds.kinds[0].name);
const game = engine.ask({ verb: "play", system: "inverted", roster, save: true });
if ("error" in game) expectType<Refusal>()(game); else expectType<string>()(game.groups[0].name);
const saved = "error" in game ? "" : game.game ?? "";
const resumed = engine.ask({ verb: "play", game: saved, events: ["wolves down 3", { event: "undo" }] });
if ("error" in resumed) expectType<Refusal>()(resumed); else expectType<number>()(resumed.events);
const board = engine.ask({ verb: "board", position });
if ("error" in board) expectType<Refusal>()(board); else expectType<string>()(board.position[0].hex);
const attack = engine.ask({ verb: "board", position, from: "C5", to: "C4", seed: 1 });
if ("error" in attack) expectType<Refusal>()(attack); else expectType<number>()(attack.outcome.lost);
const risk = engine.ask({ verb: "board", position, from: "C5", to: "C4", odds: true });
if ("error" in risk) expectType<Refusal>()(risk); else expectType<string | undefined>()(risk.odds?.[0].p);
const bestiary = [{ name: "orc", morale: 8, habitat: "caves" }];
const estimate = engine.ask({ verb: "sim", rule: "moldvay", inputs: { score: 8 }, runs: 9, seed: 1 });
if ("error" in estimate) expectType<Refusal>()(estimate); else expectType<number>()(estimate.odds[0].estimate);
const battle = engine.ask({ verb: "sim", rule: "battle", runs: 2, by: "winner", roster: "name,army,brigade,sp,national\na,A,X,4,3\nb,B,Y,4,3\n" });
if ("error" in battle) expectType<Refusal>()(battle); else expectType<number | undefined>()(battle.winner?.odds[0].count);
const comparison = engine.ask({ verb: "compare", systems: ["cairn", "moldvay:score=9"], size: 4 });
if ("error" in comparison) expectType<Refusal>()(comparison); else if ("table" in comparison) expectType<string>()(comparison.table[0].broken[0]);
const fit = engine.ask({ verb: "fit", dice: "d20", scores: "7..9", top: 1 });
if ("error" in fit) expectType<Refusal>()(fit); else expectType<number>()(fit.table[0].x);
const conversion = engine.ask({ verb: "convert", bestiary });
if ("error" in conversion) expectType<Refusal>()(conversion); else expectType<string>()(conversion.table[0].name);
const histogram = engine.ask({ verb: "convert", bestiary: "name,morale\norc,8\n", histogram: true });
if ("error" in histogram) expectType<Refusal>()(histogram); else expectType<string>()(histogram.table[0].share);
const sealed = engine.ask({ verb: "seal", game: saved });
if ("error" in sealed) expectType<Refusal>()(sealed); else expectType<string>()(sealed.seal);
const audit = engine.ask({ verb: "verify", game: saved, seal: "error" in sealed ? "" : sealed.seal });
if ("error" in audit) expectType<Refusal>()(audit); else expectType<boolean>()(audit.verified);
export function askAny(request: Request) {
  const reply = engine.ask(request);
  return "error" in reply ? expectType<string>()(reply.error.message) : expectType<object>()(reply);
}

// @ts-expect-error: a reply must be narrowed first
export const unchecked = () => roll.outcome;
// @ts-expect-error: another rule's outcome
export const foreign = () => !("error" in roll) && roll.outcome.total;

// @ts-expect-error: unknown verb
engine.ask({ verb: "vectors" });
// @ts-expect-error: a roster outside a battle
engine.ask({ verb: "sim", rule: "2d6", roster });
// @ts-expect-error: a battle with no roster
engine.ask({ verb: "sim", rule: "battle" });
// @ts-expect-error: unknown system
engine.ask({ verb: "compare", systems: ["chess"] });
// @ts-expect-error: an input that compare varies
engine.ask({ verb: "compare", inputs: { down: 2 } });
// @ts-expect-error: no dice
engine.ask({ verb: "fit", scores: [7] });
// @ts-expect-error: two sources of scores
engine.ask({ verb: "fit", dice: "d20", scores: [7], bestiary });
// @ts-expect-error: unknown variant
engine.ask({ verb: "convert", bestiary, variant: "d7" });
// @ts-expect-error: an option of the command line only
engine.ask({ verb: "convert", bestiary, encoding: "latin1" });
// @ts-expect-error: a format that seal lacks
engine.ask({ verb: "seal", game: saved, format: "svg" });
// @ts-expect-error: no seal
engine.ask({ verb: "verify", game: saved });
// @ts-expect-error: unknown rule
engine.ask({ verb: "roll", rule: "moldvey", inputs: { score: 8 } });
// @ts-expect-error: malformed dice
engine.ask({ verb: "roll", rule: "2d" });
// @ts-expect-error: the dice are given twice
engine.ask({ verb: "roll", rule: "2d6", inputs: { dice: "d6" } });
// @ts-expect-error: an input outside `inputs`
engine.ask({ verb: "roll", rule: "wolves", modifier: 1 });
// @ts-expect-error: an axis in a roll
engine.ask({ verb: "roll", rule: "moldvay", inputs: { score: "7..9" } });
// @ts-expect-error: two sources of dice
engine.ask({ verb: "roll", rule: "d6", seed: 1, rolled: [3] });
// @ts-expect-error: two sources of dice
engine.ask({ verb: "roll", rule: "d6", totals: [3], rolled: [3] });
// @ts-expect-error: a named face on a plain die
engine.ask({ verb: "roll", rule: "d6", rolled: ["flag"] });
// @ts-expect-error: unknown format
engine.ask({ verb: "roll", rule: "d6", format: "html" });
// @ts-expect-error: dice in odds
engine.ask({ verb: "odds", rule: "d6", seed: 1 });
// @ts-expect-error: unknown field
engine.ask({ verb: "odds", rule: "d6", by: "result" });
// @ts-expect-error: unknown choice in a condition
engine.ask({ verb: "odds", rule: "wolves", where: "result=flees" });
// @ts-expect-error: `mean` is a boolean
engine.ask({ verb: "odds", rule: "d6", mean: "total" });
// @ts-expect-error: the mean of a choice
engine.ask({ verb: "odds", rule: "wolves", mean: true });
// @ts-expect-error: exclusive views
engine.ask({ verb: "odds", rule: "d6", mean: true, cumulative: "at-most" });
// @ts-expect-error: exclusive views
engine.ask({ verb: "odds", rule: "d6", where: "total=3", cumulative: "at-most" });
// @ts-expect-error: another system's input
engine.ask({ verb: "roll", rule: "fight", inputs: { system: "moldvay", size: 4, score: 8, wil: 9 } });
// @ts-expect-error: one system on the axis lacks its input
engine.ask({ verb: "odds", rule: "fight", inputs: { system: ["moldvay", "cairn"], size: 4, score: 8 } });
// @ts-expect-error: no system on the axis takes the input
engine.ask({ verb: "odds", rule: "fight", inputs: { system: ["wolves", "inverted"], size: 4, score: 8 } });
// @ts-expect-error: unknown numbered rule
engine.ask({ verb: "rules", clause: "who-chucks" });
// @ts-expect-error: unknown system
engine.ask({ verb: "play", system: "chess", roster });
// @ts-expect-error: no roster
engine.ask({ verb: "play", system: "inverted" });
// @ts-expect-error: neither a system nor a game
engine.ask({ verb: "play", save: true });
// @ts-expect-error: a system with a saved game
engine.ask({ verb: "play", game: saved, system: "inverted", roster });
// @ts-expect-error: unknown column
engine.ask({ verb: "play", system: "inverted", roster: [{ name: "wolves", size: 7, rating: 3 }] });
// @ts-expect-error: a required column is missing
engine.ask({ verb: "play", system: "mac", roster: [{ name: "Guard" }] });
// @ts-expect-error: a setting of another kind of game
engine.ask({ verb: "play", system: "inverted", roster, settings: { draws: 2 } });
// @ts-expect-error: totals in a game
engine.ask({ verb: "play", system: "inverted", roster, totals: [7] });
// @ts-expect-error: the file is not for the players
engine.ask({ verb: "play", game: saved, players: true, save: true });
// @ts-expect-error: unknown key in an event
engine.ask({ verb: "play", game: saved, events: [{ event: "wolves down 3", seed: 1 }] });
// @ts-expect-error: no such hex
engine.ask({ verb: "board", position: [{ hex: "M2", side: "south" }] });
// @ts-expect-error: no target
engine.ask({ verb: "board", position, from: "C5" });
// @ts-expect-error: dice in odds
engine.ask({ verb: "board", position, from: "C5", to: "C4", odds: true, seed: 1 });
// @ts-expect-error: unknown option
engine.ask({ verb: "board", position, zoom: true });
