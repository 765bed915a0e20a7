// The buttons, the Step field and the keys.

import { endOfCycle, hasPhases } from "./cycle.js";
import { deck } from "./deck.js";
import { closeDialogs } from "./dialogs.js";
import { byId, fieldById, say, showNotice } from "./page.js";
import { setUpSlider } from "./slider.js";
/** @import { Playback } from "./playback.js" */

const PACES = [20, 10, 5, 2, 1, 0.5, 0.1, 0.01, 0.001];
const CLICKER_KEYS = ["PageUp", "PageDown"];
const CARET_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End", " "];

/** @param {Playback} playback */
export function setUpControls(playback) {
  const target = fieldById("target");
  const buttons = {
    first: () => playback.goTo(0),
    back: () => playback.stepBy(-1),
    next: () => playback.stepBy(1),
    "next-cycle": () => playback.stepBy(endOfCycle(playback.dance) - playback.dance.step),
    last: () => goToEnd(playback),
    play: () => playback.toggle(),
    go: () => goToTyped(playback, target),
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
  target.addEventListener("input", () => target.setCustomValidity(""));
  target.addEventListener("keydown", (event) => event.key === "Enter" && buttons.go());
  setUpSlider(playback);
  setUpPaces(playback);
  setUpKeys({
    Home: buttons.first,
    ArrowLeft: buttons.back,
    PageUp: buttons.back,
    ArrowRight: buttons.next,
    PageDown: buttons.next,
    End: buttons.last,
    " ": buttons.play,
    Escape: () => (document.activeElement === target ? leaveField(target) : playback.stop()),
    g: () => target.focus(),
    G: () => target.focus(),
    ...(hasPhases && { m: buttons["next-cycle"], M: buttons["next-cycle"] }),
  });
}

/** @param {Playback} playback */
function goToEnd(playback) {
  const { steps, endless } = playback.dance.start;
  if (steps !== null) playback.goTo(steps);
  else showNotice(say(endless ? "no_last_step" : "no_known_last_step"));
}

/** @param {HTMLInputElement} field */
function leaveField(field) {
  field.value = "";
  field.setCustomValidity("");
  field.blur();
}

/** @param {Playback} playback @param {HTMLInputElement} field */
function goToTyped(playback, field) {
  const text = field.value.trim();
  // As the counter writes it, or as any other country does.
  const isNumber = /^(\d+|\d{1,3}([\s,.]\d{3})+)$/.test(text);
  const step = Number(text.replace(/\D/g, ""));
  field.setCustomValidity(isNumber && Number.isSafeInteger(step) ? "" : say("not_a_step"));
  if (!field.reportValidity()) return;
  leaveField(field);
  playback.goTo(step, () => {
    const reached = playback.dance.step;
    if (reached < step) showNotice(say("past_the_end", { step: reached }));
  });
}

/** @param {Playback} playback */
function setUpPaces(playback) {
  const menu = /** @type {HTMLSelectElement} */ (byId("pace"));
  for (const pace of [...new Set([...PACES, deck.pace])].sort((one, other) => other - one)) {
    menu.add(new Option(say("seconds", { pace }), `${pace}`, false, pace === playback.pace));
  }
  menu.addEventListener("change", () => playback.setPace(Number(menu.value)));
}

/** @param {Record<string, () => void>} actions */
function setUpKeys(actions) {
  addEventListener("keydown", (event) => {
    if (!Object.hasOwn(actions, event.key) || !isShortcut(event)) return;
    event.preventDefault();
    // A thumb that rests on a clicker must not run away with the dance.
    if (event.repeat && !event.key.startsWith("Arrow")) return;
    closeDialogs();
    actions[event.key]();
  });
  // A button is pressed when the space bar comes up.
  addEventListener(
    "keyup",
    (event) => event.key === " " && isShortcut(event) && event.preventDefault(),
  );
}

/**
 * Keys move the dance wherever the focus is, unless they are needed there to type or to choose.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return false;
  if (document.querySelector("dialog[open]")) return CLICKER_KEYS.includes(key);
  const isEditing = target === byId("target") && fieldById("target").value !== "";
  return !(isEditing && CARET_KEYS.includes(key));
}
