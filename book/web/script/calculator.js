// The calculator. Its URL holds the query; the form edits the URL.
import { createOddsView, createGrid, formatOutcome } from "./odds.js";
import { sendRequest, showInputError, cancelRequests, createCitation, download, createStepList, parseFaces, getFailure, createField, replaceContent, findElement, createElement, createSelect, formatLabel } from "./page.js";
import { parseRows } from "./rows.js";

/** @typedef {import("./types.js").Rule} Rule */
/** @typedef {import("./types.js").Input} Input */

// The URL parameters that are not a rule's inputs.
const VIEW = ["by", "where", "mean", "cumulative"];
const DICE = ["seed", "rolled", "totals"];
const OPTIONS = ["rule", "verb", ...VIEW, ...DICE];
const TYPING_PAUSE = 200;

const form = findElement("question", HTMLFormElement);
const result = findElement("result", HTMLElement);
const errorBox = findElement("error-message", HTMLElement);
const busy = findElement("busy", HTMLElement);
let address = new URLSearchParams();
/** @type {Rule[]} */
let rules = [];
let requestNumber = 0;
let typingTimer = 0;
/** Whether the next question gets its own place in the history. Those passed through while typing do not. */
let stepped = false;
let edited = "";

/** Conditions are kept in one field, with semicolons between. @param {string} name */
const isGiven = (name) => address.getAll(name).join(name === "where" ? "; " : ",");
const getSelectedRule = () => rules.find((rule) => rule.name === isGiven("rule"));

function updateAddress() {
  const search = `?${address}`.replaceAll("%2C", ",");
  document.title = `${isGiven("rule")} · Calculator · Morale`;
  if (search === location.search) return;
  history[stepped ? "pushState" : "replaceState"](null, "", search);
  stepped = false;
}

/** The rule's inputs that apply, given those that select others. @returns {Input[]} */
function readInputs() {
  const apply = (getSelectedRule()?.inputs ?? []).filter(({ when }) => !when || isGiven(when.input).split(",").includes(when.is));
  return apply.filter((input, i) => apply.findIndex(({ name }) => name === input.name) === i);
}

/** @param {Input} input @returns {Parameters<typeof createField>[2]} */
function createControl(input) {
  const value = isGiven(input.name);
  const choices = input.choices ?? [];
  if (input.type === "flag") return createSelect([["", "no"], ["true", "yes"], ["false,true", "compare both"]], value);
  if (input.type === "table") return createElement("textarea", { value, rows: 3, placeholder: input.columns?.join(",") });
  if (input.type === "choice") return createSelect([
    ["", input.default ? formatLabel(input.default) : "–"],
    ...choices.filter((choice) => choice !== input.default || choice === value).map((choice) => [choice, formatLabel(choice)]),
    [choices.join(","), "compare all"]], value);
  const range = input.least === undefined ? "" : `${input.least} to ${input.most}`;
  return createElement("input", { value, placeholder: String(input.default ?? range) });
}

function drawInputs() {
  const known = readInputs();
  const unknownKeys = [...new Set(address.keys())].filter((name) =>
    !OPTIONS.includes(name) && !known.some((input) => input.name === name));
  replaceContent(findElement("inputs", HTMLElement), [
    ...known.map((input) => createField(input.name, input.help, createControl(input))),
    ...unknownKeys.map((name) => createField(name, "", createElement("input", { value: isGiven(name) })))]);
}

function drawForm() {
  const rule = getSelectedRule();
  const fields = rule?.outcomes ?? [];
  const text = (/** @type {string} */ name) => createElement("input", { value: isGiven(name) });
  const by = fields.map(({ name }, i) => [i || isGiven("by") === name ? name : "", formatLabel(name)]);
  const pairs = fields.flatMap((a, i) => fields.slice(i + 1).map((b) => [`${a.name},${b.name}`, formatLabel(`${a.name} and ${b.name}`)]));
  const example = fields[0] && `${fields[0].name}=${fields[0].choices?.at(-1) ?? (fields[0].type === "flag" ? "true" : "1..3")}`;
  replaceContent(findElement("choice", HTMLElement), [
    createField("rule", rule?.summary ?? "", createSelect(rules.map(({ name, summary }) => [name, `${name}: ${summary}`]), isGiven("rule")))]);
  drawInputs();
  replaceContent(findElement("view", HTMLElement), [
    createField("by", "the outcome to count", createSelect([...by, ...pairs], isGiven("by")), "odds of"),
    createField("cumulative", "", createSelect([["", "each outcome"], ["at-least", "at least"], ["at-most", "at most"]], isGiven("cumulative")), "chart"),
    createField("where", example ? `such as ${example}` : "", text("where"), "only the chance that"),
    createField("mean", "of an outcome that is a number", createSelect([["", "no"], ["true", "yes"]], isGiven("mean")), "only the mean")]);
  replaceContent(findElement("dice", HTMLElement), [
    createField("rolled", `as they fell: ${rule?.faces?.slice(0, 2).join(" ") ?? "3 4"}`, text("rolled"), "your faces"),
    createField("totals", "or one total a throw", text("totals"), "your totals"),
    createField("seed", "repeats a roll", text("seed"))]);
  replaceContent(findElement("clauses", HTMLElement), (rule?.clauses ?? []).map(({ id, number, title }) =>
    createElement("li", {}, createCitation(id, number), createElement("a", { href: `index.html#${id}`, tabIndex: -1 }, title))));
}

function buildRequest() {
  const entries = [...address.keys()].filter((name) => !OPTIONS.includes(name)).map((name) => {
    const columns = readInputs().find((input) => input.name === name)?.columns;
    return [name, columns ? parseRows(isGiven(name), columns) : isGiven(name)];
  });
  return { rule: isGiven("rule"), inputs: Object.fromEntries(entries) };
}

/** @param {Parameters<typeof sendRequest>[0]} request @param {"csv" | "svg"} format */
const createDownloadButton = (request, format) => createElement("button", {
  type: "button",
  onclick: () => runRequest(async () => {
    const { text } = await sendRequest({ ...request, format });
    download(`${isGiven("rule")}.${format}`, text, format === "csv" ? "text/csv" : "image/svg+xml");
  }),
}, `Download ${format.toUpperCase()}`);

async function showOdds() {
  const fields = getSelectedRule()?.outcomes ?? [];
  const request = /** @satisfies {import("./types.js").OddsRequest} */ ({
    verb: "odds", ...buildRequest(),
    by: isGiven("by") || undefined,
    where: isGiven("where").split(";").map((each) => each.trim()).filter(Boolean),
    mean: isGiven("mean") === "true" || isGiven("mean") || undefined,
    cumulative: isGiven("cumulative") || undefined,
  });
  const ordered = !request.where.length && !request.mean &&
    fields.find(({ name }) => name === (request.by ?? fields[0].name))?.ordered;
  const reply = await sendRequest(ordered ? { ...request, cumulative: "at-least" } : request);
  const cells = "table" in reply ? reply.table : [reply];
  const [chart, overview] = [createElement("div", { className: "chart" }), createElement("div")];
  const cause = cells.find((cell) => cell.impossible)?.impossible;
  replaceContent(result, [chart, overview, createOddsView(cells, fields),
    ...(cause ? [createElement("p", { className: "aside" }, `Blank cells are impossible. For example: ${cause}`)] : []),
    createElement("p", { className: "buttons" }, createDownloadButton(request, "csv"), createDownloadButton(request, "svg"))]);

  // If the chart is too large to draw, the table is still shown.
  const optional = (/** @type {HTMLElement} */ place) => (/** @type {unknown} */ thrown) => {
    if (getFailure(thrown).code === "cancelled") throw thrown;
    replaceContent(place, [createElement("small", {}, getFailure(thrown).message)]);
  };
  if (cells.length > 1 || cells[0].odds) await sendRequest({ ...request, format: "svg" }).then(({ text }) => replaceContent(chart, [createElement("img", {
    src: `data:image/svg+xml,${encodeURIComponent(text)}`, alt: "A chart of the odds in the table below" })]), optional(chart));
  if (cells.length > 1)
    await sendRequest({ ...request, format: "markdown" }).then(({ text }) => replaceContent(overview, [createGrid(text)]), optional(overview));
}

async function showRoll() {
  const rule = getSelectedRule();
  const list = (/** @type {string} */ name) => (address.has(name) ? parseFaces(isGiven(name)) : undefined);
  const roll = await sendRequest({ verb: "roll", ...buildRequest(), rolled: list("rolled"), totals: list("totals"), seed: isGiven("seed") || undefined });
  setValue("seed", String(roll.seed ?? ""));
  stepped = false;
  updateAddress();
  replaceContent(result, [
    replaceContent(createElement("p", { className: "thrown" }), (roll.rolled ?? roll.totals ?? []).slice(0, 60).map((face) =>
      createElement("span", { className: "face" }, rule?.faces?.[face - 1] ?? String(face)))),
    replaceContent(createElement("dl", { className: "outcome" }), Object.entries(roll.outcome).map(([name, value]) =>
      createElement("div", {}, createElement("dt", {}, formatLabel(name)),
        createElement("dd", {}, formatOutcome(rule?.outcomes.find((each) => each.name === name), value))))),
    createStepList(roll.steps)]);
}

/** Does one job, abandoning any other. @param {() => Promise<unknown>} job */
async function runRequest(job) {
  const currentRequestNumber = ++requestNumber;
  clearTimeout(typingTimer);
  cancelRequests();
  busy.hidden = false;
  const failure = await job().then(() => undefined, getFailure);
  if (currentRequestNumber !== requestNumber) return;
  busy.hidden = true;
  result.style.minHeight = "";
  // An empty field is not reported as an error.
  form.classList.toggle("unfinished", failure?.code === "missing-input");
  const label = showInputError(form, errorBox, failure)?.previousElementSibling?.textContent;
  if (label) replaceContent(result, [createElement("p", { className: "aside" }, "See the message beside ", createElement("b", {}, label), ".")]);
}

function showAnswer() {
  // Without its height the page would jump while the odds are computed.
  result.style.minHeight = `${Math.min(result.offsetHeight, innerHeight)}px`;
  replaceContent(result, []);
  updateAddress();
  return runRequest(isGiven("verb") === "roll" ? showRoll : showOdds);
}

/** @param {string} name @param {string} value */
function setValue(name, value) {
  if (value.trim()) address.set(name, value);
  else address.delete(name);
  const box = form.querySelector(`#dice [name="${CSS.escape(name)}"]`);
  if (box instanceof HTMLInputElement && box.value !== value) box.value = value;
}

/** @param {string} verb @param {string[]} dropped the sources of dice to forget */
function submit(verb, dropped) {
  setValue("verb", verb);
  for (const name of dropped) setValue(name, "");
  return showAnswer();
}

/** On a phone the answer is below the form. */
function scrollToAnswer() {
  const announcement = form.querySelector("[aria-invalid]") ?? errorBox;
  if (announcement.getBoundingClientRect().top > innerHeight / 2) announcement.scrollIntoView({ block: "center" });
}

form.addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  const before = readInputs();
  if (name === "rule") address = new URLSearchParams();
  stepped ||= edited !== name || target instanceof HTMLSelectElement;
  edited = name;
  setValue(name, value);
  clearTimeout(typingTimer);
  if (DICE.includes(name)) return DICE.forEach((other) => other === name || setValue(other, ""));
  if (name === "rule") drawForm();
  else if (getSelectedRule()?.inputs.some(({ when }) => when?.input === name)) {
    for (const old of before) if (!readInputs().some((input) => input.name === old.name)) setValue(old.name, "");
    drawInputs();
  }
  /** @type {HTMLElement | null} */ (form.querySelector(`[name="${CSS.escape(name)}"]`))?.focus();
  // The same dice may be reused with other inputs.
  const again = isGiven("verb") === "roll" && !VIEW.includes(name) && (address.has("rolled") || address.has("totals"));
  typingTimer = window.setTimeout(submit, TYPING_PAUSE, again ? "roll" : "", again ? [] : DICE);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  [stepped, edited] = [true, ""];
  const selected = document.activeElement?.closest("#dice") ? "mine" : event.submitter?.id;
  if (selected === "mine") await submit("roll", []);
  else await submit(selected === "roll" ? "roll" : "", DICE);
  scrollToAnswer();
});
findElement("cancel", HTMLElement).addEventListener("click", () => cancelRequests());

/** Shows the question in the address bar. */
async function loadFromAddress() {
  address = new URLSearchParams(location.search || "rule=dice&dice=2d6");
  [stepped, edited] = [false, ""];
  if (!rules.length) ({ rules } = await sendRequest({ verb: "rules" }));
  // The engine also accepts a rule's name in any case, or as a dice expression.
  if (!getSelectedRule()) {
    const requested = isGiven("rule");
    address.set("rule", await sendRequest({ verb: "rules", rule: requested }).then(({ name }) => name, () => requested));
    if (isGiven("rule") === "dice" && !address.has("dice")) address.set("dice", requested);
  }
  // A flag needs no value, as on the command line.
  for (const { name, type } of [...readInputs(), { name: "mean", type: "flag" }])
    if (type === "flag" && address.get(name) === "") address.set(name, "true");
  drawForm();
  if (DICE.some((name) => address.has(name))) address.set("verb", "roll");
  findElement("options", HTMLDetailsElement).open = VIEW.some(isGiven);
  findElement("own", HTMLDetailsElement).open = ["rolled", "totals"].some(isGiven);
  form.hidden = false;
  await showAnswer();
}

const shared = Boolean(location.search);
addEventListener("popstate", loadFromAddress);
loadFromAddress().then(() => shared && scrollToAnswer(), (thrown) => showInputError(form, errorBox, getFailure(thrown)));
