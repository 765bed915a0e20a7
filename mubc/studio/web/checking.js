// Checking the machine against what was meant, and a deck file against the machine.

import { button, byId, fill, make, onSubmit, valuesOf } from "./dom.js";
import { chooseFile, readFile } from "./files.js";
import { currentReading } from "./live.js";
import { verdictBox } from "./notices.js";
import { rehearse } from "./results.js";
import { settings } from "./workspace.js";
import { perform } from "./tasks.js";
import { say } from "./words.js";

const [casesForm, likeForm, compareForm] = ["cases", "like", "compare"].map((id) =>
  byId(id, HTMLFormElement),
);

onSubmit(casesForm, ({ cases }) =>
  perform(casesForm, "doing_check", async (task) => [
    checkResult(await task.ask("check_dialog.on_cases", { ...settings(), cases })),
  ]),
);
acceptFiles(casesForm, (file) =>
  perform(casesForm, "doing_reading", async () => {
    byId("check-cases", HTMLTextAreaElement).value = (await readFile(file)).text;
    return [];
  }),
);
onSubmit(likeForm, () => {});
acceptFiles(likeForm, (file) => checkAgainst(file, likeForm, "check_dialog.like"));
acceptFiles(compareForm, (file) => checkAgainst(file, compareForm, "check_dialog.compare"));

byId("to-check").addEventListener("click", () => {
  const symbols = currentReading()
    ?.table?.symbols.map((each) => each.shown)
    .join("  ");
  fill(byId("check-symbols"), symbols && say("symbols_are", { symbols }));
});

/**
 * @param {File} file
 * @param {HTMLFormElement} form
 * @param {string} job
 */
function checkAgainst(file, form, job) {
  perform(form, "doing_check", async (task) => {
    const { name, text } = await readFile(file);
    const values = { ...settings(), ...valuesOf(form), other_name: name, other_text: text };
    const { howRead, ...verdict } = await task.ask(job, values);
    const line = make("p", { className: "how-read" }, howRead);
    return [make("code", {}, name), line, checkResult(verdict)];
  });
}

/** @param {import("./types.js").Verdict & {input?: string | null}} verdict */
function checkResult({ input, ...verdict }) {
  const box = verdictBox(verdict);
  if (input) box.lastElementChild?.append(button(say("rehearse_it"), () => rehearse(input)));
  return box;
}

/**
 * By the form's own button, or dropped while the form shows.
 * @param {HTMLFormElement} form
 * @param {(file: File) => void} use
 */
function acceptFiles(form, use) {
  form.querySelector(".chooses")?.addEventListener("click", () => chooseFile(use));
  form.addEventListener("file", (event) => use(/** @type {CustomEvent} */ (event).detail));
}
