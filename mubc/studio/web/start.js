// The first screen: the gallery, and opening, dropping or pasting a machine.

import { byId, fill, make, onSubmit, page } from "./dom.js";
import { chooseFile, readFile } from "./files.js";
import { fromLink, isLink } from "./links.js";
import { pause, refresh } from "./live.js";
import { dismiss, failureBox, notify } from "./notices.js";
import { showOwn } from "./own.js";
import { ask } from "./python.js";
import { openRoom } from "./room_form.js";
import { tile } from "./tile.js";
import { language, say } from "./words.js";
import { editsDone, hasWork, open } from "./workspace.js";

export function showStart() {
  const tiles = page.gallery.map((each) =>
    tile(each.picture, each.captions[language], () => open(each)),
  );
  fill(byId("gallery"), ...tiles);
  showOwn();
}

/** @param {string} link */
export async function openLink(link) {
  await fromLink(link).then(open, () => notify(say("bad_link")));
}

/** @param {File} file */
function openFile(file) {
  openIfKnown(file.name, () => readFile(file));
}

/** @param {string} text */
function openPasted(text) {
  if (isLink(text)) openLink(text);
  else openIfKnown(say("pasted_text"), async () => ({ name: say("pasted"), text }));
}

/**
 * A machine with mistakes opens, so that they can be mended. A room becomes the user's.
 * @param {string} name
 * @param {() => Promise<import("./types.js").Start>} read
 */
async function openIfKnown(name, read) {
  notify(make("progress"), say("opening", { name }));
  await editsDone();
  pause();
  try {
    const start = await read();
    if (isLink(start.text)) return await openLink(start.text);
    const kind = await ask("documents.recognise", { name: start.name, text: start.text });
    if (kind === "machine") return open(start);
    dismiss();
    openRoom(async () => ({ name, text: start.text }));
  } catch (error) {
    notify(failureBox(say("cannot_open", { name }), error));
  } finally {
    if (hasWork()) refresh();
  }
}

byId("from-nothing").onclick = () => open(page.blank[language]);
byId("choose-file").onclick = () =>
  chooseFile((file) => {
    byId("open-dialog", HTMLDialogElement).close();
    openFile(file);
  });
onSubmit(byId("paste", HTMLFormElement), ({ text }) => {
  byId("open-dialog", HTMLDialogElement).close();
  byId("paste", HTMLFormElement).reset();
  openPasted(text);
});

addEventListener("paste", ({ target, clipboardData }) => {
  const isTyping = target instanceof Element && target.closest("input, textarea, .cm-editor");
  if (isTyping || !clipboardData || document.querySelector("dialog[open]")) return;
  if (clipboardData.files.length) openFile(clipboardData.files[0]);
  else openPasted(clipboardData.getData("text"));
});

// These listen first, or the editor would put a dropped file in the middle of its text.
for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  const listener = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    byId("drop").hidden = kind !== "dragover";
    const [file] = event.dataTransfer.files;
    if (kind !== "drop" || !file) return;
    const form = document.querySelector("dialog[open] form[data-takes-files]:not([hidden])");
    if (form) {
      form.dispatchEvent(new CustomEvent("file", { detail: file }));
      form.dispatchEvent(new CustomEvent("files", { detail: [...event.dataTransfer.files] }));
    } else {
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
      openFile(file);
    }
  };
  addEventListener(kind, listener, { capture: true });
}
