// The "My room" form. mubc reads what is typed in it as it would a room file.

import { byId, make, onSubmit, valuesOf } from "./dom.js";
import { chooseFile, download, readFile } from "./files.js";
import { failureBox, notify, verdictBox } from "./notices.js";
import { ask } from "./python.js";
import { room, roomText, setRoom } from "./room.js";
import { recall, remember } from "./storage.js";
import { clear, perform } from "./tasks.js";
import { languageName, languages, say } from "./words.js";
import { beforeOtherWork } from "./workspace.js";

/** @typedef {import("./types.js").Room} Room */

const FILE_NAME = "my.room.yaml";

const dialog = byId("room-dialog", HTMLDialogElement);
const form = byId("room", HTMLFormElement);
/** What the form said when it was last the room. Anything else in it is yet to be kept. */
let kept = "";

/** @param {() => Promise<{name: string, text: string}>} read */
export function openRoom(read) {
  if (!dialog.open) {
    showRoom();
    dialog.showModal();
  }
  perform(form, "doing_reading", async (task) => {
    const { name, text } = await read();
    const answer = await task.ask("rooms.read", { name, text });
    return [keep(answer.room, say("room_opened", { name }))];
  });
}

/** @param {File} file */
const openRoomFile = (file) => openRoom(() => readFile(file));

onSubmit(form, () =>
  perform(form, "doing_reading", async (task) => {
    const answer = await readForm(task);
    show(answer.room);
    if (!setRoom(answer.room)) return [notKeptBox()];
    dialog.close();
    return [];
  }),
);

dialog.addEventListener("close", keepTyped);

function keepTyped() {
  const text = typed();
  if (text === kept) return;
  // Python may be starting, and the page be reloaded before it answers.
  remember("sessionStorage", "typed-room", valuesOf(form));
  beforeOtherWork(async () => {
    try {
      const answer = await ask("rooms.read", { name: "", text });
      kept = text;
      if (!setRoom(answer.room)) notify(notKeptBox());
    } catch (error) {
      notify(failureBox(say("room_not_changed"), error));
    }
    remember("sessionStorage", "typed-room", null);
  });
}

/** Takes up what was typed before a reload, and had yet to be read. */
export function resumeRoom() {
  const values = recall("sessionStorage", "typed-room");
  if (!values) return;
  show(values);
  kept = roomText();
  keepTyped();
}

byId("room-save").onclick = () =>
  perform(form, "doing_reading", async (task) => {
    const answer = await readForm(task);
    download(FILE_NAME, new Blob([answer.text], { type: "application/yaml" }));
    return [keep(answer.room, say("saved", { name: FILE_NAME }))];
  });

byId("room-open").onclick = () => chooseFile(openRoomFile);
form.addEventListener("file", (event) => openRoomFile(/** @type {CustomEvent} */ (event).detail));
form.onreset = () => clear(form);
for (const opener of document.querySelectorAll("[data-opens=room-dialog]")) {
  opener.addEventListener("click", showRoom);
}
byId("room-lang").append(
  ...languages.map((tag) => make("option", { value: tag, lang: tag }, languageName(tag))),
);

/**
 * @param {import("./tasks.js").Task} task
 * @returns {Promise<{room: Room, text: string}>}
 */
function readForm(task) {
  return task.ask("rooms.read", { name: "", text: typed() });
}

/** The form, as the text of a room file. */
function typed() {
  const { activities, ...others } = valuesOf(form);
  const filled = Object.entries(others).filter(([, value]) => value.trim());
  const lines = activities.split("\n").filter((line) => line.trim());
  return roomText({ ...Object.fromEntries(filled), ...(lines.length ? { activities: lines } : {}) });
}

/**
 * @param {Room} values
 * @param {string} heading
 */
function keep(values, heading) {
  show(values);
  return setRoom(values) ? verdictBox({ tone: "good", heading, lines: [] }) : notKeptBox();
}

function notKeptBox() {
  return verdictBox({ tone: "unsure", heading: say("room_not_kept"), lines: [] });
}

function showRoom() {
  if (typed() === kept) show(room);
}

/** @param {Record<string, unknown>} values */
function show(values) {
  for (const field of form.querySelectorAll("input, select, textarea")) {
    const control = /** @type {HTMLInputElement} */ (field);
    control.value = [values[control.name] ?? ""].flat().join("\n");
    // The first choice is the usual one, which a file may also name.
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
  }
  kept = typed();
}
