import { SvelteSet } from 'svelte/reactivity';
import { language } from '../messages/index.svelte';
import { unlockAudio } from '../platform/sound/audioContext';
import { wait } from '../platform/time';
import { awaitsChoice, CLIPS, speakersOf } from './choice.svelte';
import type { Phrase } from './pieces';
import { voice } from './voice.svelte';

const LINE = 'say.soundCheck';
/** The milliseconds between two voices that are being compared. */
const GAP = 700;

/** Plays one sample at a time, and notices if nothing was heard. */
export class SoundTest {
  silent: boolean = $state(false);
  /** The voice that is being compared just now: `CLIPS`, or a device voice's URI. */
  sounding: string | null = $state(null);
  /** The voices that could not be played when they were last compared. */
  readonly failed = new SvelteSet<string>();
  #playing = new AbortController();

  /** Plays the sound check's line: in every voice until one has been chosen, and then as a game would say it. */
  check(): Promise<void> {
    if (!awaitsChoice(language()))
      return this.#play((signal) => voice.say([{ say: LINE }], signal));
    return this.compare(CLIPS, ...speakersOf(language()).map(({ voice }) => voice.voiceURI));
  }

  /** Plays a phrase as a game would say it. */
  hear(phrase: Phrase): Promise<void> {
    return this.#play((signal) => voice.utter([phrase], signal));
  }

  /** Plays the sound check's line in each of these voices in turn. */
  compare(...choices: string[]): Promise<void> {
    return this.#play(async (signal) => {
      for (const [index, choice] of choices.entries()) {
        if (index > 0) await wait(GAP, signal);
        if (signal.aborted) break;
        this.sounding = choice;
        const heard = await voice.sample(LINE, choice, signal);
        if (signal.aborted) break;
        this.sounding = null;
        if (heard) this.failed.delete(choice);
        else this.failed.add(choice);
      }
      return choices.some((choice) => !this.failed.has(choice));
    });
  }

  stop(): void {
    this.#playing.abort();
    this.sounding = null;
  }

  async #play(sound: (signal: AbortSignal) => Promise<boolean>): Promise<void> {
    unlockAudio();
    voice.retryDeviceVoice();
    this.stop();
    const { signal } = (this.#playing = new AbortController());
    const heard = await sound(signal);
    if (!signal.aborted) this.silent = !heard;
  }
}
