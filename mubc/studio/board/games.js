// The screen for starting a game, opening a log, and going back to a kept game.

import { button, byId, fill, make, onSubmit, page } from "../web/dom.js";
import { chooseFile, toBase64 } from "../web/files.js";
import { dismiss, offer } from "../web/notices.js";
import { ask } from "../web/python.js";
import { recall, remember } from "../web/storage.js";
import { language, say } from "../web/words.js";
import { inTurn, isStored, on, saveLog, stored, takeUp, view } from "./game.js";
import { begun, discard, keep, keptGames } from "./shelf.js";

/** @typedef {{name: string, content: string}} Encoded */

const names = byId("names", HTMLTextAreaElement);

/** @type {Record<string, import("./types.js").Board>} The next game's board, by language. */
export let floors = Reflect.get(page, "builtIn");
/** @type {Encoded | null} */
let boardFile = null;
/** @type {{games: import("./shelf.js").Kept[], notice: Element | null}} */
let removed = { games: [], notice: null };

export function showGames() {
  const { name } = boardFile ?? {};
  fill(byId("board-name"), name ? say("own_board", { name }) : say("built_in"));
  fill(byId("choose-board"), say(name ? "use_built_in" : "choose_board"));
  byId("save").hidden = !view;
  const games = keptGames();
  byId("kept-heading").hidden = !games.length;
  fill(byId("kept"), ...games.map((game) => rowOf(game, nameAmong(games, game))));
}

/** @param {import("./shelf.js").Kept} game */
export function resume(game) {
  const failure = say("not_opened", { name: game.title });
  return inTurn(failure, () => takeUp("show", { log: game.log }, game));
}

/** Whether the game in hand may be put away: it is stored, or its user lets it go. */
const mayLeave = () => isStored() || confirm(say("lose_game"));

/**
 * Games with the same title are numbered in the order in which they began.
 * @param {import("./shelf.js").Kept[]} games
 * @param {import("./shelf.js").Kept} game
 */
function nameAmong(games, { id, title }) {
  const ids = games.filter((each) => each.title === title).map((each) => each.id);
  return ids.length > 1 ? `${title} (${ids.sort().indexOf(id) + 1})` : title;
}

/**
 * @param {import("./shelf.js").Kept} game
 * @param {string} name
 */
function rowOf(game, name) {
  const { id, turns, winner, changed } = game;
  const times = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const time = times.formatRange(begun(game), changed);
  const result = winner && make("span", {}, say("won", { name: winner }));
  const about = make("small", {}, say("kept_about", { turns, time }));
  const onclick = () => mayLeave() && resume(keptGames().find((each) => each.id === id) ?? game);
  const isInHand = id === stored?.id;
  const properties = { onclick, ariaCurrent: `${isInHand}` };
  const open = make("button", properties, make("b", {}, name), result, about);
  const ariaLabel = say("remove", { name });
  const remover = button("×", () => remove(id), { className: "quiet", ariaLabel });
  return make("li", {}, open, !isInHand && remover);
}

/**
 * Undo brings back every game that was removed while its notice was up.
 * @param {string} id
 */
function remove(id) {
  const game = keptGames().find((each) => each.id === id);
  if (game) {
    discard(game);
    const games = [...(removed.notice?.isConnected ? removed.games : []), game];
    offer(say("removed", { name: games.map((each) => each.title).join("; ") }), say("undo"), () => {
      games.forEach(keep);
      dismiss();
      showGames();
    });
    removed = { games, notice: byId("notice").firstElementChild };
  }
  showGames();
}

/**
 * mubc decodes it, and refuses what is too large.
 * @param {File} file
 */
async function encoded(file) {
  return { name: file.name, content: await toBase64(file.slice(0, page.largestFile + 1)) };
}

/** @param {Encoded | null} board */
async function useBoard(board) {
  floors = board ? await ask("live_board.floor", { board }) : Reflect.get(page, "builtIn");
  boardFile = board;
  remember("localStorage", "glyph-board", board);
  dismiss();
  on.changed();
}

/** @param {File} file */
function openBoard(file) {
  inTurn(say("not_opened", { name: file.name }), async () => useBoard(await encoded(file)));
}

export function restoreNewGame() {
  names.value = recall("localStorage", "glyph-names") ?? "";
  const board = recall("localStorage", "glyph-board");
  if (board) inTurn(say("not_opened", { name: board.name }), () => useBoard(board));
}

/** @param {File} file */
function openLog(file) {
  const failure = say("not_opened", { name: file.name });
  if (mayLeave()) inTurn(failure, async () => takeUp("open_file", await encoded(file)));
}

onSubmit(byId("new-game", HTMLFormElement), (values) => {
  if (mayLeave()) inTurn(say("not_begun"), () => takeUp("start", { ...values, board: boardFile }));
});
names.oninput = () => remember("localStorage", "glyph-names", names.value);
byId("choose-board").onclick = () => (boardFile ? useBoard(null) : chooseFile(openBoard));
byId("open").onclick = () => chooseFile(openLog);
byId("save").onclick = saveLog;
addEventListener("storage", showGames);
