// WebKit's audio session. `playback` is heard in silent mode, but stops other apps' music and bars the microphone.
type Use = 'playback' | 'play-and-record';

const holds: Record<Use, number> = { playback: 0, 'play-and-record': 0 };

/** Gives the session back to other apps, unless ours is speaking or recording. */
export function settleSession(): void {
  const type = (['play-and-record', 'playback'] as const).find((use) => holds[use] > 0) ?? 'auto';
  if ('audioSession' in navigator) Object.assign(navigator.audioSession as object, { type });
}

/**
 * Gives the function that lets go. `playback` then lingers until the session is next settled,
 * so that a chime between two lines is heard in silent mode too.
 */
export function holdSession(use: Use): () => void {
  holds[use]++;
  settleSession();
  return () => {
    holds[use]--;
    if (use === 'play-and-record') settleSession();
  };
}
