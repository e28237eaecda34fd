const [LEAST, STEP] = [0.6, 0.1];

const sizeOf = (box: HTMLElement): string => `${box.clientWidth} ${box.clientHeight}`;
const fittedAt = new WeakMap<HTMLElement, string>();

/** Lowers a box's `--room` until what is in it needs no scrolling. Large type is sized by that variable. */
export function fitRoom(box: HTMLElement): void {
  box.style.removeProperty('--room');
  for (let room = 1 - STEP; room > LEAST - 0.01; room -= STEP) {
    if (box.scrollHeight <= box.clientHeight + 1) break;
    box.style.setProperty('--room', room.toFixed(1));
  }
  fittedAt.set(box, sizeOf(box));
}

/** Fits a box now, and again when it resizes or a typeface loads. Returns the function that stops this. */
export function keepFitted(box: HTMLElement): () => void {
  const fit = (): void => fitRoom(box);
  const observer = new ResizeObserver(() => fittedAt.get(box) === sizeOf(box) || fit());
  observer.observe(box);
  document.fonts.addEventListener('loadingdone', fit);
  return () => {
    observer.disconnect();
    document.fonts.removeEventListener('loadingdone', fit);
  };
}
