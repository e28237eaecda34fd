// Some fields are saved as they are left, and the tap that leaves one is often on Print, Export or
// Done. That tap waits until the field is saved and the page shows it, and is then made again.
import { tick } from 'svelte';

/** Spread this on an input that is saved by its `change` event. */
export const SAVED_WHEN_LEFT = { 'data-saved-when-left': '' };

const unfinished = new Set<Promise<unknown>>();
const waitingTaps = new Set<HTMLElement>();
let hasFailed = false;

/** No button or link acts until this work is done. If it resolves to `false`, the tap that waited is dropped. */
export function finishBeforeTaps(work: Promise<boolean>): void {
  const done = work
    .catch(() => false)
    .then(async (succeeded) => {
      await tick();
      hasFailed ||= !succeeded;
      unfinished.delete(done);
      if (unfinished.size > 0) return;
      const taps = [...waitingTaps];
      waitingTaps.clear();
      for (const target of taps) if (!hasFailed && target.isConnected) target.click();
    });
  unfinished.add(done);
}

/** Safari leaves the focus in a field when a button is tapped, and when the app goes to the background. */
export function leaveField(): void {
  document.querySelector<HTMLElement>('[data-saved-when-left]:focus')?.blur();
}

/** Call this as a press begins. By then the user has seen any earlier failure. */
export function startTap(): void {
  hasFailed = false;
}

/** Holds a click back until saving is done. Attach it in the capture phase. */
export function holdTap(event: MouseEvent): void {
  const target = event.target instanceof Element && event.target.closest('button, a');
  if (!(target instanceof HTMLElement)) return;
  leaveField();
  if (unfinished.size === 0 && !hasFailed) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (unfinished.size > 0) waitingTaps.add(target);
  else hasFailed = false;
}
