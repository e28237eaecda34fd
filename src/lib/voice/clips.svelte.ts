import type { Language } from '../messages/languages';
import { chosenLanguage } from '../storage/settings.svelte';

/** Tracks the download of the chosen language's clips. The first screen loads this file, so keep it small. */
class Clips {
  status: 'idle' | 'downloading' | 'ready' | 'incomplete' = $state('idle');
  kept: number = $state(0);
  total: number = $state(0);
  /** The language whose clips are played instead, while the chosen one's can't be downloaded. */
  standIn: Language | null = $state(null);
  #language: Language | null = null;
  #downloading = new AbortController();

  async download(): Promise<void> {
    const language = chosenLanguage();
    if (language === this.#language && this.status !== 'incomplete') return;
    this.#downloading.abort();
    const { signal } = (this.#downloading = new AbortController());
    if (language !== this.#language) this.standIn = null;
    this.#language = language;
    Object.assign(this, { status: 'downloading', kept: 0 });
    const report = (kept: number, total: number): void => {
      if (!signal.aborted) Object.assign(this, { kept, total });
    };
    const store = import('./clipStore');
    const whole = await store
      .then(({ keepClips }) => keepClips(language, report, signal))
      .catch(() => false);
    const standIn = await store.then(({ standInFor }) => standInFor(language)).catch(() => null);
    if (!signal.aborted) Object.assign(this, { status: whole ? 'ready' : 'incomplete', standIn });
  }
}

export const clips = new Clips();
