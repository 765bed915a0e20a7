// The games that this browser keeps. Each has a key of its own, and none is ever written over
// by a tab that has not seen it.

import { askToPersist, localKeys, recall, remember } from "../web/storage.js";

const GAME = "glyph-game/";
const FORMAT = 1;

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} log
 * @property {string} title
 * @property {number} turns
 * @property {string | null} [winner]
 * @property {number} changed In milliseconds since 1970.
 * @property {string} [given] The log that the page was made with, if the game began as that.
 */

/**
 * @param {string} id
 * @returns {Kept | null}
 */
function kept(id) {
  const stored = recall("localStorage", GAME + id) ?? {};
  const { format, log, title, turns, winner, changed, given } = stored;
  if (format !== FORMAT || typeof log !== "string") return null;
  return { id, log, title: `${title}`, turns, winner, changed: Number(changed) || 0, given };
}

/** The latest comes first. */
export function keptGames() {
  const games = localKeys(GAME).flatMap((id) => kept(id) ?? []);
  return games.sort((one, other) => other.changed - one.changed);
}

/**
 * This tab's game, or else the latest. A page that was made with a log goes on from that log.
 * @param {string | undefined} given
 */
export function gameToResume(given) {
  const tab = recall("sessionStorage", "glyph-tab");
  const own = tab && tab.given === given && kept(tab.id);
  return own || keptGames().find((game) => !given || game.given === given);
}

/**
 * @param {Kept} game
 * @param {string | undefined} given
 */
export function markAsThisTabs({ id }, given) {
  remember("sessionStorage", "glyph-tab", { id, given });
}

export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

/**
 * When the game was first stored, which its id begins with.
 * @param {Kept} game
 */
export const begun = ({ id, changed }) => Math.min(parseInt(id, 36) || changed, changed);

/** @param {Kept} game As it was when this tab last stored it. */
export function hasChangedElsewhere({ id, log }) {
  return (kept(id)?.log ?? log) !== log;
}

/**
 * Whether the browser stored it.
 * @param {Kept} game
 */
export function keep({ id, ...game }) {
  askToPersist();
  return remember("localStorage", GAME + id, { format: FORMAT, ...game });
}

/** @param {Kept} game */
export function discard({ id }) {
  remember("localStorage", GAME + id, null);
}
