// Marking a class: several files at once, as a table.

import { button, byId, fill, make, onSubmit, page, valuesOf } from "./dom.js";
import { chooseFiles, download, fromBase64, toBase64 } from "./files.js";
import { savedBox } from "./saving.js";
import { perform } from "./tasks.js";
import { say } from "./words.js";
import { current, settings } from "./workspace.js";

/**
 * @typedef {{file: string, verdict: string, right: string, inputs: string, score: string, notes: string[], howRead: string}} Mark
 * @typedef {{rows: Mark[], tally: string, lines: string[], csv: string}} Marks
 */

const form = byId("marking", HTMLFormElement);
/** The table is not in the form's output, so it outlasts closing the dialog and saving from it. */
const place = byId("marked");
/** @type {import("./types.js").Work | undefined} What the table was marked against. */
let model;

form.oninput = form.onreset = () => void fill(place);
byId("to-check").addEventListener("click", () => model === current() || fill(place));
onSubmit(form, () => {});
byId("marking-files").onclick = () => chooseFiles(mark);
form.addEventListener("files", (event) => mark(/** @type {CustomEvent} */ (event).detail));

/** @param {File[]} chosen */
function mark(chosen) {
  fill(place);
  perform(form, "doing_check", async (task) => {
    model = current();
    const sorted = [...chosen].sort((one, other) => one.name.localeCompare(other.name));
    const values = { ...settings(), ...valuesOf(form), files: await Promise.all(sorted.map(pack)) };
    fill(place, ...shown(await task.ask("marking_dialog.table", values), values));
    place.scrollIntoView({ block: "nearest" });
    return [];
  });
}

/** @param {File} file */
async function pack(file) {
  // A dropped folder cannot be read, and is then listed as an empty file.
  return [file.name, await toBase64(file.slice(0, page.largestFile + 1)).catch(() => "")];
}

/**
 * @param {Marks} marks
 * @param {object} values What the marks were asked for with.
 * @returns {HTMLElement[]}
 */
function shown(marks, values) {
  const saveSheet = () => download("marks.csv", new Blob([marks.csv], { type: "text/csv" }));
  const savePages = () =>
    perform(form, "doing_feedback", async (task) => {
      const archive = await task.ask("marking_dialog.pages", values);
      download("feedback.zip", fromBase64(archive, "application/zip"));
      return [savedBox("feedback.zip")];
    });
  const headings = ["file", "verdict", "right", "inputs", "score", "note"].map((key) =>
    make("th", { scope: "col" }, say(`mark_${key}`)),
  );
  return [
    make(
      "table",
      { id: "marks" },
      make("caption", {}, marks.tally),
      make("thead", {}, make("tr", {}, ...headings)),
      make("tbody", {}, ...marks.rows.map(row)),
    ),
    ...marks.lines.map((line) => make("small", {}, line)),
    make(
      "div",
      { className: "actions" },
      button(say("save_marks"), saveSheet, { id: "save-marks" }),
      button(say("save_feedback"), savePages, { id: "save-feedback" }),
    ),
  ];
}

/** @param {Mark} mark */
function row({ file, verdict, right, inputs, score, notes, howRead }) {
  return make(
    "tr",
    { className: verdict },
    make("th", { scope: "row" }, file),
    ...[say(`mark_${verdict}`), right, inputs, score].map((each) => make("td", {}, each)),
    make("td", {}, notes.join("\n"), make("p", { className: "how-read" }, howRead)),
  );
}
