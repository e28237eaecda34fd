/** A second tap within this many milliseconds and pixels of the first is ignored. */
const HOLD_OFF = 400;
const NEAR = 32;

let last = { x: -NEAR, y: -NEAR };
let holdOffUntil = 0;

/** Call this when the screen changes under the finger, as a tap just then was meant for the old screen. */
export function holdOffTaps(): void {
  holdOffUntil = performance.now() + HOLD_OFF;
}

/** A double tap is one tap, on every button but those marked `data-repeats`. Listens in the capture phase. */
export function dropDoubleTap(event: MouseEvent): void {
  const { clientX: x, clientY: y, target } = event;
  // A label passes its click on to its field; a key or a script makes a click with no count.
  if (
    event.detail === 0 ||
    !(target instanceof Element) ||
    target.closest('[data-repeats], textarea, input')
  )
    return;
  if (performance.now() < holdOffUntil && Math.hypot(x - last.x, y - last.y) < NEAR) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  last = { x, y };
  holdOffTaps();
}

/** A held Enter would click through one screen after another. */
export function dropHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}
