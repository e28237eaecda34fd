import { unlockAudio } from '../platform/sound/audioContext';
import { windowStorage } from '../platform/webStorage';

let tapped = false;

/** Call this inside a tap that resumes a game, then go to /play/. The file is small, so the first screen can load it. */
export function requestResume(id: string, { isInTap = true } = {}): void {
  unlockAudio();
  windowStorage.set('game', id);
  tapped = isInTap;
}

/** Returns this window's game, and whether a tap asked for it, as opposed to a typed address or a reload. */
export function takeResumeRequest(): { id: string | undefined; tapped: boolean } {
  const id = windowStorage.get('game');
  const request = { id: typeof id === 'string' ? id : undefined, tapped };
  tapped = false;
  return request;
}
