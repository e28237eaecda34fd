import { language } from '../messages/index.svelte';
import { unlockAudio } from '../platform/audioContext';
import { startRecording } from '../platform/microphone';
import { recordings } from '../storage/sounds';
import { voice } from './voice.svelte';

/** Records, plays and deletes the owner's own lines, in the current language. */
export class Studio {
  recorded: readonly string[] = $state.raw([]);
  /** The phrase being recorded. */
  recording: string | null = $state(null);
  problem: 'record.noMicrophone' | 'record.empty' | 'record.notKept' | null = $state(null);
  #finish: Promise<() => Promise<ArrayBuffer>> | null = null;
  #hearing = new AbortController();

  list(): Promise<void> {
    return this.#keep(Promise.resolve());
  }

  async record(key: string): Promise<void> {
    await this.stop();
    this.#hearing.abort();
    this.problem = null;
    this.recording = key;
    this.#finish = startRecording();
    await this.#finish.catch(() => {
      this.problem = 'record.noMicrophone';
      this.recording = this.#finish = null;
    });
  }

  async stop(): Promise<void> {
    const { recording: key } = this;
    const finish = this.#finish;
    this.recording = this.#finish = null;
    const bytes = await finish?.then((stop) => stop()).catch(() => undefined);
    if (!key || !bytes) return;
    if (bytes.byteLength === 0) this.problem = 'record.empty';
    else await this.#keep(recordings.put([language(), key], bytes));
  }

  /** As a game would say it. */
  hear(key: string, text: string): void {
    unlockAudio();
    this.#hearing.abort();
    this.#hearing = new AbortController();
    void voice.utter([{ key, text }], this.#hearing.signal);
  }

  delete(key: string): Promise<void> {
    return this.#keep(recordings.delete([language(), key]));
  }

  async #keep(change: Promise<unknown>): Promise<void> {
    try {
      await change;
      this.recorded = await recordings.phrases(language());
    } catch {
      this.problem = 'record.notKept';
    }
  }
}
