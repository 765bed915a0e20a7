// The game in hand. Every change is the referee's answer, and is stored before it is shown.

import { byId, make, page } from "../web/dom.js";
import { download } from "../web/files.js";
import { dismiss, failureBox, notify, warningBox } from "../web/notices.js";
import { ask, isStarting } from "../web/python.js";
import { say } from "../web/words.js";
import { hasChangedElsewhere, keep, markAsThisTabs, newId } from "./shelf.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./shelf.js").Kept} Kept */

/** @type {View | null} */
export let view = null;
/** @type {Kept | null} The game in hand, as this tab last stored it. */
export let stored = null;

export const on = { opened() {}, changed() {} };

let jobs = 0;
let lastJob = Promise.resolve();

/** Whatever is tapped meanwhile was chosen on an outdated board, and is dropped. */
export const isBusy = () => jobs > 0;
export const isStored = () => view?.log === stored?.log;

/**
 * Jobs take turns, so that each starts from the log that the one before left.
 * @param {string} failure The heading for a refusal.
 * @param {() => Promise<void>} job
 */
export function inTurn(failure, job) {
  showBusy(++jobs);
  lastJob = lastJob
    .then(job)
    .catch((error) => {
      notify(failureBox(failure, error));
      byId("notice").scrollIntoView({ block: "nearest" });
    })
    .finally(() => showBusy(--jobs));
  return lastJob;
}

/** @param {number} count */
function showBusy(count) {
  document.body.ariaBusy = `${count > 0}`;
  const isWaiting = count > 0 && isStarting();
  byId("starting").hidden = !isWaiting;
  byId("start", HTMLButtonElement).disabled = isWaiting;
}

/**
 * Takes up another game, unless the referee refuses it.
 * @param {string} job
 * @param {object} values
 * @param {Partial<Kept>} known
 */
export async function takeUp(job, values, known = {}) {
  /** @type {View} */
  const opened = await ask(`live_board.${job}`, values);
  const { log, title, turns, winner } = opened;
  const game = { id: newId(), log, title, turns, winner, changed: Date.now(), ...known };
  view = opened;
  stored = known.id || keep(game) ? game : null;
  markAsThisTabs(game, page.given?.text);
  dismiss();
  on.opened();
  if (opened.warnings.length) notify(...opened.warnings.map((each) => warningBox(each, null)));
}

/**
 * @param {string} job
 * @param {object} values
 */
function change(job, values = {}) {
  return inTurn(say("not_done"), async () => {
    const before = view?.log;
    /** @type {View} */
    const after = await ask(`live_board.${job}`, { log: before, ...values });
    view = after;
    dismiss();
    if (after.log !== before) store(after);
    on.changed();
  });
}

/** @param {View} changed */
function store({ log, title, turns, winner }) {
  const isCopy = stored && hasChangedElsewhere(stored);
  const id = stored && !isCopy ? stored.id : newId();
  const game = { id, log, title, turns, winner, changed: Date.now(), given: stored?.given };
  if (!keep(game)) return;
  stored = game;
  markAsThisTabs(game, page.given?.text);
  if (isCopy) notify(make("span", {}, say("copied")));
}

/** @param {import("./types.js").Move} move */
export function play({ kind, fields }) {
  if (!isBusy()) change("play", { kind, fields });
}

export const undo = () => isBusy() || change("undo");
export const reword = () => lastJob.then(() => view && change("show"));

export function saveLog() {
  if (view) download("glyphmachine.log", new Blob([view.log]));
}
