// A universal row's cycle, in which the deck carries out one quintuple.

import { WALL, deck } from "./deck.js";
import { byId, element, fill, say } from "./page.js";
/** @import { Dance } from "./dance.js" */

const PHASES = ["find", "copy", "move"];
// A row whose head has run onto its ▽ may never end a cycle.
const LONGEST_CYCLE = 2_000_000;

export const hasPhases = deck.phases.some(Boolean);

/** @param {Dance} dance */
const phaseOfCard = (dance) => (dance.stack ? deck.phases[dance.card] : null);

/** During a card that several phases share, the phase before goes on. @param {Dance} dance */
const phaseOf = (dance) => dance.lookBack(() => phaseOfCard(dance));

/** @param {Dance} dance */
export function showPhase(dance) {
  const phase = dance.stack ? phaseOf(dance) : null;
  const marks = PHASES.map((each) => element("i", each === phase ? "lit" : ""));
  fill(byId("phase"), ...(phase ? [...marks, " ", say(`phase_${phase}`)] : []));
  byId("next-cycle").ariaDisabled = `${!dance.canStep}`;
}

/**
 * The step at which the next quintuple has been carried out, or else the dance ends.
 * @param {Dance} dance
 */
export function endOfCycle(dance) {
  const now = dance.step;
  const wall = dance.start.row.indexOf(`${WALL}`);
  const hasEnded = () =>
    phaseOfCard(dance) === "find" && (!deck.cycleEndsOnWall || dance.ring === dance.origin + wall);
  const isUnderWay = () => (phaseOfCard(dance) ?? "find") !== "find";
  let hasFound = dance.lookBack(() => (hasEnded() ? false : isUnderWay() || null)) ?? false;
  while (dance.canStep && dance.step < now + LONGEST_CYCLE && !(hasFound && hasEnded())) {
    dance.forward();
    hasFound ||= isUnderWay();
  }
  const end = dance.step;
  while (dance.step > now) dance.backward();
  return end;
}
