// The options of a compile and a dance, as their form shows them.

import { byId, valuesOf } from "./dom.js";

/** @typedef {import("./types.js").Options} Options */

const USUAL = { rung: "", input: "", max_steps: null, pace: 10 };

const form = byId("options", HTMLFormElement);
const rungs = [...byId("rung", HTMLSelectElement).options].map((option) => option.value);

/**
 * They may come from a link, so whatever is not an option gives way to the usual one.
 * @param {Partial<Record<keyof Options, unknown>> | null} [given]
 * @returns {Options}
 */
export function optionsFrom(given) {
  const [steps, pace] = [Math.floor(Number(given?.max_steps)), Number(given?.pace)];
  return {
    rung: rungs.find((rung) => rung === given?.rung) ?? USUAL.rung,
    input: typeof given?.input === "string" ? given.input.trim() : USUAL.input,
    max_steps: steps > 0 && Number.isSafeInteger(steps) ? steps : USUAL.max_steps,
    pace: pace > 0 && Number.isFinite(pace) ? pace : USUAL.pace,
  };
}

/** @param {Options} options */
export function showOptions(options) {
  for (const [name, value] of Object.entries(options)) {
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).value = `${value ?? ""}`;
  }
  byId("more-options", HTMLDetailsElement).open = JSON.stringify(options) !== JSON.stringify(USUAL);
}

export function askForInput() {
  byId("more-options", HTMLDetailsElement).open = true;
  byId("input").focus();
}

/** @param {(options: Options) => void} listener */
export function onOptions(listener) {
  form.oninput = () => listener(optionsFrom(valuesOf(form)));
  form.onsubmit = (event) => event.preventDefault();
}
