import type { Line } from '../engine/line';
import { unlockAudio } from '../platform/sound/audioContext';
import { voice } from './voice.svelte';

/** Reads some pages aloud, a line at a time, and knows where it is, for the captions. */
export class PageReader {
  page: number = $state(0);
  /** The line that is being said, or at which it was paused. */
  line: number = $state(0);
  state: 'playing' | 'paused' | 'over' | 'silent' = $state('paused');
  readonly #pages: readonly (readonly Line[])[];
  #playing = new AbortController();

  constructor(pages: readonly (readonly Line[])[]) {
    this.#pages = pages;
  }

  /** Plays from the current line or, after the last one, from the start. */
  async play(): Promise<void> {
    if (this.state === 'over') [this.page, this.line] = [0, 0];
    unlockAudio();
    voice.retryDeviceVoice();
    this.#playing.abort();
    const { signal } = (this.#playing = new AbortController());
    this.state = 'playing';
    while (this.state === 'playing') {
      const lines = this.#pages[this.page] ?? [];
      const heard = await voice.say(lines.slice(this.line, this.line + 1), signal);
      if (signal.aborted) return;
      // With no voice the pages would fly past unread.
      if (!heard) this.state = 'silent';
      else if (this.line + 1 < lines.length) this.line++;
      else if (this.page + 1 < this.#pages.length) [this.page, this.line] = [this.page + 1, 0];
      else this.state = 'over';
    }
  }

  pause(): void {
    this.#playing.abort();
    this.state = 'paused';
  }

  /** Turns to a page, and keeps playing or stays paused as before. */
  turnTo(page: number): void {
    [this.page, this.line] = [page, 0];
    if (this.state === 'playing') void this.play();
    else if (this.state === 'over') this.state = 'paused';
  }
}
