// The first row, set by clicking.

import { button, byId, fill, make } from "./dom.js";
import { askForInput, showOptions } from "./options.js";
import { current, edit, setOptions } from "./session.js";
import { namedSign, symbolNamed } from "./signs.js";
import { say } from "./words.js";

/** @typedef {import("./types.js").Table} Table */
/** @typedef {import("./types.js").Row} Row */

/**
 * @param {Table} table
 * @param {boolean} canChange
 */
export function showRow(table, canChange) {
  const { row } = table;
  const another = button(say("another_input"), askForInput, { className: "link" });
  if (!row) {
    fill(byId("row"));
    fill(byId("row-help"), `${say("row_too_long")} `, another);
    return;
  }
  /** @param {Row} changed */
  const set = (changed) => {
    // It shows at once, so that quick clicks build on each other.
    showRow({ ...table, row: changed }, true);
    if (current().options.input) {
      setOptions({ input: "" });
      showOptions(current().options);
    }
    edit("row", changed);
  };
  const cells = row.cells.map((_, at) => cell(table, row, at, canChange ? set : null));
  const ends = canChange ? [true, false].map((isLeft) => end(table, row, isLeft, set)) : [];
  fill(byId("row"), ends[0], ...cells, ends[1]);
  fill(byId("row-help"), canChange ? say("row_help") : another);
}

/**
 * @param {Table} table
 * @param {Row} row
 * @param {number} at
 * @param {((row: Row) => void) | null} set
 */
function cell(table, { cells, head }, at, set) {
  const names = table.symbols.map((symbol) => symbol.name);
  const next = names[(names.indexOf(cells[at]) + 1) % names.length];
  const turn = () => set?.({ cells: cells.map((each, n) => (n === at ? next : each)), head });
  const ariaLabel = say("row_shape", {
    number: at + 1,
    shape: symbolNamed(table, cells[at]).shown,
  });
  const shape = button("", turn, { id: `cell-${at}`, disabled: !set, ariaLabel });
  const ring = make("input", {
    type: "radio",
    name: "ring",
    id: `ring-${at}`,
    checked: at === head,
    ariaLabel: say("ring_here", { number: at + 1 }),
    onchange: () => set?.({ cells, head: at }),
  });
  return make(
    "div",
    { className: at === head ? "cell ring" : "cell" },
    fill(shape, ...namedSign(table, cells[at])),
    set && make("label", {}, ring),
  );
}

/**
 * The buttons that lengthen and shorten the row at one end.
 * @param {Table} table
 * @param {Row} row
 * @param {boolean} isLeft
 * @param {(row: Row) => void} set
 */
function end(table, { cells, head }, isLeft, set) {
  const [blank, side] = [table.symbols[0].name, isLeft ? "left" : "right"];
  const longer = isLeft
    ? { cells: [blank, ...cells], head: head + 1 }
    : { cells: [...cells, blank], head };
  const shorter = isLeft
    ? { cells: cells.slice(1), head: Math.max(0, head - 1) }
    : { cells: cells.slice(0, -1), head: Math.min(head, cells.length - 2) };
  /** @param {string} name */
  const labelled = (name) => {
    const label = say(`${name}_${side}`);
    return { id: `${name}-${side}`, ariaLabel: label, title: label };
  };
  return make(
    "div",
    { className: "end" },
    button("+", () => set(longer), labelled("longer")),
    button("−", () => set(shorter), { ...labelled("shorter"), disabled: cells.length < 2 }),
  );
}
