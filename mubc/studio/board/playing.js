// The screen on which the game is played.

import { button, byId, fill, make } from "../web/dom.js";
import { offerBox } from "../web/notices.js";
import { say } from "../web/words.js";
import { drawBoard, liveFaceOf, tagOf, update } from "./drawing.js";
import { fitGame } from "./fitting.js";
import { isStored, play, saveLog, undo, view } from "./game.js";

/** With more players than this, a wide screen has its lists in two columns. */
const MOST_IN_ONE_COLUMN = 12;

/** @param {string} text */
const item = (text) => make("li", {}, text);

/** @param {string} glyph */
function tapGlyph(glyph) {
  if (view?.tap) play({ ...view.tap, fields: { ...view.tap.fields, glyph } });
}

/** @param {import("./types.js").View["pending"][number]} moves */
const rowOf = (moves) => make("div", {}, ...moves.map((each) => button(each.label, () => play(each))));

export function showGame() {
  if (!view) return;
  const { board, focus, tap, miss, debts, votes, winner } = view;
  const players = new Map(view.players.map((each) => [each.name, each]));
  const inFocus = players.get(focus);
  byId("game").classList.toggle("crowd", players.size > MOST_IN_ONE_COLUMN);
  fill(byId("turn"), inFocus && tagOf(inFocus), make("span", {}, view.turn));
  drawBoard(byId("board"), board, (glyph) => {
    const { name, label } = glyph;
    const onclick = () => tapGlyph(name);
    const properties = { value: name, title: label, ariaLabel: label, disabled: !tap, onclick };
    return make("button", properties, liveFaceOf(glyph, players, focus));
  });
  Object.assign(byId("miss"), { disabled: !miss, onclick: () => miss && play(miss) });
  Object.assign(byId("save-won"), { hidden: !winner, onclick: saveLog });
  byId("miss").hidden = byId("to-moves").hidden = Boolean(winner);
  Object.assign(byId("undo"), { disabled: !view.canUndo, onclick: undo });

  const story = view.story.length ? view.story : [say("tap_home")];
  fill(byId("story"), ...story.map((line) => make("p", {}, line, " ")));
  fill(byId("pending"), ...view.pending.map(rowOf));
  fill(byId("not-stored"), !isStored() && offerBox("bad", ["not_stored"], "save", saveLog));
  update(byId("debts"), (debts.length ? debts : [say("no_debts")]).map(item));
  byId("debts-order").hidden = debts.length < 2;
  update(byId("standings"), view.players.map(standingOf));
  fill(byId("votes"), ...votes.map(item));
  byId("voted").hidden = !votes.length;
  fitGame();
}

/** @param {import("./types.js").Player} player */
function standingOf(player) {
  const { place, name, note, details, largest } = player;
  const who = [make("b", {}, name), " ", make("small", {}, note)];
  const line = details
    ? make("details", {}, make("summary", {}, ...who), make("small", {}, details))
    : make("span", { title: note }, ...who);
  const size = make("b", {}, `${largest}`);
  return make("li", {}, make("span", {}, `${place}.`), tagOf(player), line, size);
}
