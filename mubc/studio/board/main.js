// The page as a whole: its three screens, and what it opens on.

import { byId, fill, make, page } from "../web/dom.js";
import { dismiss } from "../web/notices.js";
import { language, languageName, languages, say, setLanguage } from "../web/words.js";
import { drawBoard, faceOf } from "./drawing.js";
import { inTurn, isStored, on, reword, takeUp, view } from "./game.js";
import { floors, restoreNewGame, resume, showGames } from "./games.js";
import { showMoves } from "./moves.js";
import { showGame } from "./playing.js";
import { gameToResume } from "./shelf.js";
import { dropSecondTap } from "./taps.js";

/** @type {Record<string, () => void>} */
const SCREENS = { game: showGame, games: showGames, rules: showRules };

let screen = "games";
/** How to play shows the board of the screen that led to it. */
let previousScreen = screen;
/** @type {string | null} The name of the game that the page opens on, until it is in hand. */
let resuming = null;

const nextLanguage = () => languages[(languages.indexOf(language) + 1) % languages.length];

function showRules() {
  for (const article of byId("rules").querySelectorAll("article")) {
    article.hidden = article.lang !== language;
  }
  const board = view && previousScreen === "game" ? view.board : floors[language];
  fill(byId("floor-note"), board.note);
  drawBoard(byId("floor"), board, (glyph) => make("div", {}, faceOf(glyph)));
}

function show() {
  if (screen === "game" && !view && resuming === null) screen = "games";
  const isWaiting = screen === "game" && !view;
  document.body.dataset.screen = screen;
  for (const name of Object.keys(SCREENS)) {
    byId(name).hidden = name !== screen || isWaiting;
    byId(`to-${name}`).ariaCurrent = `${name === screen}`;
  }
  byId("to-game").hidden = !view && resuming === null;
  fill(byId("resuming"), say("resuming", { name: resuming ?? "" })).hidden = !isWaiting;
  // Beside the board, a notice neither covers it nor moves it.
  const underNotice = byId(screen === "game" && view ? "not-stored" : "resuming");
  if (byId("notice").nextElementSibling !== underNotice) underNotice.before(byId("notice"));
  byId("language").lang = nextLanguage();
  fill(byId("language"), languageName(nextLanguage()));
  SCREENS[screen]();
}

/** @param {string} name */
function go(name) {
  if (name !== screen) history.pushState([screen, name], "");
  arrive();
}

/** Shows the screen of the browser's current entry, so that Back and Forward lead through them. */
function arrive() {
  [previousScreen, screen] = history.state ?? ["games", "games"];
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  dismiss();
  show();
  scrollTo(0, 0);
}

/** The page opens on this tab's game, or on the log that it was made with, if it has either. */
async function openPage() {
  const { name = "", text: given } = page.given ?? {};
  const last = gameToResume(given);
  resuming = last?.title ?? (given ? name : null);
  history.replaceState(["games", resuming === null ? "games" : "game"], "");
  arrive();
  if (last) await resume(last);
  else if (given) {
    await inTurn(say("not_opened", { name }), () => takeUp("show", { log: given }, { given }));
  }
  resuming = null;
  show();
}

/**
 * A held Enter presses a button once, and none that comes into its place.
 * @param {KeyboardEvent} event
 */
function dropHeldEnter(event) {
  if (event.key === "Enter" && event.repeat && event.target !== byId("names")) {
    event.preventDefault();
  }
}

// Whoever has gone to another screen while the game was being resumed stays there.
on.opened = () => resuming === null && go("game");
on.changed = show;
for (const name of Object.keys(SCREENS)) byId(`to-${name}`).onclick = () => go(name);
byId("language").onclick = () => {
  setLanguage(nextLanguage());
  show();
  reword();
};
byId("to-moves").onclick = showMoves;
byId("print").onclick = () => print();
byId("to-credits").onclick = () => byId("credits-dialog", HTMLDialogElement).showModal();
for (const closer of document.querySelectorAll("[data-closes]")) {
  closer.addEventListener("click", () => closer.closest("dialog")?.close());
}
addEventListener("click", dropSecondTap, { capture: true });
addEventListener("keydown", dropHeldEnter);
addEventListener("popstate", arrive);
addEventListener("beforeunload", (event) => isStored() || event.preventDefault());

setLanguage(language);
restoreNewGame();
openPage();
