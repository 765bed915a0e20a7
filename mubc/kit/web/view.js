// Bringing the whole page up to date.

import { showCard, showEnding, describeStep } from "./card.js";
import { hasPhases, showPhase } from "./cycle.js";
import { showDiagram } from "./diagram.js";
import { showFloor } from "./floor.js";
import { byId, element, fill, say } from "./page.js";
import { showSlider } from "./slider.js";
/** @import { Dance } from "./dance.js" */
/** @import { Playback } from "./playback.js" */

// Seconds. At a quicker pace, a screen reader is announcement only where the dance comes to rest.
const QUICKEST_SPOKEN_PACE = 5;
const QUICKEST_COUNTED_PACE = 1;
const CLOCK_TICK = 100;

let clockTimer = 0;

/** @param {Playback} playback */
export function show(playback) {
  const { dance, reader, jump, isPlaying, pace } = playback;
  const [reading, outcome] = [reader.read(), reader.outcome];
  const pane = jump ? "jumping" : dance.canStep ? "card" : "ending";
  for (const id of ["jumping", "card", "ending"]) byId(id).hidden = id !== pane;
  if (jump) showJump(dance, jump);
  else if (dance.canStep) showCard(dance);
  else showEnding(dance, outcome, reading);
  showPlace(playback);
  showFloor(dance, reader, reading);
  if (hasPhases) showPhase(dance);
  showDiagram(dance, outcome);
  showButtons(playback);
  showClock(playback);

  if (isPlaying && pace < QUICKEST_SPOKEN_PACE) return;
  const announcement = jump ? say("going_to", { step: jump.to }) : describeStep(dance, outcome, reading);
  if (byId("spoken").textContent !== announcement) byId("spoken").textContent = announcement;
}

/** @param {Dance} dance @param {{ from: number, to: number }} jump */
function showJump(dance, { from, to }) {
  fill(byId("activity"), say("going_to", { step: to }));
  byId("progress").setAttribute("value", `${(dance.step - from) / (to - from)}`);
}

/** @param {Playback} playback */
function showPlace({ dance: { step, stack, start }, jump }) {
  const steps = stack === 0 ? step : start.steps;
  const counted = steps === null ? say("step_number", { step }) : say("step_of", { step, steps });
  const note = start.endless ? say("endless") : steps === null ? say("no_end_seen") : "";
  fill(byId("counter"), counted, ...(note ? [" ", element("small", "", note)] : []));
  byId("input-name").textContent = start.name;
  showSlider(start, jump?.to ?? step, steps);
  byId("slider").setAttribute("aria-valuetext", counted);
  const end = steps !== null ? "last" : start.endless ? "endless" : "unknown";
  byId("last-icon").setAttribute("href", `#icon-${end}`);
}

/** @param {Playback} playback */
function showButtons({ dance, jump, isPlaying }) {
  const action = jump ? "stop" : isPlaying ? "pause" : "run";
  byId("play").setAttribute("aria-label", say(action));
  byId("play-icon").setAttribute("href", `#icon-${action}`);
  byId("play-label").textContent = say(action);
  // A button that is really disabled would lose the focus.
  for (const id of ["next", "play", "last"]) byId(id).ariaDisabled = `${!dance.canStep && !jump}`;
}

/** The time left in this step, on Next. @param {Playback} playback */
function showClock(playback) {
  const { dance, pace, secondsLeft } = playback;
  const isCounting = playback.isPlaying && pace >= QUICKEST_COUNTED_PACE;
  const isPaused = playback.isPaused && dance.canStep;
  const timeLeft = isCounting ? say("time_left", { seconds: Math.ceil(secondsLeft) }) : "";
  byId("clock").textContent = isPaused ? say("paused") : timeLeft;
  const elapsed = isCounting || isPaused ? 1 - secondsLeft / pace : 0;
  byId("next").style.setProperty("--elapsed", `${100 * elapsed}%`);
  clearTimeout(clockTimer);
  if (isCounting) clockTimer = setTimeout(showClock, CLOCK_TICK, playback);
}
