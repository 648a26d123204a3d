// Draws each record of a game as a card, with a button for each event that can target it.
import { replaceContent, createElement, formatLabel } from "./page.js";

/** @typedef {import("./types.js").GameEvent} GameEvent */
/** @typedef {import("./types.js").Row} Row */
/** @typedef {(event: GameEvent, record: Row, count?: string) => void} Tap */

/** The events that get a button in plain view, the commonest first; the others are under "More". */
const COMMON = ["down", "leader-down", "fear", "loses", "attacked", "drawn", "fired-on", "fires", "charged"];
/** What a card shows in a way of its own. */
const HEADLINE = ["name", "result", "state", "size", "down", "subdued", "side", "system"];

/** @param {GameEvent} event */
const hasCount = ({ details }) => details.length === 1 && details[0].name === "n";

/** @param {GameEvent} event @param {Row} record @param {Tap} onTap @param {HTMLInputElement} [count] */
export const createEventButton = (event, record, onTap, count) => createElement("button", {
  id: `${event.list}/${record.name}/${event.name}`,
  title: event.help,
  onclick: () => onTap(event, record, hasCount(event) ? count?.value : undefined),
}, formatLabel(event.name));

/** @param {string} list @param {Row} record @param {GameEvent[]} events @param {Tap} onTap */
export function createCard(list, record, events, onTap) {
  const name = String(record.name ?? list);
  const common = COMMON.flatMap((each) => events.filter((event) => event.name === each));
  const count = common.some(hasCount)
    ? createElement("input", { id: `${list}/${name}/n`, inputMode: "numeric", placeholder: "1", ariaLabel: `How many, for ${name}` })
    : undefined;
  const [first, others] = [common, events.filter((event) => !common.includes(event))]
    .map((some) => some.map((event) => createEventButton(event, record, onTap, count)));
  if (first.length > 1) first[0].classList.add("primary");
  const more = `${list}/${name}/more`;
  const standing = String(record.result ?? record.state ?? "");
  const left = Number(record.size) - Number(record.down) - Number(record.subdued);
  return createElement("section", { className: `card ${standing}`, ariaLabel: name },
    createElement("header", {}, createElement("h2", {}, name), standing && createElement("strong", { className: "standing" }, formatLabel(standing))),
    createElement("small", {}, [record.side, record.system].filter(Boolean).join(" · ")),
    "size" in record && createElement("p", { className: "strength" },
      createElement("progress", { max: Number(record.size), value: left, ariaLabel: `Strength of ${name}` }), `${left} of ${record.size} left`),
    replaceContent(createElement("dl", { className: "facts" }), Object.entries(record)
      .filter(([key, value]) => !HEADLINE.includes(key) && value !== "" && value !== false)
      .map(([key, value]) => createElement("div", {}, createElement("dt", {}, formatLabel(key)), createElement("dd", {}, formatLabel(value))))),
    first.length > 0 && createElement("p", { className: "buttons common" }, count, ...first),
    others.length > 0 && createElement("details", { id: more, open: document.getElementById(more)?.hasAttribute("open") },
      createElement("summary", {}, "More events"), createElement("p", { className: "buttons" }, ...others)));
}
