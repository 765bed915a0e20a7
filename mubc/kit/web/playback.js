// Moving through a dance in time: by hand, at a pace, or by a long jump.

import { Dance } from "./dance.js";
import { deck } from "./deck.js";
import { readerOf } from "./reading.js";
/** @import { Start } from "./deck.js" */

const STEPS_AT_ONCE = 2_000_000;
const SHORTEST_FRAME = 30;

export class Playback {
  /** Seconds a step. */
  pace = deck.pace;
  isPlaying = false;
  /** It was playing, and was stopped before the end. A dance that goes by hand is never paused. */
  isPaused = false;
  /** @type {{ from: number, to: number } | null} */
  jump = null;
  timer = 0;
  /** Milliseconds spent in this step before `resumedAt`. */
  elapsed = 0;
  resumedAt = 0;

  /** @param {Start} start @param {() => void} onChange */
  constructor(start, onChange) {
    this.onChange = onChange;
    this.dance = new Dance(start);
    this.reader = readerOf(this.dance);
  }

  get secondsLeft() {
    const running = this.isPlaying ? performance.now() - this.resumedAt : 0;
    return Math.max(0, this.pace - (this.elapsed + running) / 1000);
  }

  /** @param {Start} start */
  begin(start) {
    this.dance = new Dance(start);
    this.reader = readerOf(this.dance);
    this.isPlaying = this.isPaused = false;
    this.goTo(0);
  }

  /** Stop playing or jumping. A step keeps the time that it has left. */
  stop() {
    clearTimeout(this.timer);
    this.elapsed = 1000 * (this.pace - this.secondsLeft);
    this.isPaused ||= this.isPlaying;
    this.isPlaying = false;
    this.jump = null;
    this.onChange();
  }

  /** Steps by hand do not pause: the step that they reach gets its full time. @param {number} steps */
  stepBy(steps) {
    this.goTo(this.dance.step + steps, this.isPlaying ? () => this.play() : undefined);
  }

  /**
   * A long way is gone a piece at a time, so that the page stays alive and can stop it.
   * @param {number} step
   * @param {() => void} [onArrival]
   */
  goTo(step, onArrival) {
    const to = Math.max(0, Math.min(step, this.dance.start.steps ?? Infinity));
    let from = this.dance.step;
    const advance = () => {
      const hasArrived = this.dance.approach(to, STEPS_AT_ONCE);
      if (this.dance.step < from) from = 0;
      this.jump = hasArrived ? null : { from, to };
      if (!hasArrived) this.timer = setTimeout(advance);
      else onArrival?.();
      if (!this.isPlaying) this.onChange();
    };
    clearTimeout(this.timer);
    this.isPaused ||= this.isPlaying;
    this.isPlaying = false;
    this.elapsed = 0;
    advance();
  }

  play() {
    clearTimeout(this.timer);
    this.isPlaying = this.dance.canStep;
    this.isPaused = false;
    this.resumedAt = performance.now();
    if (this.isPlaying) {
      const milliseconds = 1000 * this.pace;
      const steps = Math.ceil(SHORTEST_FRAME / milliseconds);
      this.timer = setTimeout(() => this.stepBy(steps), milliseconds * steps - this.elapsed);
    }
    this.onChange();
  }

  toggle() {
    if (this.isPlaying || this.jump) this.stop();
    else this.play();
  }

  /** @param {number} pace */
  setPace(pace) {
    this.pace = pace;
    this.elapsed = 0;
    if (this.isPlaying) this.play();
    else this.onChange();
  }
}
