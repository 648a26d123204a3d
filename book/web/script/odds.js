// Renders the engine's fractions as tables.
import { replaceContent, createElement, formatLabel } from "./page.js";

/** @typedef {import("./types.js").Odds} Odds */
/** @typedef {import("./types.js").Field} Field */
/** @typedef {(Node | string)[]} Cells */

const ROWS_AT_ONCE = 200;
const LONG_FRACTION = 27;
/** The headings of the at-least and at-most columns, for each scale. */
const TOTAL_HEADINGS = {
  amount: ["at least", "at most"],
  grade: ["or better", "or worse"],
  severity: ["or worse", "or better"],
};

/** @param {string} fraction */
function parseFraction(fraction) {
  const [top, bottom = "1"] = fraction.split("/");
  return [BigInt(top), BigInt(bottom)];
}

/** To a tenth, but an uncertain outcome is never 0% or 100%. @param {bigint[]} fraction */
function formatPercentage([top, bottom]) {
  if (top === 0n || top === bottom) return top ? "100%" : "0%";
  const tenths = Number((2000n * top + bottom) / (2n * bottom));
  return tenths === 0 ? "<0.1%" : tenths === 1000 ? ">99.9%" : `${(tenths / 10).toFixed(1)}%`;
}

/** @param {bigint[]} fraction */
function formatOneIn([top, bottom]) {
  if (top === 0n) return "never";
  const digits = String((10n * bottom) / top).length - 1;
  if (digits > 9) return `1 in ${Number((10n * bottom) / top / 10n ** BigInt(digits - 2)) / 100}e${digits - 1}`;
  const times = Number((1_000_000n * bottom) / top) / 1e6;
  const shown = times.toLocaleString("en-GB", { maximumFractionDigits: digits > 2 ? 0 : 3 - digits });
  return `1 in ${shown === "1" && top !== bottom ? "<1.01" : shown}`;
}

/** To a hundredth, with halves away from zero. @param {bigint[]} fraction */
function formatDecimal([top, bottom]) {
  const hundredths = (200n * top + (top < 0n ? -bottom : bottom)) / (2n * bottom);
  return (Number(hundredths) / 100).toFixed(2);
}

/** @param {string} fraction */
const formatExact = (fraction) => fraction.length <= LONG_FRACTION ? fraction
  : createElement("details", {}, createElement("summary", {}, `${fraction.length - 1} digits`), fraction);

/** @param {string} fraction @returns {Cells} */
function formatChance(fraction) {
  const exact = parseFraction(fraction);
  return [createElement("b", {}, formatPercentage(exact)), formatExact(fraction), formatOneIn(exact)];
}

/** @param {Field | undefined} about @param {unknown} value */
export const formatOutcome = (about, value) => (about?.["zero-is-never"] && value === 0 ? "never" : formatLabel(value));

/**
 * Rows are made only as they are shown, since there may be thousands. A short row is padded with blank cells.
 * @param {string} caption
 * @param {string[]} headings
 * @param {(() => Cells)[]} rows
 */
function createTable(caption, headings, rows) {
  const body = createElement("tbody");
  const more = createElement("button", { type: "button", onclick: appendRows });
  function appendRows() {
    for (const row of rows.splice(0, ROWS_AT_ONCE)) {
      const cells = row();
      body.append(replaceContent(createElement("tr"), headings.map((_, i) => createElement("td", {}, cells[i] ?? ""))));
    }
    more.textContent = `Show more (${rows.length} rows left)`;
    more.hidden = !rows.length;
  }
  appendRows();
  return createElement("div", { className: "scroll", tabIndex: 0, role: "region", ariaLabel: caption },
    createElement("table", {}, createElement("caption", {}, caption),
      createElement("thead", {}, replaceContent(createElement("tr"), headings.map((head) => createElement("th", { scope: "col" }, formatLabel(head))))), body),
    more);
}

/** Every figure of every cell, one outcome a row. @param {Odds[]} cells @param {Field[]} fields */
export function createOddsView(cells, fields) {
  const axes = [...new Set(cells.flatMap((cell) => Object.keys(cell.inputs)))]
    .filter((name) => cells.some((cell) => String(cell.inputs[name]) !== String(cells[0].inputs[name])));
  const keys = (/** @type {Odds} */ cell) => axes.map((name) => formatLabel(cell.inputs[name] ?? "–"));
  const caption = "The exact odds";
  const headings = ["chance", "fraction", "1 in N"];
  const first = cells.find((cell) => !cell.impossible)?.odds?.[0];
  if ("mean" in cells[0])
    return createTable(caption, [...axes, "mean", "fraction"], cells.map((cell) => () =>
      [...keys(cell), ...(cell.mean ? [createElement("b", {}, formatDecimal(parseFraction(cell.mean))), formatExact(cell.mean)] : [cell.impossible ? "" : "none"])]));
  if (!first)
    return createTable(caption, [...axes, ...headings], cells.map((cell) => () => [...keys(cell), ...(cell.p ? formatChance(cell.p) : [])]));
  const names = Object.keys(first.outcome);
  const scale = fields.find(({ name }) => name === names[0])?.scale;
  // A grade is listed best first, so its next greater value is in the previous row.
  const greaterOffset = scale === "grade" ? -1 : 1;
  const rows = cells.flatMap((cell) => cell.impossible ? [() => keys(cell)] : (cell.odds ?? []).map((row, i, all) => () => {
    const [above, whole] = parseFraction(all[i + greaterOffset]?.["at-least"] ?? "0");
    return [
      ...keys(cell),
      ...names.map((name) => formatOutcome(fields.find((each) => each.name === name), row.outcome[name])),
      ...formatChance(row.p),
      ...(row["at-least"] ? [formatPercentage(parseFraction(row["at-least"])), formatPercentage([whole - above, whole])] : []),
    ];
  }));
  return createTable(caption, [...axes, ...names, ...headings, ...(first["at-least"] ? TOTAL_HEADINGS[scale ?? "amount"] : [])], rows);
}

/** The engine's own layout of a table, from its Markdown. @param {string} markdown */
export function createGrid(markdown) {
  const [heads, , ...rows] = markdown.split("\n").filter((line) => line.startsWith("|")).map((line) =>
    line.slice(2, -2).split(" | ").map((cell) =>
      cell.replace(/ \([\d/-]+\)$/, "").replace(/\\(.)/g, "$1").replace("&lt;", "<").replace("&gt;", ">")));
  return createTable("At a glance", heads, rows.map((row) => () => row));
}
