// Keeping every view of the machine current.
//
// A change marks them all as stale at once. Each is marked current again only by an answer to the
// newest text, since a change also ends the task that was asking for the last one.

import { button, byId, fill, make } from "./dom.js";
import { colourAs, goTo, underline } from "./editor.js";
import { findCards } from "./finding.js";
import { failureBox, offerBox, problemParagraph, problemText } from "./notices.js";
import { focusOption, showOwnPattern } from "./options.js";
import { Refusal, STOP } from "./python.js";
import { isInInputs, showDiagram, showInputProblems, showPatternProblems, showPlayer, showResults, showScore } from "./results.js";
import { current, editsDone, inHand, setOptions, setTitle, settings } from "./workspace.js";
import { showTable, showUniversalRow } from "./table.js";
import { selectTab } from "./tabs.js";
import { Task } from "./tasks.js";
import { say } from "./words.js";

/** @typedef {import("./types.js").Problem} Problem */

const TYPING_PAUSE_MS = 120;
const LONGEST_PRESS_MS = 1000;
/** The score is drawn for paper, and shown a little larger than it would print. */
const POINTS_PER_PIXEL = 0.65;
const NARROWEST_SCORE = 230;
const RESULT_VIEWS = ["how-read", "results", "universal-row", "diagram", "player", "score"];

/** @type {Task | null} */
let task = null;
let timer = 0;
/** @type {import("./types.js").Reading | undefined} */
let drawn;
/** A click is lost if the table is drawn again between the press and the release. */
let released = Promise.resolve();

export const currentReading = () => inHand?.reading;

/** Forgets what was shown of the last machine. */
export function reset() {
  for (const id of [...RESULT_VIEWS, "problems", "input-problems", "about", "fixed", "merged"]) {
    fill(byId(id));
  }
  byId("table-parts").hidden = true;
  showUniversalRow(null);
  drawn = inHand.reading;
  refresh();
  if (drawn) showReading(drawn);
}

export function pause() {
  clearTimeout(timer);
  task?.end();
  for (const id of ["trouble", "table-trouble"]) fill(byId(id));
  showPatternProblems([]);
  for (const id of [...RESULT_VIEWS, "cards-view"]) setCurrent(id, false);
}

/** @param {boolean} [isTyped] */
export function refresh(isTyped) {
  pause();
  if (inHand.reading !== drawn) drawTable();
  timer = setTimeout(run, isTyped ? TYPING_PAUSE_MS : 0);
}

async function run() {
  const thisTask = new Task(byId("status"), "doing_reading");
  task = thisTask;
  let heading = "cannot_read";
  try {
    await editsDone();
    const work = settings();
    const read = await askForTable(thisTask, "documents.read", work);
    inHand.reading = read;
    showReading(read);
    thisTask.doing = "doing_diagram";
    await thisTask.ask("views.diagram", work).then(showDiagram, (error) => {
      thisTask.signal.throwIfAborted();
      fill(byId("diagram"), failureBox(say("no_diagram"), error));
    });
    setCurrent("diagram", true);

    [heading, thisTask.doing] = ["no_deck", "doing_cards"];
    /** @type {import("./types.js").Results} */
    const results = await askForTable(thisTask, "results.assess", work);
    showResults(results);
    inHand.legend = results.legend;
    drawTable();
    fill(byId("merged"), whyDeckDiffers(read.table, results));
    showUniversalRow(results.row);
    setCurrent("results", true);
    setCurrent("universal-row", true);

    [heading, thisTask.doing] = ["could_not", "doing_player"];
    showPlayer(await thisTask.ask("views.player", work));
    setCurrent("player", true);
    const width = Math.max(NARROWEST_SCORE, byId("score").clientWidth * POINTS_PER_PIXEL);
    showScore(await thisTask.ask("views.score", { ...work, width }));
    setCurrent("score", true);
  } catch (error) {
    if (error === STOP) {
      const retry = offerBox("unsure", ["stopped"], "try_again", () => refresh());
      fill(byId("trouble"), retry);
    } else if (!thisTask.signal.aborted) {
      showTrouble(heading, error);
    }
  }
  thisTask.end();
}

/**
 * The answer, once the table may be drawn again.
 * @param {Task} asker
 * @param {string} job
 * @param {object} work
 */
async function askForTable(asker, job, work) {
  const answer = await asker.ask(job, work);
  await released;
  asker.signal.throwIfAborted();
  return answer;
}

function drawTable() {
  drawn = inHand.reading;
  if (drawn) showTable(drawn, inHand.legend);
}

byId("cards-view").addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    addEventListener("pointerup", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});

/**
 * Why the printed deck is not the table, or null if it is.
 * @param {import("./types.js").Table | null} table
 * @param {import("./types.js").Results} results
 */
function whyDeckDiffers(table, { row, stacks }) {
  if (row) return say("table_is_program");
  if (!table || stacks === table.stacks.length) return null;
  const targets = new Set(
    table.stacks.flatMap(({ name, cards }) => cards.map((c) => c?.next).filter((n) => n !== name)),
  );
  const unreached = table.stacks.findIndex(({ name }, at) => at > 0 && !targets.has(name));
  return unreached > 0 ? say("stack_apart", { number: unreached + 1 }) : say("stacks_differ");
}

/** @param {import("./types.js").Reading} read */
function showReading(read) {
  setTitle(read.name);
  colourAs(read.format);
  const change = button(say("read_otherwise"), () => focusOption("start"), { className: "link" });
  fill(byId("how-read"), ...(read.howRead ? [read.howRead, " ", change] : []));
  setCurrent("how-read", true);
  showProblems(read.warnings);
  showOwnPattern(read.matching);
  drawTable();
  setCurrent("cards-view", true);
  dispatchEvent(new Event("read"));
}

/**
 * @param {string} heading
 * @param {unknown} error
 */
function showTrouble(heading, error) {
  fill(byId("trouble"), failureBox(say(heading), error));
  if (!(error instanceof Refusal)) return;
  if (error.problems[0].field === "matching") {
    showPatternProblems(error.problems);
    const show = () => focusOption("matching");
    fill(byId("trouble"), offerBox("bad", ["pattern_has_mistake"], "show_me", show));
  }
  if (["compile.rejected", "compile.undecided"].includes(error.problems[0].code)) {
    byId("trouble").firstElementChild?.append(button(say("give_input"), () => focusOption("input")));
  }
  if (error.problems[0].settings.includes("state_bits")) {
    const clear = () => setOptions({ state_bits: null });
    byId("trouble").firstElementChild?.append(button(say("usual_state_bits"), clear));
  }
  if (heading !== "cannot_read") return;
  showProblems(error.problems);
  for (const id of ["trouble", "table-trouble"]) {
    fill(byId(id), remedy(error.problems) ?? failureBox(say(heading), error));
  }
}

/** @param {Problem[]} problems Why the machine cannot be read. */
function remedy(problems) {
  const { code, hintCode } = problems[0];
  if (code === "table.unknown_blank") return offerOption("blank", problems[0]);
  if (["table.unknown_columns", "table.unknown_headings"].includes(code) || hintCode.startsWith("table.try_columns")) {
    return offerOption("columns", problems[0]);
  }
  if (code === "table.several_machines" || problems[0].settings.includes("start")) {
    return offerOption("start", problems[0]);
  }
  if (problems.length === 1 && hintCode === "language.add_or_find_states") {
    return offerBox("unsure", ["only_examples"], "find_cards", () => findCards(current().text));
  }
  if (problems.every(isInInputs)) {
    return offerBox("bad", ["input_has_mistake"], "show_me", () => focusOption("input"));
  }
  const inText = problems.find((each) => each.file === current().name);
  if (inText && code.startsWith("table.")) {
    return offerAbout(inText, "unclear_table", "show_me", () => reveal(inText));
  }
  const words = inHand.reading ? ["has_mistake", "not_current"] : ["has_mistake"];
  return inText && offerBox("bad", words, "show_me", () => reveal(inText));
}

/**
 * @param {"columns" | "blank" | "start"} name
 * @param {Problem} problem It says what there is to choose from.
 */
function offerOption(name, problem) {
  return offerAbout(problem, `unknown_${name}`, "tell_it", () => focusOption(name));
}

/**
 * @param {Problem} problem
 * @param {string} heading
 * @param {string} label
 * @param {() => void} action
 */
function offerAbout(problem, heading, label, action) {
  const box = offerBox("unsure", [heading], label, action);
  box.querySelector("div")?.append(problemParagraph(problem));
  return box;
}

/** @param {Problem[]} problems */
function showProblems(problems) {
  underline(problems.filter(isPlaced));
  showInputProblems(problems);
  const items = problems.map((problem) => {
    const place = say("line", { number: problem.line });
    const link = isPlaced(problem) && button(place, () => reveal(problem), { className: "link" });
    return make("li", { className: problem.severity }, link, problemText(problem));
  });
  fill(byId("problems"), ...items);
}

/** @param {Problem} problem */
function isPlaced(problem) {
  return problem.line > 0 && problem.file === current().name;
}

/** @param {Problem} problem */
function reveal(problem) {
  selectTab(byId("text-tab"));
  if (isPlaced(problem)) goTo(problem);
  else byId("problems").scrollIntoView({ block: "center" });
}

/**
 * @param {string} id
 * @param {boolean} isCurrent
 */
function setCurrent(id, isCurrent) {
  byId(id).ariaBusy = `${!isCurrent}`;
  if (isCurrent) performance.mark(id);
}
