// A machine with its options, and the history of both.

import { optionsFrom } from "./options.js";
import { areAlike, entry, newId, shelve } from "./shelf.js";

/** @typedef {import("./types.js").Work} Work */

const MAX_HISTORY = 500;
const TYPING_RUN_MS = 700;

export class MachineDocument {
  /** @type {Work[]} */
  past = [];
  /** @type {Work[]} */
  future = [];
  #typing = { field: "", time: 0 };

  /**
   * @param {import("./types.js").Start} start
   * @param {boolean} isOwn False of an example that is not changed yet, which is not shelved.
   */
  constructor({ id, title, name, text, options, reading, legend }, isOwn) {
    this.id = id ?? newId();
    this.title = title ?? reading?.name ?? name;
    this.isOwn = isOwn;
    /** @type {Work} */
    this.work = { name, text: text.replace(/\r\n?/g, "\n"), options: optionsFrom(options) };
    // What was last shown of it, which shows again before Python answers.
    this.reading = reading;
    this.legend = legend ?? [];
  }

  /**
   * @param {Partial<Work>} changes
   * @param {string} field Where they were typed, if they were. A run of typing is undone as one.
   */
  change(changes, field = "") {
    const work = { ...this.work, ...changes };
    if (areAlike(work, this.work)) return;
    const [last, time] = [this.#typing, performance.now()];
    const isRun = field && field === last.field && time - last.time < TYPING_RUN_MS;
    if (!isRun) this.past = [...this.past, this.work].slice(-MAX_HISTORY);
    this.future = [];
    this.#typing = { field, time };
    this.store(work);
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /** Puts it on the shelf, unless another tab has taken it further. Only a change makes a copy. */
  keep() {
    const stored = entry(this.id);
    if (!stored || areAlike(stored, this.work)) this.store();
  }

  /** Puts it on the shelf, as `work`. */
  store(work = this.work) {
    this.id = shelve({ ...work, id: this.id, title: this.title, time: Date.now() }, this.work);
    this.work = work;
    this.isOwn = true;
  }

  /**
   * @param {Work[]} from
   * @param {Work[]} to
   */
  #step(from, to) {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.#typing.field = "";
    this.store(work);
  }
}
