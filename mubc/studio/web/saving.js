// Printing the kit, saving files, and making a link.

import { button, byId, fill, make, onSubmit, valuesOf } from "./dom.js";
import { chooseFile, download, fromBase64, toBase64 } from "./files.js";
import { linkTo } from "./links.js";
import { currentReading } from "./live.js";
import { verdictBox, warningBox } from "./notices.js";
import { describeOptions } from "./options.js";
import { onRoom, room } from "./room.js";
import { current, currentTitle, settings } from "./workspace.js";
import { perform } from "./tasks.js";
import { language, languageName, languages, onLanguage, say } from "./words.js";

const LETTER_COUNTRIES = /-(US|CA|MX|CO|VE|CL|PH|GT|CR|PA|DO|SV|NI|PR|419)$/i;
// A name may come from a link, so it cannot choose an ending that a computer would run.
const SAFE_SUFFIX = /\.(mub|row|deck\.yaml|ya?ml|jff|json|txt|tm|csv|tsv)$/i;
const TYPES = {
  deck: "application/yaml",
  row: "application/octet-stream",
  diagram: "image/svg+xml",
  player: "text/html",
};

const [printForm, saveForm] = ["print", "save"].map((id) => byId(id, HTMLFormElement));
let font = "";

/**
 * @param {string} name
 * @param {string[]} lines
 */
export function savedBox(name, ...lines) {
  return verdictBox({ tone: "good", heading: say("saved", { name }), lines });
}

onSubmit(printForm, () => printKit(font));

/** @param {string} withFont In base64. It is kept for later kits only if this one is made. */
function printKit(withFont) {
  const chosen = { ...valuesOf(printForm), font: withFont };
  perform(printForm, "doing_kit", async (task) => {
    /** @type {import("./types.js").Results} */
    const { verdict, warnings } = await task.ask("results.assess", settings());
    /** @type {import("./types.js").SavedFile} */
    const pdf = await task.ask("saving.kit", { ...settings(), ...chosen });
    font = withFont;
    download(pdf.name, fromBase64(pdf.content, "application/pdf"));
    return [
      savedBox(pdf.name, say("how_to_print")),
      !["good", "plain"].includes(verdict.tone) && verdictBox(verdict),
      ...[...warnings, ...pdf.warnings].map((warning) => warningBox(warning, remedy(warning))),
    ];
  });
}

/** @param {import("./types.js").Problem} warning */
function remedy({ code }) {
  if (code !== "fonts.missing_letters") return null;
  const use = async (/** @type {File} */ file) => printKit(await toBase64(file));
  return button(say("choose_font"), () => chooseFile(use, ".ttf,.ttc"));
}

for (const [kind, type] of Object.entries(TYPES)) {
  byId(`save-${kind}`).onclick = () =>
    perform(saveForm, "doing_cards", async (task) => {
      const file = await task.ask(`saving.${kind}`, settings());
      download(file.name, fromBase64(file.content, type));
      return [savedBox(file.name)];
    });
}

// This needs no Python, and works whatever the text holds.
byId("save-source").onclick = () =>
  perform(saveForm, "doing_reading", async () => {
    const { name, text, options } = current();
    const suffix = currentReading()?.format === "mub" ? ".mub" : SAFE_SUFFIX.exec(name)?.[0];
    const saved = saveText(suffix ?? ".txt", text);
    const lines = describeOptions(options);
    if (!lines.length) return [saved];
    const warning = verdictBox({ tone: "unsure", heading: say("options_left_out"), lines });
    warning.lastElementChild?.append(button(say("save_whole"), saveWhole));
    return [saved, warning];
  });

/** A file that holds a link opens as the link would, with its options. */
function saveWhole() {
  perform(saveForm, "doing_reading", async () => [
    saveText(".studio.txt", `${await linkTo(current(), "")}\n`),
  ]);
}

/**
 * @param {string} suffix
 * @param {string} text
 */
function saveText(suffix, text) {
  const stem = currentTitle()
    .replace(SAFE_SUFFIX, "")
    .replace(/[^\p{L}\p{N}_]+/gu, "-");
  const file = (stem || "machine") + suffix;
  download(file, new Blob([text], { type: "application/octet-stream" }));
  return savedBox(file);
}

byId("save-link").onclick = () =>
  perform(saveForm, "doing_reading", async () => {
    const value = await linkTo(current());
    const isCopied = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    const field = make("input", { id: "link", value, readOnly: true, ariaLabel: say("save_link") });
    field.onfocus = () => field.select();
    const lines = location.protocol === "file:" ? [say("link_is_local")] : [];
    const heading = say(isCopied ? "link_copied" : "link_made");
    return [verdictBox({ tone: "good", heading, lines }), field];
  });

/**
 * @param {string} name
 * @param {string} value
 */
function preselect(name, value) {
  /** @type {RadioNodeList} */ (printForm.elements.namedItem(name)).value = value;
}

export function usualPaper() {
  return room.paper ?? (LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
}

function preselectPaper() {
  preselect("paper", usualPaper());
}

function preselectLanguage() {
  preselect("language", room.lang ?? language);
}

/** @param {string} tag */
function languageChoice(tag) {
  const input = make("input", { type: "radio", name: "language", value: tag });
  return make("label", { className: "choice", lang: tag }, input, languageName(tag));
}

fill(byId("kit-languages"), ...languages.map(languageChoice));
preselectPaper();
onLanguage(preselectLanguage);
onRoom(preselectPaper);
onRoom(preselectLanguage);
