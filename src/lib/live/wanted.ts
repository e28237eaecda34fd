import { unlockAudio } from '../platform/audioContext';
import { windowPocket } from '../platform/pocket';

let tapped = false;

/** Call inside a tap that resumes a game, then go to /play/. It is small, so the first screen can load it. */
export function want(id: string): void {
  unlockAudio();
  windowPocket.set('game', id);
  tapped = true;
}

/** This window's game, and whether a tap has just asked for it. A typed address or a reload has not. */
export function takeWanted(): { id: string | undefined; tapped: boolean } {
  const id = windowPocket.get('game');
  const wanted = { id: typeof id === 'string' ? id : undefined, tapped };
  tapped = false;
  return wanted;
}
