// The game's signs, for the symbols and stacks of a table.

import { make, sign } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("./types.js").Table} Table */
/** @typedef {import("./types.js").TapeSymbol} TapeSymbol */

export const SHAPES = "▯◫vx*▽";
const LARGEST_NUMERAL = 23;
const OUR_OUTCOMES = ["stuck", "forever", "mistake"];

/** @param {string} shapes */
export const shapeSigns = (shapes) => [...shapes].map((shape) => sign(`shape-${SHAPES.indexOf(shape)}`));

/**
 * A symbol's shapes, or its name if it has none.
 * @param {TapeSymbol[]} symbols
 * @param {string} name
 */
export function symbolSign(symbols, name) {
  const { shapes, shown } = symbolNamed(symbols, name);
  return make(
    "span",
    { className: shapes ? "shapes" : "shapes lettered" },
    ...shapeSigns(shapes),
    !shapes && shown,
  );
}

/**
 * With the symbol's name under it, unless the sign says it all.
 * @param {TapeSymbol[]} symbols
 * @param {string} name
 */
export function namedSign(symbols, name) {
  const { shapes, shown } = symbolNamed(symbols, name);
  const saysMore = shapes && !symbols.every((each) => each.shapes === each.shown);
  return [symbolSign(symbols, name), make("small", {}, saysMore && shown)];
}

/**
 * @param {TapeSymbol[]} symbols
 * @param {string} name
 */
export function symbolNamed(symbols, name) {
  return symbols.find((each) => each.name === name) ?? { name, shown: name, shapes: "" };
}

/**
 * @param {Table} table
 * @returns {import("./types.js").Legend}
 */
export function legendOf(table) {
  return table.symbols.map(({ name, shapes }) => [name, shapes]);
}

/** @param {number} number */
export function numeral(number) {
  const maya = number <= LARGEST_NUMERAL && sign(`numeral-${number}`);
  return make("span", { className: "numeral" }, maya, number > 0 && make("span", {}, `${number}`));
}

/**
 * @param {Table} table
 * @param {string | undefined} name
 */
export function numberOf(table, name) {
  return table.stacks.findIndex((stack) => stack.name === name) + 1;
}

/**
 * Our own outcomes are translated, and the user's are left as they are.
 * @param {string} outcome
 */
export function outcomeWord(outcome) {
  if (outcome === "halt") return say("the_end");
  return OUR_OUTCOMES.includes(outcome) ? say(`outcome_${outcome}`) : outcome;
}
