import { onMount } from 'svelte';
import { on } from 'svelte/events';
import { LineRecorder } from '$lib/voice/lineRecorder.svelte';
import { SoundTest } from '$lib/voice/soundTest.svelte';

/** A page's microphone and loudspeaker. Make it while the page's component is being set up. */
export class Studio {
  readonly recorder = new LineRecorder();
  readonly soundTest = new SoundTest();

  constructor() {
    onMount(() => on(document, 'visibilitychange', () => document.hidden && this.#leave()));
    onMount(() => () => this.#leave());
  }

  record(key: string): void {
    this.soundTest.stop();
    void this.recorder.record(key);
  }

  /** Leaving discards a recording in progress, so that one cut short never replaces a good one. */
  #leave(): void {
    this.soundTest.stop();
    void this.recorder.discard();
  }
}
