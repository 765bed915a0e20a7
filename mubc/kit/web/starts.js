// From a typed input to the row that it starts on, as `--input` does it.

import { Dance } from "./dance.js";
import { STAR, WALL, ZERO, deck } from "./deck.js";
import { InputError, readTypedTape } from "./spelling.js";
/** @import { Form, Start, Tape } from "./deck.js" */

const STEPS_TRIED = 5_000_000;

const codeOf = new Map(deck.legend.map(({ symbol, code }) => [symbol, code]));
const blank = deck.legend[0].symbol;

/** The inputs that were typed and are not listed, oldest first. @type {Start[]} */
export const typedStarts = [];

export const allStarts = () => [...deck.starts, ...typedStarts];

/**
 * The start for this input, which joins `typedStarts` if it is new.
 * Throws an InputError unless the deck is good for it.
 * @param {string} text
 * @returns {Start}
 */
export function typedStart(text) {
  if (!deck.takesAnyTape && !deck.form) return listedStart(text);
  const fault = formFault(text);
  if (fault) throw fault;
  const tape = tapeOf(text);
  const shapes = (tape.cells.length ? tape.cells : [blank])
    .map((cell) => codeOf.get(cell))
    .join("");
  const goesByRule = deck.placesRingByRule && !deck.form && !text.includes("[");
  const head = goesByRule ? ringByTheRules(shapes) : tape.head * deck.width;
  const ownRow = deck.hasMarks ? withMarks(shapes, head, text) : shapes;
  const row = deck.layout ? universalRow(shapes, head) : ownRow;
  const ring = deck.layout || deck.hasMarks ? ringByTheRules(row) : head;
  const known = allStarts().find((start) => start.row === row && start.ring === ring);
  if (known) return known;
  const name = text.trim() || deck.words.empty_input;
  const start = { name, typed: text, row, ring, maxSteps: deck.maxSteps };
  const counted = withStepCount({ ...start, tapes: null, steps: null, endless: false });
  typedStarts.push(counted);
  return counted;
}

/** @param {string} text */
const tapeOf = (text) => readTypedTape(text, [...codeOf.keys()], { _: blank, ...deck.standIns });

/** Whether the deck is good for this input without listing it. @param {string} text */
export const takesUnlisted = (text) => (deck.form ? !formFault(text) : deck.takesAnyTape);

/** Why a deck for a pattern is not good for this input, if it is not. @param {string} text */
function formFault(text) {
  try {
    return deck.form && mismatch(text, deck.form);
  } catch (error) {
    // The deck knows only the symbols that it needs, and its machine may have this one.
    if (!(error instanceof InputError && error.message === "unknown_symbol")) throw error;
    return new InputError("foreign_symbol", error.piece);
  }
}

/** Null where `InputForm.allows` in mubc/text/input_pattern.py does. @param {string} text @param {Form} form */
function mismatch(text, { arrows, finals }) {
  const tape = tapeOf(text);
  const { cells, head } = trimmed(tape);
  if (head > 0) return new InputError("misplaced_head", text);
  const symbols = [...codeOf.keys()];
  /** @type {number | null} */
  let state = 0;
  for (const [at, cell] of [...Array(-head).fill(blank), ...cells].entries()) {
    const column = symbols.indexOf(cell);
    state = arrows[state][column];
    if (state !== null) continue;
    const isEverTaken = Object.values(arrows).some((own) => own[column] !== null);
    const phrase = isEverTaken ? "misplaced_symbol" : "foreign_symbol";
    return new InputError(phrase, deck.legend[column].shown, tape.head + at + 1);
  }
  // The pattern may end in blanks, which nobody needs to type.
  const seen = new Set();
  for (; state !== null && !seen.has(state); state = arrows[state][0]) {
    if (finals.includes(state)) return null;
    seen.add(state);
  }
  return new InputError("ends_too_soon", text.trim() || deck.words.empty_input);
}

/** Bars part several tapes, and those left out at the end are empty. @param {string} text */
function listedStart(text) {
  const parts = deck.lanes.length ? text.split(codeOf.has("|") ? " | " : "|") : [text];
  while (parts.length < deck.lanes.length) parts.push("");
  const typedTapes = JSON.stringify(parts.map((part) => trimmed(tapeOf(part))));
  const listed = deck.starts.find((start) => JSON.stringify(start.tapes) === typedTapes);
  if (!listed) throw new InputError("not_listed", text);
  return listed;
}

/** @param {Tape} tape @returns {Tape} */
function trimmed({ cells, head }) {
  const written = cells.flatMap((cell, at) => (cell === blank ? [] : [at]));
  if (!written.length) return { cells: [], head: 0 };
  return {
    cells: cells.slice(written[0], written[written.length - 1] + 1),
    head: head - written[0],
  };
}

/** The first * to the right of the leftmost ▽. @param {string} row */
function ringByTheRules(row) {
  const wall = row.indexOf(`${WALL}`);
  return wall < 0 ? 0 : Math.max(0, row.indexOf(`${STAR}`, wall));
}

/** ▽ * lie in place of two blanks. @param {string} shapes @param {number} head @param {string} text */
function withMarks(shapes, head, text) {
  const before = `${shapes.slice(0, Math.max(0, head - 2))}${WALL}${STAR}`;
  const coversInput = +shapes.slice(0, head).slice(-2) !== ZERO;
  if (coversInput || ringByTheRules(before) !== before.length - 1)
    throw new InputError("no_room_for_marks", text);
  return before + shapes.slice(head);
}

/** The deck's own program, on another tape. @param {string} bits @param {number} head */
function universalRow(bits, head) {
  if (deck.layout === "folded") [bits, head] = [`${bits.replace(/./g, "0$&0")}1`, 3 * head + 1];
  if (deck.layout === "mirrored")
    [bits, head] = [[...bits].reverse().join(""), bits.length - 1 - head];
  const { row } = deck.starts[0];
  const wall = row.indexOf(`${WALL}`);
  const table = row.indexOf(`${STAR}`, wall);
  const tape = bits.slice(0, head) + STAR + bits.slice(head + 1);
  return tape + row.slice(wall, table - 1) + bits[head] + row.slice(table);
}

/** @param {Start} start */
function withStepCount(start) {
  const trial = new Dance(start);
  trial.approach(Infinity, STEPS_TRIED);
  return { ...start, steps: trial.stack === 0 ? trial.step : start.maxSteps };
}
