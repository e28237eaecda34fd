const [LEAST, STEP] = [0.6, 0.1];

/** Lowers a box's `--room` until what is in it needs no scrolling. Large type is sized by that variable. */
export function fitRoom(box: HTMLElement): void {
  box.style.removeProperty('--room');
  for (let room = 1 - STEP; room > LEAST - 0.01; room -= STEP) {
    if (box.scrollHeight <= box.clientHeight + 1) return;
    box.style.setProperty('--room', room.toFixed(1));
  }
}

/** Fits it now, and whenever it changes size or a typeface arrives. Gives the function that stops. */
export function keepFitted(box: HTMLElement): () => void {
  const fit = (): void => fitRoom(box);
  const observer = new ResizeObserver(fit);
  observer.observe(box);
  document.fonts.addEventListener('loadingdone', fit);
  return () => {
    observer.disconnect();
    document.fonts.removeEventListener('loadingdone', fit);
  };
}
