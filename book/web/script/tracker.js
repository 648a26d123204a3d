// The tracker. Its only state is a game file, which is sent with every request.
import { createCard, createEventButton } from "./cards.js";
import { getChangedValues, showDialog, getFormValue, getFilledValues, groupFields } from "./dialog.js";
import { Refused, sendRequest, download, createStepList, parseFaces, getFailure, createField, replaceContent, findElement, createElement, createSelect, formatLabel } from "./page.js";
import { parseRows } from "./rows.js";
import { currentGameText, storeGame, readStoredValue, writeStoredValue, loadStoredGame } from "./store.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Input} Input */
/** @typedef {import("./types.js").Kind} Kind */
/** @typedef {import("./types.js").Row} Row */
/** @typedef {Omit<import("./types.js").PlayRequest, "verb">} Move */

const OWN_DICE = "morale.own-dice";

const page = findElement("tracker", HTMLElement);
const ownDice = findElement("own-dice", HTMLInputElement);
const opener = findElement("file", HTMLInputElement);
let prefersOwnDice = readStoredValue(OWN_DICE) === "true";
/** @type {Kind[]} */
let kinds = [];
/** Each system's inputs, to show only the figures that matter. @type {Input[]} */
let systemInputs = [];
/** @type {Game | undefined} */
let game;
let queue = Promise.resolve();

const getGameKind = () => kinds.find(({ systems }) => game && systems.includes(game.system)) ?? kinds[0];
/** @param {string} list */
const getRecords = (list) => /** @type {Row[]} */ ([game?.[list] ?? []].flat());
/** @param {string} text */
const readGame = (text) => sendRequest({ verb: "play", game: text, save: true, log: true });

/** Taps are played in order, however fast they come. @param {() => Promise<unknown>} job */
function enqueue(job) {
  queue = queue.then(job).then(() => undefined, getFailure).then((fault) => {
    findElement("error-message", HTMLElement).textContent = fault?.message ?? game?.warning ?? "";
  });
}

async function syncWithStore() {
  if (!loadStoredGame()) return;
  game = undefined;
  try {
    if (currentGameText.text) game = await readGame(currentGameText.text);
  } finally {
    render();
  }
  if (game?.warning) {
    saveGameState(game);
    reportWarning(game);
  }
}

/** Shows the engine's warning that it dropped a torn line. @param {Game} opened */
function reportWarning({ warning }) {
  if (warning) throw new Refused({ code: "bad-file", message: warning });
}

/** @param {Game | undefined} next */
function saveGameState(next) {
  game = next;
  storeGame(next?.game ?? "");
  render();
}

/**
 * Makes a move, asking for each throw if the referee has dice. False if the user cancels.
 * @param {(rolled: string[] | undefined) => Move} move
 */
async function playEvent(move) {
  let rolled = ownDice.checked ? /** @type {string[]} */ ([]) : undefined;
  /** @type {import("./types.js").Refusal["error"] | undefined} */
  let pending;
  const send = async (/** @type {string[] | undefined} */ thrown) => {
    try {
      await syncWithStore();
      saveGameState(await sendRequest({ verb: "play", ...move(thrown), save: true, log: true }));
      pending = undefined;
    } catch (refused) {
      if (!getFailure(refused).due) throw refused;
      [pending, rolled] = [getFailure(refused), thrown];
    }
  };
  await send(rolled);
  while (pending) {
    const content = [createStepList(pending.steps ?? []), createField("rolled", "each die as it fell, with spaces between", createElement("input", { autofocus: true }), "your faces")];
    if (!(await showDialog(`Throw ${pending.due?.throw}`, content, (values) => send([...(rolled ?? []), ...parseFaces(values.rolled)])))) return false;
  }
  return true;
}

/** @param {string[]} parts @returns {Parameters<typeof playEvent>[0]} */
const formatEvent = (...parts) => (rolled) => ({ game: currentGameText.text, events: [{ event: parts.filter(Boolean).join(" "), rolled }] });

/** Leaves out what belongs only to other systems. @param {Input[]} details @param {unknown} system */
const selectApplicableFields = (details, system) => details.filter(({ name }) => {
  const owners = systemInputs.filter((input) => input.when && input.name === name);
  return getGameKind() !== kinds[0] || !owners.length || owners.some(({ when }) => when?.is === system);
});

/** @type {import("./cards.js").Tap} */
const handleEventTap = (event, record, count) => enqueue(() => {
  const eventText = [record.name ? `"${record.name}"` : "", event.name];
  const details = selectApplicableFields(event.details, record.system).map((input) =>
    input.list ? { ...input, choices: getRecords(input.list).map(({ name }) => String(name)) } : input);
  if (count !== undefined || !details.length) return playEvent(formatEvent(...eventText, count ?? ""));
  const known = event.name === "set" ? record : {};
  return showDialog(`${record.name}: ${event.help}`, [groupFields(details.map((input) => getFormValue(input, known)))],
    (values) => playEvent(formatEvent(...eventText, ...getChangedValues(details, values, known))));
});

function addGroup() {
  const { roster, systems, events } = kinds[0];
  const arrival = events.find(({ befalls }) => befalls === "newcomer");
  const system = createSelect(systems.map((name) => [name, formatLabel(name)]), game?.system ?? "moldvay");
  const [needed, others] = [groupFields([]), groupFields([])];
  const offer = () => {
    const offered = selectApplicableFields(roster, system.value).filter(({ name }) => !["system", "size", "side", "traits"].includes(name));
    const required = (/** @type {Input} */ { name }) =>
      systemInputs.some((input) => input.name === name && input.required && input.when?.is === system.value);
    replaceContent(needed, offered.filter(required).map((input) => getFormValue(input)));
    replaceContent(others, offered.filter((input) => !required(input))
      .sort((a, b) => Number(b.type === "flag") - Number(a.type === "flag")).map((input) => getFormValue(input)));
  };
  system.addEventListener("change", offer);
  offer();
  return showDialog("Add a group", [
    groupFields([createField("name", "", createElement("input", { required: true, placeholder: "goblins" })),
      ...roster.filter(({ name }) => name === "size" || name === "side").map((input) => getFormValue(input)),
      createField("system", "the rules that it tests by", system)]),
    needed, createElement("details", {}, createElement("summary", {}, "Traits"), others),
  ], (values) => playEvent((rolled) => {
    const { system: chosen, ...row } = getFilledValues(values);
    if (!currentGameText.text) return { system: chosen, roster: [row], rolled };
    // The engine would parse this as an arrival in the existing group.
    if (getRecords(arrival?.list ?? "").some(({ name }) => String(name).toLowerCase() === row.name?.toLowerCase()))
      throw new Refused({ code: "conflict", input: "name", message: `That name is taken. To reinforce the group, tap “${arrival?.name}”.` });
    return formatEvent(`"${row.name ?? ""}"`, arrival?.name ?? "", ...getChangedValues(roster, values))(rolled);
  }), "Add");
}

/** A wargame starts from its whole roster. @param {Kind} kind */
function showNewGameDialog({ name, help, roster, settings, systems }) {
  const columns = ["name", ...roster.map((input) => input.name)];
  const guide = roster.map((input) => `${input.name}: ${input.help}${input.required ? "" : " (optional)"}.`).join("\n");
  return showDialog(`Start a ${name}`, [
    createElement("p", {}, `This is for ${help}. Type a line for each unit, with commas, or paste them from a spreadsheet.`),
    createField("roster", `The name, then:\n${guide}`, createElement("textarea", { placeholder: columns.join(", "), rows: 7 })),
    groupFields(settings.map((input) => getFormValue(input))),
  ], ({ roster: text, ...values }) => playEvent((rolled) => {
    if (currentGameText.text) throw new Refused({ code: "conflict", message: "Another tab has started a game." });
    return { system: systems[0], roster: parseRows(text, columns), settings: getFilledValues(values), rolled };
  }), "Start");
}

function render() {
  const focus = document.activeElement?.id ?? "";
  const { log = [], steps: _steps, ...rest } = game ?? {};
  const lists = Object.keys(rest).filter((list) => typeof game?.[list] === "object");
  const { events } = getGameKind();
  replaceContent(findElement("cards", HTMLElement), lists.flatMap((list) => [
    lists.length > 1 && "name" in (getRecords(list)[0] ?? {}) && createElement("p", { className: "tag" }, list),
    ...getRecords(list).map((record) => createCard(list, record, events.filter((event) => event.list === list && event.befalls === "record"), handleEventTap))]));
  replaceContent(findElement("events", HTMLElement), events.filter(({ befalls }) => befalls === "game").map((event) => createEventButton(event, {}, handleEventTap)));
  const logItems = log.slice(-50).reverse().map(({ event, steps }) =>
    ({ title: event?.replaceAll('"', "") ?? "The game begins", steps: createStepList(steps) }));
  replaceContent(findElement("last-event", HTMLElement), [logItems[0]?.title]);
  replaceContent(findElement("last-steps", HTMLElement), [logItems[0]?.steps]);
  replaceContent(findElement("log", HTMLElement), logItems.slice(1).map(({ title, steps }) => createElement("li", {}, createElement("h3", {}, title), steps)));
  page.className = game ? "playing" : currentGameText.text ? "unread" : "empty";
  findElement("unsaved", HTMLElement).hidden = !currentGameText.atRisk;
  findElement("add", HTMLElement).hidden = getGameKind() !== kinds[0];
  findElement("undo", HTMLButtonElement).disabled = !game?.events;
  // A game that began with real dice has no seed to throw from, and a sealed one is bound to its seed.
  const unseeded = Boolean(game) && game?.seed === undefined;
  ownDice.disabled = unseeded || Boolean(game?.sealed);
  ownDice.checked = ownDice.disabled ? unseeded : prefersOwnDice;
  document.getElementById(focus)?.focus({ preventScroll: true });
}

const downloadGame = () => download(`${getGameKind().name}.game`, currentGameText.text, "application/octet-stream");

/** @param {string} agreement */
const confirmDiscard = async (agreement) => !currentGameText.text || showDialog("Leave this game?", [
  createElement("p", {}, "It will be gone unless you save it as a file."),
  createElement("p", {}, createElement("button", { type: "button", onclick: downloadGame }, "Save it first")),
], async () => {}, agreement);

async function openFile() {
  const text = await opener.files?.[0]?.text();
  opener.value = "";
  if (text === undefined) return;
  const opened = await readGame(text);
  if (!(await confirmDiscard("Open the file"))) return;
  saveGameState(opened);
  reportWarning(opened);
}

/** @type {Record<string, () => Promise<unknown>>} */
const actions = {
  add: addGroup,
  undo: () => playEvent(() => ({ game: currentGameText.text, events: ["undo"] })),
  save: async () => downloadGame(),
  clear: async () => (await confirmDiscard("Start afresh")) && saveGameState(undefined),
};
for (const [id, action] of Object.entries(actions)) findElement(id, HTMLElement).addEventListener("click", () => enqueue(action));
findElement("open", HTMLElement).addEventListener("click", () => opener.click());
opener.addEventListener("change", () => enqueue(openFile));
ownDice.addEventListener("change", () => {
  prefersOwnDice = ownDice.checked;
  writeStoredValue(OWN_DICE, prefersOwnDice ? "true" : "");
});
// Another tab may have played, perhaps while this page was in the back/forward cache.
addEventListener("storage", () => enqueue(syncWithStore));
addEventListener("pageshow", ({ persisted }) => persisted && enqueue(syncWithStore));

enqueue(async () => {
  ({ kinds } = await sendRequest({ verb: "play" }));
  systemInputs = (await sendRequest({ verb: "rules", rule: "fight" })).inputs;
  findElement("add", HTMLElement).after(...kinds.slice(1).map((each) =>
    createElement("button", { className: "if-empty", title: each.help, onclick: () => enqueue(() => showNewGameDialog(each)) }, `Start a ${each.name}`)));
  render();
  await syncWithStore();
});
