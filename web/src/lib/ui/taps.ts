/**
 * The second half of a double tap does nothing, on any screen: it was aimed before the first had its effect.
 * A control that is meant to be pressed twice in a row says so with `data-twice`.
 */

/** As on Android and iOS. Somebody who taps the same key on purpose, again and again, is slower. */
export const DOUBLE_TAP_MS = 300;
/** How far a finger strays between the two halves. */
const STRAY_PX = 40;
const TAKES_TWO = "[data-twice], :read-write, [type=range]";

interface Tap {
  event: MouseEvent;
  control: Element | null;
}

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest("button, a, label, summary, input, select, textarea") : null;

function isSecondHalf(first: Tap, { event, control }: Tap): boolean {
  const { clientX: x, clientY: y, timeStamp } = first.event;
  if (event.timeStamp - timeStamp >= DOUBLE_TAP_MS) return false;
  if (Math.hypot(event.clientX - x, event.clientY - y) > STRAY_PX) return false;
  if (control === first.control) return control !== null && !control.matches(TAKES_TWO);
  // While the first control is still in its place, a tap on its neighbour is a choice.
  return !first.control || controlOf(document.elementFromPoint(x, y)) !== first.control;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardTaps(): void {
  let last: Tap | null = null;
  let byMouse = true;
  let ignoring = false;

  addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"), true);
  // A finger's tap sends this too, just before its click. It is what moves the focus and opens a list.
  addEventListener(
    "mousedown",
    (event) => {
      const tap = { event, control: controlOf(event.target) };
      // A mouse's double clicks are counted by the system. Safari counts no taps.
      const mayBeSecond = !byMouse || event.detail > 1;
      // A page's time begins with the tap that opened it.
      ignoring = mayBeSecond && (last ? isSecondHalf(last, tap) : event.timeStamp < DOUBLE_TAP_MS);
      if (ignoring) ignore(event);
      else last = tap;
    },
    true,
  );
  addEventListener(
    "click",
    (event) => {
      if (ignoring && event.detail) ignore(event);
      ignoring = false;
    },
    true,
  );
  // A key that is held down presses once, too.
  addEventListener(
    "keydown",
    (event) => {
      const presses = event.key === "Enter" || (event.key === " " && event.target instanceof HTMLButtonElement);
      if (event.repeat && presses) ignore(event);
    },
    true,
  );
}
