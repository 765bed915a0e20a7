// Tabs, by pointer and by arrow keys.

import { byId } from "./dom.js";

/** @param {Element} chosen */
export function selectTab(chosen) {
  for (const tab of tabsBeside(chosen)) {
    tab.ariaSelected = `${tab === chosen}`;
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
  }
}

/** @param {Element} tab */
function tabsBeside(tab) {
  return [...(tab.parentElement?.querySelectorAll("button") ?? [])];
}

for (const tab of document.querySelectorAll("button[role=tab]")) {
  tab.addEventListener("click", () => selectTab(tab));
  tab.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[/** @type {KeyboardEvent} */ (event).key];
    if (!step) return;
    const tabs = tabsBeside(tab);
    const next = tabs[(tabs.findIndex((each) => each === tab) + step + tabs.length) % tabs.length];
    selectTab(next);
    next.focus();
  });
  if (tab.ariaSelected === "true") selectTab(tab);
}
