// A row of shapes, set by clicking.

import { button, fill, make } from "./dom.js";
import { namedSign, symbolNamed } from "./signs.js";
import { say } from "./words.js";

/** @typedef {import("./types.js").TapeSymbol} TapeSymbol */
/** @typedef {import("./types.js").Row} Row */

/**
 * @param {string} id What the ids of its controls start with.
 * @param {TapeSymbol[]} symbols
 * @param {Row} row It has no ring if its head is -1.
 * @param {((row: Row) => void) | null} set Null if the row is only for reading.
 */
export function rowControls(id, symbols, { cells, head }, set) {
  const names = symbols.map((symbol) => symbol.name);

  /**
   * @param {string} name
   * @param {number} at
   */
  function cell(name, at) {
    const next = names[(names.indexOf(name) + 1) % names.length];
    const turn = () => set?.({ cells: cells.map((each, n) => (n === at ? next : each)), head });
    const ariaLabel = say("row_shape", { number: at + 1, shape: symbolNamed(symbols, name).shown });
    const shape = button("", turn, { id: `${id}-cell-${at}`, disabled: !set, ariaLabel });
    const ring = make("input", {
      type: "radio",
      name: "ring",
      id: `${id}-ring-${at}`,
      checked: at === head,
      ariaLabel: say("ring_here", { number: at + 1 }),
      onchange: () => set?.({ cells, head: at }),
    });
    return make(
      "div",
      { className: at === head ? "cell ring" : "cell" },
      fill(shape, ...namedSign(symbols, name)),
      set && head >= 0 && make("label", {}, ring),
    );
  }

  /**
   * @param {string} side
   * @param {Row} longer
   * @param {Row} shorter
   */
  function end(side, longer, shorter) {
    /** @param {string} name */
    const labelled = (name) => {
      const label = say(`${name}_${side}`);
      return { id: `${id}-${name}-${side}`, ariaLabel: label, title: label };
    };
    return make(
      "div",
      { className: "end" },
      button("+", () => set?.(longer), labelled("longer")),
      button("−", () => set?.(shorter), { ...labelled("shorter"), disabled: cells.length < 2 }),
    );
  }

  const left = end(
    "left",
    { cells: [names[0], ...cells], head: head + 1 },
    { cells: cells.slice(1), head: Math.max(0, head - 1) },
  );
  const right = end(
    "right",
    { cells: [...cells, names[0]], head },
    { cells: cells.slice(0, -1), head: Math.min(head, cells.length - 2) },
  );
  return set ? [left, ...cells.map(cell), right] : cells.map(cell);
}
