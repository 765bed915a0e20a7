// Telling what happened: verdicts, problems, and a passing notice.

import { button, byId, fill, make, sign } from "./dom.js";
import { Refusal } from "./python.js";
import { say } from "./words.js";

const NOTICE_MS = 9000;

let timer = 0;

/** @param {import("./dom.js").Child[]} content */
export function notify(...content) {
  const close = button("×", dismiss, { className: "quiet", ariaLabel: say("close") });
  fill(byId("notice"), make("div", {}, ...content), close);
  clearTimeout(timer);
}

/**
 * A notice that goes away by itself, with a button for what to do about it.
 * @param {string} text
 * @param {string} label
 * @param {() => void} action
 */
export function offer(text, label, action) {
  notify(make("span", {}, text), button(label, action));
  timer = setTimeout(dismiss, NOTICE_MS);
}

export function dismiss() {
  fill(byId("notice"));
}

/** @param {import("./types.js").Verdict} verdict */
export function verdictBox({ tone, heading, lines }) {
  const text = make("div", {}, make("strong", {}, heading), ...lines.map((l) => make("p", {}, l)));
  return make("div", { className: `verdict ${tone}` }, sign(`icon-${tone}`), text);
}

/**
 * Tells of something amiss, with a button for what to do about it.
 * @param {string} tone
 * @param {string[]} words The names of the heading and of any lines under it.
 * @param {string} label
 * @param {() => void} action
 */
export function offerBox(tone, words, label, action) {
  const [heading, ...lines] = words.map((name) => say(name));
  const box = verdictBox({ tone, heading, lines });
  box.append(button(say(label), action));
  return box;
}

/** @param {import("./types.js").Problem} problem */
export function problemText({ message, hint }) {
  const parts = [make("strong", {}, message), hint && make("span", {}, hint)];
  return make("span", { className: "problem" }, ...parts);
}

/**
 * @param {string} heading
 * @param {unknown} error
 */
export function failureBox(heading, error) {
  const isFault = !(error instanceof Refusal);
  const box = verdictBox({ tone: "bad", heading, lines: isFault ? [say("our_fault")] : [] });
  const causes = isFault
    ? [make("pre", { lang: "en" }, `${error}`.trim().split("\n").slice(-3).join("\n"))]
    : error.problems.map(problemParagraph);
  box.lastElementChild?.append(...causes);
  return box;
}

/**
 * @param {import("./types.js").Problem} warning
 * @param {import("./dom.js").Child} remedy A button for what to do about it, if there is one.
 */
export function warningBox(warning, remedy) {
  const heading = make("strong", {}, say("warning"));
  const text = make("div", {}, heading, problemParagraph(warning), remedy);
  return make("div", { className: "verdict unsure warning" }, sign("icon-unsure"), text);
}

/** @param {import("./types.js").Problem} problem */
export function problemParagraph(problem) {
  const where = problem.line > 1 && `${say("line", { number: problem.line })} `;
  return make("p", {}, where, problemText(problem));
}
