// Having mubc search: for a machine, a dance, a row for the universal deck, or inputs.

import { button, byId, fill, make, onSubmit, page } from "./dom.js";
import { verdictBox, warningBox } from "./notices.js";
import { roomPace } from "./options.js";
import { rehearse } from "./results.js";
import { onRoom, room, roomText } from "./room.js";
import { rowControls } from "./row.js";
import { editsDone, open, settings } from "./workspace.js";
import { SHAPES } from "./signs.js";
import { clear, perform } from "./tasks.js";
import { tile } from "./tile.js";
import { onLanguage, say } from "./words.js";

/** @typedef {import("./types.js").Found} Found */
/** @typedef {import("./types.js").Search} Search */

const EFFORT_FACTOR = 5;
const MAX_EFFORT = 125;
const SYMBOLS = [...SHAPES].map((shape) => ({ name: shape, shown: shape, shapes: shape }));
const FORMS = ["pattern", "from-cases", "from-sketch", "dances", "to-score", "rows", "inputs"];

const forms = FORMS.map((id) => byId(id, HTMLFormElement));
const [patternForm, casesForm, sketchForm, dancesForm, scoreForm, rowsForm, inputsForm] = forms;
let pattern = [..."◫▯◫◫▯◫"];
let seed = 0;
let roomMinutes = room.minutes;

onSubmit(patternForm, () => {
  if (pattern.some((shape) => shape !== SHAPES[0])) {
    search(patternForm, "pattern", { shapes: pattern.join("") });
  } else {
    perform(patternForm, "doing_search", async () => [make("p", {}, say("pattern_is_empty"))]);
  }
});

onSubmit(casesForm, ({ cases, scratch }) =>
  search(casesForm, "from_cases", { cases, has_scratch: Boolean(scratch) }),
);

onSubmit(dancesForm, ({ stacks, shapes, ...time }) =>
  search(dancesForm, "dances", { ...timed(time), stacks: +stacks, shapes: +shapes }),
);

onSubmit(scoreForm, ({ score }) => search(scoreForm, "to_score", { score, seed: seed++ }));

for (const name of page.quickerDecks) {
  const [title, more] = [make("strong"), make("small")];
  const input = make("input", { type: "radio", name: "deck", value: name });
  byId("row-decks").append(make("label", { className: "choice" }, input, title, more));
  onLanguage(() => {
    fill(title, say("deck_quicker", { name }));
    fill(more, say("deck_quicker_more"));
  });
}

onSubmit(rowsForm, ({ leaves, deck, ...time }) =>
  search(rowsForm, "rows", { ...timed(time), leaves, deck }),
);

onSubmit(inputsForm, async ({ count, alphabet, matching, ...time }) => {
  await editsDone();
  const work = settings();
  const wanted = { ...timed(time), count: +count, alphabet };
  search(inputsForm, "inputs", { ...work, ...wanted, matching: matching.trim() || work.matching });
});

// Inputs are only good for the machine that they were found for.
byId("inputs-dialog").addEventListener("close", () => showFound(inputsForm, []));

/**
 * What the searches by time share. Each press gives other results.
 * @param {Record<string, string>} values
 */
function timed({ least, most }) {
  return { minutes: [least, most].map((bound) => Number(bound) || null), seed: seed++ };
}

/** A room that has minutes gives the time, unless another is typed after them. */
function followRoom() {
  fill(byId("dances-note"), say("dances_more", { pace: roomPace() }));
  fill(byId("rows-note"), say("rows_more", { pace: roomPace() }));
  for (const form of forms) showFound(form, []);
  for (const each of document.querySelectorAll("[name=least], [name=most]")) {
    const field = /** @type {HTMLInputElement} */ (each);
    field.dataset.usual ??= field.defaultValue;
    field.required = !room.minutes;
    field.placeholder = room.minutes ? say("from_room") : "";
    field.defaultValue = room.minutes ? "" : field.dataset.usual;
    if (room.minutes !== roomMinutes) field.value = field.defaultValue;
  }
  roomMinutes = room.minutes;
}

/** @param {string} text Has examples, and no states. */
export function findCards(text) {
  byId("sketch-dialog", HTMLDialogElement).showModal();
  search(sketchForm, "from_sketch", { text });
}

/**
 * @param {HTMLFormElement} form
 * @param {string} job
 * @param {object} values
 */
function search(form, job, values, effort = 1) {
  showFound(form, []);
  perform(form, "doing_search", async (task) => {
    const show = (/** @type {Search} */ { found }) => showFound(form, found);
    const wanted = { ...values, room: roomText(), effort };
    /** @type {Search} */
    const answer = await task.ask(`find_dialog.${job}`, wanted, show);
    show(answer);
    const { found, verdict, notes, warnings } = answer;
    const inputs = found.flatMap((each) => ("input" in each ? each.input : []));
    const harder = () => search(form, job, values, effort * EFFORT_FACTOR);
    return [
      verdict ? verdictBox(verdict) : make("p", {}, say(`found_${job}`)),
      ...notes.map((note) => make("p", {}, note)),
      ...warnings.map((warning) => warningBox(warning, null)),
      verdict && effort < MAX_EFFORT && button(say("search_longer"), harder),
      inputs.length > 1 && button(say("use_inputs"), () => rehearse(...inputs)),
    ];
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {Found[]} found
 */
function showFound(form, found) {
  const tiles = found.map((each) =>
    tile(each.picture, each.caption, () => {
      form.closest("dialog")?.close();
      if ("input" in each) rehearse(each.input);
      else open(each);
    }),
  );
  const place = /** @type {HTMLElement} */ (form.querySelector(".tiles"));
  const isFirst = !place.hasChildNodes();
  fill(place, ...tiles);
  if (isFirst) tiles[0]?.scrollIntoView({ block: "nearest" });
}

function showPattern() {
  const controls = rowControls("pattern", SYMBOLS, { cells: pattern, head: -1 }, ({ cells }) => {
    pattern = cells;
    clear(patternForm);
    showFound(patternForm, []);
    showPattern();
  });
  fill(byId("pattern-row"), ...controls);
}

for (const form of forms) form.addEventListener("input", () => showFound(form, []));
onLanguage(showPattern);
onLanguage(() => byId("wanted-score").setAttribute("placeholder", say("score_example")));
onLanguage(followRoom);
onRoom(followRoom);
