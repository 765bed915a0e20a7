// The second tap of a double tap counts only if the first one left its control in place.
// Otherwise it would press whatever appeared there: on a new screen, or from under a dialog.

const DOUBLE_TAP_MS = 500;
/** How far the second may land from the first, where the browser has not counted it. */
const [MOUSE_PIXELS, FINGER_PIXELS] = [1, 24];

/** @type {{control: Element, tap: MouseEvent} | null} */
let last = null;
let isStray = false;
let reach = MOUSE_PIXELS;

/** @param {unknown} target */
const controlOf = (target) => (target instanceof Element ? target.closest("button, label") : null);

/** @param {MouseEvent} press */
function landsOnSomethingNew(press) {
  if (!last) return false;
  const { control, tap } = last;
  const distance = Math.hypot(press.clientX - tap.clientX, press.clientY - tap.clientY);
  // The browser's own count follows the user's settings, but iOS keeps none for a finger.
  const isClose = press.timeStamp - tap.timeStamp <= DOUBLE_TAP_MS && distance <= reach;
  if (press.detail < 2 && !isClose) return false;
  const there = controlOf(document.elementFromPoint(tap.clientX, tap.clientY));
  // A control that is drawn again keeps its id.
  return there !== control && !(control.id && there?.id === control.id);
}

/** @param {MouseEvent} event */
function filter(event) {
  // A key or a script made this click.
  if (event.detail === 0) return;
  if (event.type === "mousedown") isStray = landsOnSomethingNew(event);
  if (isStray) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    const control = controlOf(event.target);
    last = control && { control, tap: event };
  }
}

addEventListener("pointerdown", ({ pointerType }) => {
  reach = pointerType === "mouse" ? MOUSE_PIXELS : FINGER_PIXELS;
});
addEventListener("mousedown", filter, { capture: true });
addEventListener("click", filter, { capture: true });
