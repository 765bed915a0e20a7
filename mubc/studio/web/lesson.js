// The "Plan a lesson" form.

import { button, byId, fill, make, onSubmit } from "./dom.js";
import { download, fromBase64 } from "./files.js";
import { verdictBox, warningBox } from "./notices.js";
import { onRoom, room, roomText } from "./room.js";
import { savedBox, usualPaper } from "./saving.js";
import { clear, perform } from "./tasks.js";
import { language, say } from "./words.js";
import { currentTitle, hasWork, settings } from "./workspace.js";

const form = byId("lesson", HTMLFormElement);

onSubmit(form, ({ people, minutes, pace, blocks, machine }) =>
  perform(form, "doing_lesson", async (task) => {
    const { verdict, files, warnings } = await task.ask("lesson_dialog.plan", {
      people: +people,
      minutes: +minutes,
      pace: pace ? +pace : null,
      blocks: blocks ? +blocks : null,
      paper: usualPaper(),
      language: room.lang ?? language,
      room: roomText(),
      work: machine === "open" ? settings() : null,
    });
    const [pdf, player] = files;
    if (pdf) download(pdf.name, fromBase64(pdf.content, "application/pdf"));
    const savePlayer = () => download(player.name, fromBase64(player.content, "text/html"));
    return [
      pdf && savedBox(pdf.name, say("how_to_print")),
      player && button(say("lesson_player"), savePlayer),
      pdf ? folded(verdict) : verdictBox(verdict),
      ...warnings.map((/** @type {import("./types.js").Problem} */ each) => warningBox(each, null)),
    ];
  }),
);

/** @param {import("./types.js").Verdict} plan */
function folded({ heading, lines }) {
  return make("details", {}, make("summary", {}, heading), ...lines.map((each) => make("p", {}, each)));
}

/** What is typed over the room's figures lasts until they change, or the form reopens. */
function followRoom(isOpening = false) {
  clear(form);
  for (const key of /** @type {const} */ (["people", "minutes", "pace", "blocks"])) {
    const [field, value] = [byId(`lesson-${key}`, HTMLInputElement), `${room[key] ?? ""}`];
    if (value !== field.defaultValue || (isOpening && value)) field.value = field.defaultValue = value;
  }
}

byId("to-lesson").addEventListener("click", () => {
  followRoom(true);
  byId("lesson-machine", HTMLFieldSetElement).disabled = !hasWork();
  byId("lesson-machine").hidden = !hasWork();
  fill(byId("lesson-open"), hasWork() && currentTitle());
});
onRoom(followRoom);
