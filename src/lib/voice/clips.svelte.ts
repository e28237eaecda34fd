import type { Language } from '../messages/languages';
import { chosenLanguage } from '../storage/settings.svelte';

/** Tracks the download of the chosen language's clips. The first screen loads this file, so keep it small. */
class Clips {
  status: 'idle' | 'downloading' | 'ready' | 'incomplete' = $state('idle');
  kept: number = $state(0);
  total: number = $state(0);
  #language: Language | null = null;
  #downloading = new AbortController();

  async download(): Promise<void> {
    const language = chosenLanguage();
    if (language === this.#language && this.status !== 'incomplete') return;
    this.#downloading.abort();
    const { signal } = (this.#downloading = new AbortController());
    this.#language = language;
    Object.assign(this, { status: 'downloading', kept: 0 });
    const report = (kept: number, total: number): void => {
      if (!signal.aborted) Object.assign(this, { kept, total });
    };
    const whole = await import('./clipStore')
      .then(({ keepClips }) => keepClips(language, report, signal))
      .catch(() => false);
    if (!signal.aborted) this.status = whole ? 'ready' : 'incomplete';
  }
}

export const clips = new Clips();
