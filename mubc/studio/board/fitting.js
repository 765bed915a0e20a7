// What does not fit the playing screen: text shrinks to its box, and a list counts what it hides.

import { byId, fill } from "../web/dom.js";
import { say } from "../web/words.js";

const SMALLEST_TEXT_PIXELS = 11;
/** For each list, the words that count its hidden items. */
const COUNTS = { pending: "more_offers", standings: "more", debts: "more", votes: "more" };

export function fitGame() {
  shrinkText(byId("turn"));
  shrinkText(byId("story"));
  countHidden();
}

/** @param {HTMLElement} box */
function shrinkText(box) {
  box.style.fontSize = "";
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (box.scrollHeight > box.clientHeight && --size >= SMALLEST_TEXT_PIXELS) {
    box.style.fontSize = `${size}px`;
  }
}

function countHidden() {
  /** @param {Element} element */
  const bottomOf = (element) => Math.round(element.getBoundingClientRect().bottom);
  for (const [id, words] of Object.entries(COUNTS)) {
    const list = byId(id);
    const edge = bottomOf(list.closest("section") ?? list);
    const count = [...list.children].filter((item) => bottomOf(item) > edge + 1).length;
    fill(byId(`${id}-more`), count > 0 && say(words, { count }));
  }
}

// A notice, or a player's details, changes the room that the lists have.
const sizes = new ResizeObserver(() => requestAnimationFrame(fitGame));
for (const each of document.querySelectorAll("#turn, #beside section, #standings")) {
  sizes.observe(each);
}
byId("beside").addEventListener("scroll", countHidden, { capture: true });
