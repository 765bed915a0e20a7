// Showing the diagram, with the current stack lit.

import { byId, rem } from "./page.js";
/** @import { Dance } from "./dance.js" */

const SMALLEST_SCALE = 0.7;
// For each pixel of the page's font size, so that a tiny diagram does not outshine the card.
const LARGEST_SCALE = 0.16;

/**
 * Of the layouts, show the one that comes out largest. One that would be too small to read
 * scrolls instead, and follows the lit stack.
 */
export function sizeDiagram() {
  const pane = byId("diagram");
  const layouts = [...pane.querySelectorAll("svg")].map((picture) => {
    const { width, height } = picture.viewBox.baseVal;
    const scale = Math.min(pane.offsetWidth / width, pane.offsetHeight / height);
    return { picture, width, height, scale };
  });
  layouts.sort((one, other) => other.scale - one.scale);
  layouts.forEach(({ picture, width, height, scale }, rank) => {
    const shown = Math.max(SMALLEST_SCALE, Math.min(scale, LARGEST_SCALE * rem()));
    picture.toggleAttribute("hidden", rank > 0);
    picture.style.width = `${Math.floor(width * shown)}px`;
    picture.style.height = `${Math.floor(height * shown)}px`;
  });
}

/** @param {Dance} dance */
export function showDiagram(dance) {
  const pane = byId("diagram");
  const name = dance.stack ? `${dance.stack}` : `0 ${dance.lastCard.outcome}`;
  for (const node of pane.querySelectorAll(".node")) {
    // A long outcome is cut short in the diagram.
    const shown = node.getAttribute("data-name") ?? "";
    const isCurrent = shown.endsWith("...") ? name.startsWith(shown.slice(0, -3)) : shown === name;
    node.classList.toggle("lit", isCurrent && !node.closest("[hidden]"));
  }
  const box = pane.querySelector(".lit")?.getBoundingClientRect();
  const view = pane.getBoundingClientRect();
  if (!box) return;
  if (
    box.top < view.top ||
    box.bottom > view.bottom ||
    box.left < view.left ||
    box.right > view.right
  ) {
    pane.scrollBy(
      (box.left + box.right - view.left - view.right) / 2,
      (box.top + box.bottom - view.top - view.bottom) / 2,
    );
  }
}
