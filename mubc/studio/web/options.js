// The options of a compile and a dance, as their form shows them.

import { byId, fill, page } from "./dom.js";
import { onRoom, room } from "./room.js";
import { onLanguage, say } from "./words.js";

/** @typedef {import("./types.js").Options} Options */

const DEFAULTS = {
  rung: "",
  input: "",
  matching: "",
  columns: "",
  blank: "",
  start: "",
  max_steps: null,
  state_bits: null,
  pace: "",
};
const USUAL_PACE = 10;
/** These say how to read the text, and their fields show only once one is needed. */
const FOR_READING = ["columns", "blank", "start"];

const form = byId("options", HTMLFormElement);
const rungField = byId("rung", HTMLSelectElement);
const deckRungs = page.quickerDecks.map((name) => new Option("", name));
rungField.append(...deckRungs);
onLanguage(() => deckRungs.forEach((option) => (option.text = rungLabel(option.value))));
const rungs = [...rungField.options].map((option) => option.value);
/** @type {Options} */
let shown = DEFAULTS;

/**
 * They may come from a link, so whatever is not an option gives way to its default.
 * @param {Partial<Record<keyof Options, unknown>> | null} [given]
 * @returns {Options}
 */
export function optionsFrom(given) {
  const [steps, pace] = [Math.floor(Number(given?.max_steps)), Number(given?.pace)];
  const bits = parseInt(`${given?.state_bits}`);
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value.trim() : "");
  // Older links and shelves hold the number 10 where no pace was chosen.
  const isPaceChosen = pace > 0 && Number.isFinite(pace) && given?.pace !== USUAL_PACE;
  return {
    rung: rungs.find((rung) => rung === given?.rung) ?? DEFAULTS.rung,
    input: text(given?.input),
    matching: text(given?.matching),
    columns: text(given?.columns),
    blank: text(given?.blank),
    start: text(given?.start),
    max_steps: steps > 0 && Number.isSafeInteger(steps) ? steps : DEFAULTS.max_steps,
    state_bits: bits >= 0 && Number.isSafeInteger(bits) ? bits : DEFAULTS.state_bits,
    pace: isPaceChosen ? `${pace}` : DEFAULTS.pace,
  };
}

/**
 * Those that are not as usual, each with its label.
 * @param {Options} options
 */
export function describeOptions(options) {
  return differing(options, DEFAULTS).map((name) => {
    const value = name === "rung" ? rungLabel(options.rung) : `${options[name]}`;
    return `${say(name === "blank" ? "blank_symbol" : name)}: ${value.replaceAll("\n", ", ")}`;
  });
}

/** @param {string} rung */
function rungLabel(rung) {
  return page.quickerDecks.includes(rung) ? say("rung_quicker", { name: rung }) : say(`rung_${rung}`);
}

export function resetOptions() {
  form.reset();
  shown = DEFAULTS;
  showOwnPattern(null);
  byId("table-fields").hidden = true;
  byId("more-options", HTMLDetailsElement).open = false;
}

/**
 * Touches only the fields whose option has changed, so that what is being typed stays as it is.
 * @param {Options} options
 */
export function showOptions(options) {
  for (const name of differing(options, shown)) {
    reveal(name).value = `${options[name] ?? ""}`;
  }
  shown = options;
  showMistakes();
}

/** @param {string | null} pattern The machine's, which holds while the field is empty. */
export function showOwnPattern(pattern) {
  const own = shown.matching ? "" : (pattern ?? "");
  byId("matching", HTMLInputElement).placeholder = own;
  byId("own-pattern").hidden = !own;
}

/** @param {string} name */
export function focusOption(name) {
  reveal(name).focus();
}

/** @param {string} name */
function reveal(name) {
  byId("more-options", HTMLDetailsElement).open = true;
  if (FOR_READING.includes(name)) byId("table-fields").hidden = false;
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** @param {(changed: Partial<Options>) => void} listener Is not given a value that is refused. */
export function onOptions(listener) {
  form.oninput = ({ target }) => {
    const { name, value, validity } = /** @type {HTMLInputElement} */ (target);
    showMistakes();
    if (!validity.valid) return;
    shown = optionsFrom({ ...shown, [name]: value });
    listener({ [name]: value });
  };
  form.onsubmit = (event) => event.preventDefault();
}

export const roomPace = () => room.pace ?? USUAL_PACE;

function showUsualPace() {
  byId("pace", HTMLInputElement).placeholder = `${roomPace()}`;
}

showUsualPace();
onRoom(showUsualPace);

function showMistakes() {
  const pace = shown.pace || byId("pace", HTMLInputElement).placeholder;
  for (const field of form.querySelectorAll("input")) {
    if (field.type !== "number") continue;
    const isBad = !field.validity.valid;
    field.ariaInvalid = `${isBad}`;
    fill(byId(`${field.name}-mistake`), isBad && say(`bad_${field.name}`, { pace }));
  }
}

/**
 * @param {Options} one
 * @param {Options} other
 */
function differing(one, other) {
  const names = /** @type {(keyof Options)[]} */ (Object.keys(DEFAULTS));
  return names.filter((name) => one[name] !== other[name]);
}
