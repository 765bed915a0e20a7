// Putting the player together, where it was last left.

import { setUpControls } from "./controls.js";
import { deck } from "./deck.js";
import { keepAwake, recall, remember } from "./device.js";
import { sizeDiagram } from "./diagram.js";
import { setUpDialogs } from "./dialogs.js";
import { byId } from "./page.js";
import { Playback } from "./playback.js";
import { typedStart } from "./starts.js";
import { show } from "./view.js";

const left = recall() ?? { input: 0, step: 0, pace: deck.pace };
const start = typeof left.input === "string" ? typedStart(left.input) : deck.starts[left.input];
const playback = new Playback(start, update);

function update() {
  const { dance, jump, isPlaying, pace } = playback;
  show(playback);
  const input = dance.start.typed ?? deck.starts.indexOf(dance.start);
  remember({ input, step: jump?.to ?? dance.step, pace });
  // A group that steps by hand may also take minutes over one card.
  keepAwake(isPlaying || (dance.step > 0 && dance.canGoOn));
}

function layOut() {
  sizeDiagram();
  update();
}

playback.pace = left.pace;
setUpControls(playback);
setUpDialogs(playback);
byId("show-diagram").addEventListener("click", () => {
  const isShown = document.body.classList.toggle("diagram-first");
  byId("show-diagram").setAttribute("aria-pressed", `${isShown}`);
  layOut();
});
addEventListener("resize", layOut);
addEventListener("pagehide", () => playback.isPlaying && playback.stop());
document.addEventListener("visibilitychange", update);
sizeDiagram();
playback.goTo(left.step);
