// Reading the source's tape off the row. A tape is only ever read where it is true: while a symbol
// is half rewritten, the reading is an earlier step's, and says which.

import { STAR, STEPS_FOR_MARKS, WALL, ZERO, deck, symbolOf } from "./deck.js";
/** @import { Dance } from "./dance.js" */

/**
 * @typedef {object} Reading A cell keeps its number throughout a dance.
 * @property {number} step When the tape was like this.
 * @property {number} first
 * @property {number} last
 * @property {number} head
 * @property {(cell: number) => string} code
 */

/**
 * @typedef {object} Part Shapes that belong together. `from` and `to` index the dance's cells.
 * @property {number} from
 * @property {number} to
 * @property {"cell" | "tape" | "condition" | "quintuple" | null} holds
 * @property {number} [number] Of the cell or the quintuple.
 */

/** @typedef {OwnReader | RowReader} Reader */

// The cards end these dances wherever they are, perhaps within a symbol.
const ABORTING_OUTCOMES = ["mistake", "forever"];
const TRIM_EVERY = 1 << 16;

/** @param {number} place */
const cellAt = (place) => Math.floor(place / deck.width);

/** @param {(place: number) => number} shapeAt */
const codes = (shapeAt) => (/** @type {number} */ cell) =>
  Array.from({ length: deck.width }, (_, offset) => shapeAt(cell * deck.width + offset)).join("");

/** @param {Reading} reading @param {number} cell */
export const symbolAt = (reading, cell) => symbolOf.get(reading.code(cell)) ?? "?";

/** @param {Dance} dance A dance at its first step. @returns {Reader} */
export const readerOf = (dance) => (deck.layout ? new RowReader(dance) : new OwnReader(dance));

/** A deck of the machine's own, whose row is the tape. */
class OwnReader {
  /** @param {Dance} dance */
  constructor(dance) {
    this.dance = dance;
    this.initial = this.snapshot();
  }

  get outcome() {
    return this.dance.stack ? null : this.dance.lastCard.outcome;
  }

  read() {
    const now = this.snapshot();
    const onEntry = this.dance.lookBack(() => (this.isBetweenCells ? this.snapshot() : null));
    // Since it came into this cell, the ring has touched no other.
    const isUnchanged = onEntry && onEntry.code(onEntry.head) === now.code(onEntry.head);
    return isUnchanged ? now : (onEntry ?? this.initial);
  }

  /** @param {number} at @returns {Part} */
  partAt(at) {
    const cell = cellAt(at - this.dance.origin);
    const from = this.dance.origin + cell * deck.width;
    return { from, to: from + deck.width - 1, holds: "cell", number: cell };
  }

  get isBetweenCells() {
    const { step, stack, ring, lastCard } = this.dance;
    if (step === 0) return true;
    if (stack === 0) return !ABORTING_OUTCOMES.includes(this.outcome ?? "");
    const { from, to } = this.partAt(ring);
    return ring === (lastCard.move > 0 ? from : to);
  }

  /** @returns {Reading} */
  snapshot() {
    const { step, cells, origin, low, high, ring } = this.dance;
    const shapes = cells.slice(low, high + 1);
    const isOnMarks = deck.hasMarks && step < STEPS_FOR_MARKS;
    const input = origin + this.dance.start.ring + 1;
    if (isOnMarks) shapes.fill(ZERO, input - 2 - low, input - low);
    const [first, last, head] = [low, high, isOnMarks ? input : ring].map((at) => cellAt(at - origin));
    return { step, first, last, head, code: codes((at) => shapes[origin + at - low] ?? ZERO) };
  }
}

/**
 * @typedef {object} Visit The simulated head's stay on one bit.
 * @property {number} step
 * @property {number} distance From the first ▽, the one point of the tape that never moves.
 * @property {number} bit What it found there.
 * @property {boolean} isPastFold
 * @property {number} cell The source's head.
 * @property {boolean} isWhole False once that cell is changed, until the head reaches the next.
 */

/** A universal row. This follows its head bit by bit, like mubc/rows/minsky_timing.py. */
class RowReader {
  /** @param {Dance} dance */
  constructor(dance) {
    const { row } = dance.start;
    this.dance = dance;
    this.tapeLength = row.indexOf(`${WALL}`);
    this.conditionLength = row.indexOf(`${STAR}`, this.tapeLength) - this.tapeLength - 1;
    this.programLength = row.lastIndexOf(`${WALL}`) - this.tapeLength;
    const distance = this.tapeLength - row.indexOf(`${STAR}`);
    const cell = cellAt(this.placeOf(distance, false) ?? 0);
    /** @type {Visit[]} */
    this.visits = [{ step: 0, distance, bit: this.bit, isPastFold: false, cell, isWhole: true }];
    this.initial = this.snapshot();
    this.canFollow = deck.cards.some((card) => card.readable);
    if (this.canFollow) dance.afterStep = () => this.follow();
  }

  get wall() {
    return this.dance.origin + this.tapeLength;
  }

  /** The bit under the head, which is kept at the end of the condition. A mark is no part of it. */
  get bit() {
    return this.dance.cells[this.wall + this.conditionLength] % 2;
  }

  get outcome() {
    const { stack, cells, lastCard } = this.dance;
    if (stack) return null;
    if (!this.isIntact) return lastCard.outcome;
    const condition = cells.slice(this.wall + 1, this.wall + 1 + this.conditionLength);
    return deck.conditions[condition.map((shape) => shape % 2).join("")] ?? "stuck";
  }

  read() {
    const look = () => (this.isReadable ? this.snapshot() : null);
    return (this.canFollow ? this.dance.lookBack(look) : look()) ?? this.initial;
  }

  /** @param {number} at @returns {Part} */
  partAt(at) {
    const [offset, wall] = [at - this.wall, this.wall];
    const table = wall + 1 + this.conditionLength;
    if (offset === 0 || offset >= this.programLength) return { from: at, to: at, holds: null };
    if (at >= table) {
      const length = 2 * this.conditionLength + 2;
      const before = Math.floor((at - table) / length);
      const from = table + before * length;
      return { from, to: from + length - 1, holds: "quintuple", number: before + 1 };
    }
    if (offset > 0) return { from: wall + 1, to: table - 1, holds: "condition" };
    if (deck.layout === "folded") return { from: this.dance.low, to: wall - 1, holds: "tape" };
    const from = wall + cellAt(offset) * deck.width;
    const number = cellAt(this.placeOf(-offset, false) ?? 0);
    return { from, to: from + deck.width - 1, holds: "cell", number };
  }

  /**
   * Which bit of the source's tape lies at this distance. A folded tape has two tracks, and the
   * head only passes over the bits of the other one.
   * @param {number} distance
   * @param {boolean} isPastFold
   */
  placeOf(distance, isPastFold) {
    if (deck.layout !== "folded") return deck.layout === "plain" ? -distance : distance - 1;
    if (isPastFold) return distance % 3 === 2 ? (distance - 2) / 3 : null;
    return distance % 3 === 0 ? -distance / 3 : null;
  }

  /** @param {number} place */
  distanceOf(place) {
    if (deck.layout !== "folded") return deck.layout === "plain" ? -place : place + 1;
    return place < 0 ? -3 * place : 3 * place + 2;
  }

  get visit() {
    const { visits } = this;
    while (visits[visits.length - 1].step > this.dance.step) visits.pop();
    return visits[visits.length - 1];
  }

  follow() {
    const { step, stack, card, cells } = this.dance;
    if (stack === 0 || !deck.cards[card].readable) return;
    const before = this.visit;
    const left = this.wall - before.distance;
    if (cells[left] === STAR) return;
    const distance = before.distance + (cells[left - 1] === STAR ? 1 : -1);
    if (distance === 0 || cells[this.wall - distance] !== STAR) return;
    const isPastFold = before.isPastFold !== (deck.layout === "folded" && distance === 1);
    const place = this.placeOf(distance, isPastFold);
    const cell = place === null ? before.cell : cellAt(place);
    const isUntouched = before.isWhole && cells[left] % 2 === before.bit;
    const isWhole = cell !== before.cell || isUntouched;
    this.visits.push({ step, distance, bit: this.bit, isPastFold, cell, isWhole });
    if (this.visits.length % TRIM_EVERY === 0) this.forgetOldVisits();
  }

  /** Keep the first, for a restart, and those that the dance can step back to. */
  forgetOldVisits() {
    const next = this.visits.findIndex((visit) => visit.step > this.dance.earliest);
    this.visits.splice(1, next - 2);
  }

  /** Whether the tape still has its one head, which it loses by moving onto the ▽. */
  get isIntact() {
    const tape = this.dance.cells.subarray(this.dance.low, this.wall + 1);
    const marks = tape.filter((shape) => shape >= STAR);
    return marks.join() === [STAR, WALL].join();
  }

  get isReadable() {
    const { step, stack, card, cells } = this.dance;
    if (stack === 0) return this.isIntact && !ABORTING_OUTCOMES.includes(this.outcome ?? "");
    if (!deck.cards[card].readable) return step === 0;
    return this.visit.isWhole && cells[this.wall - this.visit.distance] === STAR;
  }

  /** @returns {Reading} */
  snapshot() {
    const { step, cells, low } = this.dance;
    const [shapes, underHead] = [cells.slice(low, this.wall), this.bit];
    const bitAt = (/** @type {number} */ place) => {
      const shape = shapes[shapes.length - this.distanceOf(place)] ?? ZERO;
      return shape === STAR ? underHead : shape % 2;
    };
    const threes = Math.ceil((shapes.length - 1) / 3);
    const ends = {
      plain: [-shapes.length, -1],
      mirrored: [0, shapes.length - 1],
      folded: [-threes, threes - 1],
    };
    const [first, last] = ends[deck.layout ?? "plain"].map(cellAt);
    return { step, first, last, head: this.visit.cell, code: codes(bitAt) };
  }
}
