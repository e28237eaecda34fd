import { unlockAudio } from '../platform/sound/audioContext';
import type { Phrase } from './pieces';
import { voice } from './voice.svelte';

/** Plays one sample at a time, as a game would say it, and notices if nothing was heard. */
export class SoundTest {
  silent: boolean = $state(false);
  #playing = new AbortController();

  /** With no phrase, plays the sound check's line. */
  async play(phrase?: Phrase): Promise<void> {
    unlockAudio();
    voice.retryDeviceVoice();
    this.stop();
    const { signal } = (this.#playing = new AbortController());
    const heard = await (phrase
      ? voice.utter([phrase], signal)
      : voice.say([{ say: 'say.soundCheck' }], signal));
    if (!signal.aborted) this.silent = !heard;
  }

  stop(): void {
    this.#playing.abort();
  }
}
