// What the calculator and the tracker share. Text enters a page only as text nodes.

/** @typedef {import("./types.js").Input} Input */
/** @typedef {import("./types.js").Refusal["error"]} Fault */
/** @typedef {import("./types.js").Step} Step */
/** @typedef {Node | string | false | undefined} Child */

/** The engine's own error, or a question that was cancelled. */
export class Refused extends Error {
  /** @param {Fault} failure */
  constructor(failure) {
    super(failure.message);
    this.fault = failure;
  }
}

/** @type {Worker | undefined} */
let worker;
/** @type {((reply: any) => void)[]} */
const pendingRequests = [];
const workerAddress = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));

/** Abandons whatever the engine is doing. */
export function cancelRequests(code = "cancelled", message = "Cancelled.") {
  if (!pendingRequests.length) return;
  worker?.terminate();
  worker = undefined;
  for (const settle of pendingRequests.splice(0)) settle({ error: { code, message } });
}

/**
 * @template {import("./types.js").Request & Partial<import("./types.js").Formatted>} R
 * @param {R} request
 * @returns {Promise<import("./types.js").Reply<R>>} or rejects as Refused
 */
export function sendRequest(request) {
  if (!worker) {
    const currentWorker = (worker = new Worker(workerAddress));
    currentWorker.addEventListener("message", ({ data }) => worker === currentWorker && pendingRequests.shift()?.(data));
    currentWorker.addEventListener("error", ({ message }) => cancelRequests("system", `The engine stopped. ${message}`));
    currentWorker.postMessage(MODULE);
  }
  worker.postMessage(request);
  return new Promise((resolve, reject) => {
    pendingRequests.push((reply) => (reply.error ? reject(new Refused(reply.error)) : resolve(reply)));
  });
}

/** @param {unknown} thrown @returns {Fault} */
export const getFailure = (thrown) =>
  thrown instanceof Refused ? thrown.fault : { code: "system", message: String(thrown) };

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[T]>>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function createElement(tag, properties = {}, ...children) {
  return replaceContent(Object.assign(document.createElement(tag), properties), children);
}

/** @template {Element} E @param {E} parent @param {Child[]} children */
export function replaceContent(parent, children) {
  parent.replaceChildren();
  for (const child of children) if (child) parent.append(child);
  return parent;
}

/** @template {HTMLElement} E @param {string} id @param {new () => E} kind */
export function findElement(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new TypeError(`The page has no ${id}.`);
}

/** @param {unknown} value */
export const formatLabel = (value) =>
  typeof value === "boolean" ? (value ? "yes" : "no") : String(value).replace(/(?<=[a-z])-(?=[a-z])/g, " ");

/** @param {string} text */
export const parseFaces = (text) => text.split(/[\s,]+/).filter(Boolean);

/**
 * A menu that can also hold a value which it does not offer.
 * @param {string[][]} options each a value and its wording
 * @param {string} value
 */
export function createSelect(options, value) {
  const all = options.some(([offered]) => offered === value) ? options : [...options, [value, value]];
  return createElement("select", {}, ...all.map(([each, text]) => new Option(text, each, false, each === value)));
}

let fields = 0;

/**
 * A labelled control, with its help and an element for its error message.
 * @param {string} name
 * @param {string} help
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
 */
export function createField(name, help, control, label = formatLabel(name)) {
  const id = `field-${++fields}`;
  Object.assign(control, { id, name, autocomplete: "off", autocapitalize: "off", spellcheck: false });
  control.setAttribute("aria-describedby", `${id}-fault ${id}-help`);
  return createElement("div", { className: `field ${control.type}` },
    createElement("label", { htmlFor: id }, label), control,
    createElement("p", { id: `${id}-fault`, className: "fault", role: "alert" }),
    createElement("small", { id: `${id}-help` }, help));
}

/**
 * Puts a message beside the field that it names, or else in `errorBox`.
 * With no `failure`, only clears the previous message.
 * @param {HTMLElement} form
 * @param {HTMLElement} errorBox
 * @param {Fault} [failure]
 */
export function showInputError(form, errorBox, failure) {
  for (const old of [errorBox, ...form.querySelectorAll(".fault")]) old.textContent = "";
  for (const old of form.querySelectorAll("[aria-invalid]")) old.ariaInvalid = null;
  const control = [.../** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[name]"))].find((each) => each.getAttribute("name") === failure?.input);
  if (control) control.ariaInvalid = "true";
  control?.closest("details")?.setAttribute("open", "");
  (control?.nextElementSibling ?? errorBox).textContent = failure?.message ?? "";
  return control;
}

/** @param {string} id @param {string} number */
export const createCitation = (id, number) =>
  createElement("a", { className: "number", href: `index.html#${id}`, ariaLabel: `Rule ${number}` }, number);

/** @param {Step[]} steps */
export const createStepList = (steps) =>
  replaceContent(createElement("ol", { className: "steps" }),
    steps.map((step) => createElement("li", {}, createCitation(step.id, step.rule), createElement("span", {}, step.text))));

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  createElement("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
