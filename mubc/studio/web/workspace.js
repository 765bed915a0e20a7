// This tab's documents, one of which is in hand. Whatever changes a document goes through here.

import { MachineDocument } from "./document.js";
import { page } from "./dom.js";
import { dismiss, failureBox, notify, offer, problemText } from "./notices.js";
import { optionsFrom } from "./options.js";
import { preview } from "./previews.js";
import { ask } from "./python.js";
import { roomText } from "./room.js";
import { areAlike, discard, entry, shelved } from "./shelf.js";
import { recall, remember } from "./storage.js";
import { say } from "./words.js";

/**
 * @typedef {object} Action A change to a document, which waits for its turn.
 * @property {MachineDocument} target
 * @property {string} job "undo", "redo", or a function of bridge/table_edits.py.
 * @property {object} values
 */

/** @type {Set<MachineDocument>} */
const documents = new Set();
/** @type {MachineDocument} */
export let inHand;
let turns = Promise.resolve();
/** @type {Action[]} */
const waiting = [];
/** @type {{box: Element, work: import("./types.js").Work} | undefined} */
let refusal;

/** Callbacks about the document in hand, which main.js sets. */
export const on = {
  opened() {},
  /** @type {(isTyped: boolean) => void} */
  changed() {},
};

export const hasWork = () => documents.size > 0;
export const current = () => inHand.work;
export const currentTitle = () => inHand?.title ?? "";
export const editsDone = () => turns;
export const isEditing = () => waiting.length > 0;
export const canUndo = () => inHand?.past.length > 0 || waiting.some(({ target }) => target === inHand);
export const canRedo = () => inHand?.future.length > 0;
export const undo = () => inTurn({ target: inHand, job: "undo", values: {} });
export const redo = () => inTurn({ target: inHand, job: "redo", values: {} });

/** The work as the bridge's jobs take it. */
export function settings() {
  const { name, text, options } = current();
  return { name, text, ...options, pace: Number(options.pace) || null, room: roomText() };
}

/** @param {import("./types.js").Start} start */
export function open(start) {
  // An example's file opens as its tile does.
  const options = start.options ?? page.gallery.find(({ text }) => text === start.text)?.options;
  const [last, made] = [inHand, new MachineDocument({ ...start, options }, !start.reading)];
  // A file that is on the shelf already is not put there twice.
  if (made.isOwn && !start.id) {
    made.id = shelved().find((each) => areAlike(each, made.work))?.id ?? made.id;
  }
  const known = [...documents].find(({ id, work }) => id === made.id && areAlike(work, made.work));
  dismiss();
  if (start.warnings?.length) {
    notify(...start.warnings.map(problemText));
  } else if (last?.isOwn && last !== known && document.body.dataset.screen === "bench") {
    const back = () => open({ ...last.work, id: last.id, title: last.title });
    offer(say("opened", { name: made.title }), say("resume", { name: last.title }), back);
  }
  take(known ?? made, made.isOwn);
  on.opened();
}

/** Takes up what this tab had in hand before a reload, and the clicks that were still waiting. */
export function resume() {
  const { work, title, isOwn } = recall("sessionStorage", "held") ?? {};
  if (typeof work?.text === "string") take(new MachineDocument({ ...work, title }, isOwn), isOwn);
  for (const { id, job, values } of recall("sessionStorage", "waiting") ?? []) {
    const kept = entry(id);
    const known = [...documents].find((each) => each.id === id);
    const target = known ?? (kept && new MachineDocument(kept, true));
    if (!target) continue;
    documents.add(target);
    inTurn({ target, job, values });
  }
}

/**
 * Takes a document off the shelf. If it is in hand, it stays off until it is changed.
 * @param {string} id
 */
export function unshelve(id) {
  discard(id);
  if (inHand?.id === id) take(inHand, false);
}

/** @param {string} title */
export function setTitle(title) {
  inHand.title = title;
  take(inHand, inHand.isOwn);
}

/**
 * @param {string} text
 * @param {boolean} isTyped
 */
export function setText(text, isTyped) {
  if (text === current().text) return;
  inHand.change({ text }, isTyped ? "text" : "");
  announce(inHand, isTyped);
}

/** @param {Partial<import("./types.js").Options>} options */
export function setOptions(options, isTyped = false) {
  inHand.change(withOptions(inHand, options), isTyped ? Object.keys(options).join() : "");
  announce(inHand, isTyped);
}

/**
 * Has mubc change the document, which it does even if another is opened meanwhile.
 * @param {string} job A function of bridge/table_edits.py.
 * @param {object} values
 * @param {(box: Element) => void} showRefusal
 */
export function edit(job, values = {}, showRefusal = notifyUntilChange) {
  inHand.reading &&= preview(inHand.reading, job, values);
  inHand.keep();
  inTurn({ target: inHand, job, values }, showRefusal);
  announce(inHand);
}

/**
 * @param {Action} action
 * @returns {Promise<void>}
 */
async function apply({ target, job, values }) {
  if (job === "undo" || job === "redo") return target[job]();
  const before = target.work;
  const work = await editable(before);
  // Where inputs are listed, the row that shows is the first of them.
  const input = job === "row" && work.options.input;
  const answer = await (input
    ? ask("documents.with_first_input", { text: work.text, input, row: values })
    : ask(`table_edits.${job}`, { text: work.text, ...values }));
  if (target.work !== before) return apply({ target, job, values });
  const options = input ? optionsFrom({ ...work.options, input: answer.input }) : work.options;
  target.change({ ...work, text: input ? answer.text : answer, options });
}

/**
 * A row gives way to its machine, with the options that compile it to a row again.
 * @param {import("./types.js").Work} work
 * @returns {Promise<import("./types.js").Work>}
 */
async function editable(work) {
  const machine = await ask("table_edits.row_as_machine", { name: work.name, text: work.text });
  if (!machine) return work;
  const { name, text, rung, stateBits } = machine;
  const isDancedAsWritten = !work.options.rung && work.options.state_bits === null;
  const asRow = isDancedAsWritten ? { rung, state_bits: stateBits } : {};
  return { name, text, options: { ...work.options, ...asRow } };
}

/**
 * Actions take turns, so that each starts from what the last one gave.
 * @param {Action} action
 * @param {(box: Element) => void} showRefusal
 */
function inTurn(action, showRefusal = notifyUntilChange) {
  const { target } = action;
  waiting.push(action);
  rememberWaiting();
  turns = turns.then(async () => {
    try {
      await apply(action);
    } catch (error) {
      const show = target === inHand ? showRefusal : notifyUntilChange;
      show(failureBox(say("not_changed"), error));
    }
    waiting.shift();
    rememberWaiting();
    announce(target);
  });
}

/** @param {() => Promise<void>} action A change that later work must see. It may not fail. */
export function beforeOtherWork(action) {
  turns = turns.then(action);
}

/** @param {Element} box */
export function notifyUntilChange(box) {
  notify(box);
  refusal = { box, work: current() };
}

/**
 * @param {MachineDocument} target
 * @param {Partial<import("./types.js").Options>} options
 */
function withOptions(target, options) {
  return { options: optionsFrom({ ...target.work.options, ...options }) };
}

/**
 * @param {MachineDocument} next
 * @param {boolean} isOwn
 */
function take(next, isOwn) {
  documents.add((inHand = next));
  if (isOwn) next.keep();
  else next.isOwn = false;
  rememberInHand();
}

/** @param {MachineDocument} changed */
function announce(changed, isTyped = false) {
  if (changed !== inHand) return;
  if (refusal?.box.isConnected && refusal.work !== current()) dismiss();
  rememberInHand();
  on.changed(isTyped);
}

function rememberInHand() {
  const { id, work, title, isOwn } = inHand;
  remember("sessionStorage", "held", { work: { id, ...work }, title, isOwn });
}

function rememberWaiting() {
  const actions = waiting.map(({ target, job, values }) => ({ id: target.id, job, values }));
  remember("sessionStorage", "waiting", actions.length ? actions : null);
}
