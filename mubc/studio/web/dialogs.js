// What all dialogs share.

import { byId } from "./dom.js";
import { dismiss } from "./notices.js";
import { clear } from "./tasks.js";

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => {
    dismiss();
    byId(opener.getAttribute("data-opens") ?? "", HTMLDialogElement).showModal();
  });
}

for (const dialog of document.querySelectorAll("dialog")) {
  for (const closer of dialog.querySelectorAll("[data-closes]")) {
    closer.addEventListener("click", () => dialog.close());
  }
  for (const form of dialog.querySelectorAll("form")) {
    if (!form.querySelector("output")) continue;
    dialog.addEventListener("close", () => clear(form));
    form.addEventListener("input", () => clear(form));
  }
}
