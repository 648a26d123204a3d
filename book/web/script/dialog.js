// The tracker's forms, and the event text that is built from their values.
import { showInputError, getFailure, createField, replaceContent, createElement, createSelect, formatLabel } from "./page.js";

/** @typedef {import("./types.js").Input} Input */
/** @typedef {import("./types.js").Row} Row */

/**
 * Shows a form until `accept` succeeds on its values, or the user cancels.
 * @param {string} title
 * @param {HTMLElement[]} content
 * @param {(values: Record<string, string>) => Promise<unknown>} accept resolves to false to leave the form open
 * @returns {Promise<boolean>}
 */
export function showDialog(title, content, accept, agreement = "Done") {
  const errorBox = createElement("p", { className: "fault", role: "alert" });
  const confirmButton = createElement("button", { className: "primary" }, agreement);
  const form = createElement("form", {}, createElement("h2", {}, title), ...content, errorBox,
    createElement("p", { className: "buttons" }, confirmButton, createElement("button", { type: "button", onclick: () => dialog.close() }, "Cancel")));
  const dialog = createElement("dialog", { ariaLabel: title }, form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    confirmButton.disabled = true;
    const values = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));
    const failure = await accept(values).then((taken) => (taken === false ? undefined : dialog.close("done")), getFailure);
    confirmButton.disabled = false;
    if (dialog.open) (showInputError(form, errorBox, failure ?? undefined) ?? confirmButton).focus();
    if (errorBox.textContent) errorBox.scrollIntoView({ block: "nearest" });
  });
  const focus = document.activeElement?.id ?? ""; // by then its button will have been re-rendered
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    document.getElementById(focus)?.focus({ preventScroll: true });
    resolve(dialog.returnValue === "done");
  }));
}

/** @param {Input} input @param {Row} record */
export function getFormValue(input, record = {}) {
  const value = String(record[input.name] ?? "");
  return createField(input.name, input.help,
    input.type === "flag" ? createElement("input", { type: "checkbox", value: "true", checked: value === "true" })
    : input.choices ? createSelect(["", ...input.choices].map((choice) => [choice, formatLabel(choice)]), value)
    // A phone's number pad has no minus sign.
    : createElement("input", { value, placeholder: String(input.default ?? ""), inputMode: Number(input.least) >= 0 ? "numeric" : "text" }));
}

/** @param {HTMLElement[]} fields */
export const groupFields = (fields) => replaceContent(createElement("div", { className: "fields" }), fields);

/** The values that were filled in. In an event a straight quotation mark would end one. @param {Record<string, string>} values */
export const getFilledValues = (values) => Object.fromEntries(Object.entries(values)
  .filter(([, value]) => value).map(([name, value]) => [name, value.replace(/(?<!\S)"/g, "“").replaceAll('"', "”")]));

/** An event's words for whatever a form has changed. @param {Input[]} details @param {Record<string, string>} values @param {Row} record */
export const getChangedValues = (details, values, record = {}) => details.map(({ name, type }) => {
  const value = (type === "link" ? values : getFilledValues(values))[name];
  if (type === "flag") return Boolean(value) === Boolean(record[name]) ? "" : value ? name : `no-${name}`;
  return value && value !== String(record[name]) ? `${name} "${value}"` : "";
});
