// The page as a whole: its two screens, its header, and what it opens on.

import { submitEdit } from "./dialogs.js";
import { byId, fill, onSubmit, page } from "./dom.js";
import { resetEditor, showText } from "./editor.js";
import { isLink } from "./links.js";
import { currentReading, pause, refresh, reset } from "./live.js";
import { dismiss } from "./notices.js";
import { onOptions, resetOptions, showOptions } from "./options.js";
import * as workspace from "./workspace.js";
import { onRoom } from "./room.js";
import { resumeRoom } from "./room_form.js";
import { isAllStored } from "./shelf.js";
import { openLink, showStart } from "./start.js";
import { recall, remember } from "./storage.js";
import { language, languageName, languages, onLanguage, say, setLanguage } from "./words.js";
import "./checking.js";
import "./finding.js";
import "./lesson.js";
import "./marking.js";
import "./saving.js";
import "./taps.js";

/** @type {import("./document.js").MachineDocument | undefined} */
let lastShown;

const isOnBench = () => document.body.dataset.screen === "bench";
const isAtWork = () => isOnBench() && !document.querySelector("dialog[open]");
const lastScreen = () => (history.state === "bench" && workspace.hasWork() ? "bench" : "start");

/** @param {"start" | "bench"} screen */
function show(screen) {
  document.body.dataset.screen = screen;
  if (screen === "start") {
    pause();
    dismiss();
    showStart();
  }
  showHeader();
}

/**
 * The browser's own Back button undoes this.
 * @param {"start" | "bench"} screen
 */
function go(screen) {
  if (history.state !== screen) history.pushState(screen, "");
  show(screen);
  scrollTo(0, 0);
  byId(screen).focus({ preventScroll: true });
}

function showHeader() {
  const title = workspace.currentTitle();
  document.title = isOnBench() ? `${title} · ${say("title")}` : say("title");
  fill(byId("name"), title);
  byId("name", HTMLButtonElement).disabled = currentReading()?.format !== "mub";
  byId("undo", HTMLButtonElement).disabled = !workspace.canUndo();
  byId("redo", HTMLButtonElement).disabled = !workspace.canRedo();
  byId("language").lang = nextLanguage();
  fill(byId("language"), languageName(nextLanguage()));
  byId("resume").hidden = !workspace.hasWork();
  fill(byId("resume"), say("resume", { name: title }));
}

function nextLanguage() {
  return languages[(languages.indexOf(language) + 1) % languages.length];
}

/** A link's machine is opened once, so that a reload keeps what was made of it. */
async function followLink() {
  const link = location.href;
  if (!isLink(link)) return;
  history.replaceState(document.body.dataset.screen, "", link.split("#")[0]);
  await openLink(link);
}

/** Nothing that was shown of another document, or typed about it, stays. */
function showDocument() {
  const { text, options } = workspace.current();
  if (lastShown !== workspace.inHand) {
    for (const form of document.forms) if ("ofMachine" in form.dataset) form.reset();
  }
  lastShown = workspace.inHand;
  resetEditor(text);
  resetOptions();
  showOptions(options);
  reset();
}

workspace.on.opened = () => {
  showDocument();
  go("bench");
  for (const pane of document.querySelectorAll("#outcome-pane, #cards-panel, #bench .scrolls")) {
    pane.scrollTo(0, 0);
  }
};
workspace.on.changed = (isTyped) => {
  const { text, options } = workspace.current();
  showText(text);
  showOptions(options);
  refresh(isTyped);
  showHeader();
};
addEventListener("read", showHeader);
onOptions((options) => workspace.setOptions(options, true));
onRoom(() => isOnBench() && refresh());
onLanguage(() => {
  dismiss();
  if (isOnBench()) workspace.on.changed(false);
  show(isOnBench() ? "bench" : "start");
});

byId("home").onclick = () => go("start");
byId("resume").onclick = () => {
  go("bench");
  refresh();
};
byId("language").onclick = () => setLanguage(nextLanguage());
byId("undo").onclick = workspace.undo;
byId("redo").onclick = workspace.redo;
byId("to-results").onclick = () => byId("outcome-pane").scrollIntoView({ behavior: "smooth" });
byId("name").onclick = () => {
  byId("new-name", HTMLInputElement).value = workspace.currentTitle();
  byId("name-dialog", HTMLDialogElement).showModal();
  byId("new-name", HTMLInputElement).select();
};
const renameForm = byId("rename", HTMLFormElement);
onSubmit(renameForm, (values) => submitEdit(renameForm, "rename", values));

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !isAtWork()) return;
  /** @type {Record<string, string>} */
  const buttons = { z: event.shiftKey ? "redo" : "undo", y: "redo", s: "to-save", p: "to-print" };
  const id = buttons[event.key.toLowerCase()];
  if (!id) return;
  event.preventDefault();
  byId(id).click();
});
// The browser's own Undo, from a menu or a gesture, is the document's too.
addEventListener("beforeinput", (event) => {
  if (!event.inputType.startsWith("history") || !isAtWork()) return;
  event.preventDefault();
  byId(event.inputType === "historyUndo" ? "undo" : "redo").click();
});
addEventListener("beforeunload", (event) => {
  if (!isAllStored() || workspace.isEditing()) event.preventDefault();
});
addEventListener("hashchange", followLink);
addEventListener("popstate", () => {
  if (!history.state) return;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  show(lastScreen());
  if (isOnBench()) refresh();
});

setLanguage(language);
workspace.resume();
resumeRoom();
if (workspace.hasWork()) showDocument();
show(lastScreen());
history.replaceState(lastScreen(), "");
// The file that the page was made with opens once in a tab, like a link.
if (page.given && recall("sessionStorage", "given") !== page.given.text) {
  remember("sessionStorage", "given", page.given.text);
  workspace.open(page.given);
}
await followLink();
