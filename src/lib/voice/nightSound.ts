import { startAmbience, type Loop } from '../platform/sound/ambience';
import { MUSIC, unpack } from '../platform/sound/music';
import { RATE } from '../platform/sound/synth';
import { synthesise } from '../platform/sound/synthesise';
import type { NIGHTS } from '../platform/sound/synthNights';
import { settings } from '../storage/settings.svelte';
import { music } from '../storage/sounds';

// Players move while they are being called, so noise stays louder under the voice than a tune may.
const made = async (name: keyof typeof NIGHTS): Promise<Loop> => ({
  samples: await synthesise(name),
  rate: RATE,
  underVoice: 0.6
});

/** An older backup brings the choice of music without the music, and the night must still be covered. */
async function ownMusic(): Promise<Loop> {
  const samples = await music.samples().catch(() => undefined);
  return samples ? { samples: unpack(samples), rate: MUSIC.rate, underVoice: 0.25 } : made('rain');
}

/** Plays the night's sound that the settings name. Gives the function that stops it. */
export function startNightSound(): () => void {
  const { nightSound, volume } = settings;

  let isWanted = true;
  let stop: (() => void) | undefined;
  const coming = nightSound === 'music' ? ownMusic() : made(nightSound);
  void coming.then((loop) => isWanted && (stop = startAmbience(loop, volume)));
  return () => {
    isWanted = false;
    stop?.();
  };
}
