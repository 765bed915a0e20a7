// The two dialogs: choosing an input, and the legend.

import { asLaidOut, deck, symbolGap } from "./deck.js";
import { byId, element, fieldById, say, sign } from "./page.js";
import { InputError, quotedIfNeeded } from "./spelling.js";
import { allStarts, typedStart } from "./starts.js";
/** @import { Start } from "./deck.js" */
/** @import { Playback } from "./playback.js" */

const MOST_SYMBOL_KEYS = 40;

/** @param {string} id */
const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Playback} playback */
export function setUpDialogs(playback) {
  const choose = (/** @type {Start} */ start) => {
    closeDialogs();
    if (start !== playback.dance.start) playback.begin(start);
  };
  const takeTyped = () => {
    try {
      choose(typedStart(fieldById("typed").value));
      fieldById("typed").value = "";
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const values = { piece: error.piece, place: error.place, inputs: deck.form?.examples ?? "" };
      byId("refusal").textContent = say(error.message, values);
      byId("refusal").scrollIntoView({ block: "nearest" });
    }
  };
  byId("open-inputs").addEventListener("click", () => {
    const choices = allStarts().map((start) => choiceOf(start, playback.dance.start, choose));
    byId("listed").replaceChildren(...choices);
    byId("refusal").textContent = "";
    dialogById("inputs").showModal();
  });
  byId("use").addEventListener("click", takeTyped);
  byId("typed").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Otherwise this Enter would press the button that gets the focus back.
    event.preventDefault();
    takeTyped();
  });
  byId("open-legend").addEventListener("click", () => dialogById("about").showModal());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", closeDialogs);
    dialog.addEventListener("click", (event) => event.target === dialog && closeDialogs());
  }
  showLegend();
  showSymbolKeys();
}

/** @param {Start} start @param {Start} current @param {(start: Start) => void} choose */
function choiceOf(start, current, choose) {
  const { steps, endless } = start;
  const length =
    steps === null
      ? say(endless ? "endless" : "no_end_seen")
      : say(steps === 1 ? "one_step" : "many_steps", { steps });
  const [name, note] = [element("b", "", start.name), element("small", "", length)];
  const button = element("button", "", name, " ", note);
  button.setAttribute("aria-current", `${start === current}`);
  button.addEventListener("click", () => choose(start));
  return button;
}

function showLegend() {
  const entries = deck.legend.map((entry, index) => {
    const [{ shown, isMark }, code] = [entry, asLaidOut(entry.code)];
    const shapes = element("span", "", ...Array.from(code, (shape) => sign(`shape-${shape}`)));
    shapes.setAttribute("role", "img");
    shapes.setAttribute(
      "aria-label",
      Array.from(code, (shape) => say(`shape_${shape}`)).join(", "),
    );
    const role = isMark ? say("head_mark") : index ? "" : say("the_blank");
    const note = role ? [" ", element("small", "", role)] : [];
    return element("div", "", element("dt", "", shapes), element("dd", "", shown, ...note));
  });
  byId("legend").replaceChildren(...entries);
}

/** A button for each symbol, since a keyboard may lack it. */
function showSymbolKeys() {
  const field = fieldById("typed");
  const typable = deck.legend.filter((entry) => !entry.isMark);
  const keys = typable.slice(0, MOST_SYMBOL_KEYS).map(({ symbol, shown }, index) => {
    const note = index ? [] : [" ", element("small", "", say("the_blank"))];
    const key = element("button", "", shown, ...note);
    key.addEventListener("click", () => {
      const [from, to] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
      const before = /[^\s[]$/u.test(field.value.slice(0, from)) ? symbolGap : "";
      field.setRangeText(before + (shown === symbol ? quotedIfNeeded(symbol) : shown), from, to, "end");
    });
    // The field keeps the focus, so that typing can go on.
    key.addEventListener("mousedown", (event) => event.preventDefault());
    return key;
  });
  byId("symbols").replaceChildren(...keys, keys.length < typable.length ? "…" : "");
}
