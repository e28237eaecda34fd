import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { language } from '../messages/index.svelte';
import { startRecording } from '../platform/sound/microphone';
import { tidyRecording, type RecordingFault } from '../platform/sound/takes';
import { recordings, type SoundKey } from '../storage/sounds';
import { audibleRecording } from './ownVoice';

/** Records and deletes the owner's own lines, in the current language. */
export class LineRecorder {
  recorded: readonly string[] = $state.raw([]);
  /** The recordings that hold no words, and so are never played. */
  readonly inaudible = new SvelteSet<string>();
  /** The phrase being recorded. */
  recording: string | null = $state(null);
  /** The microphone takes a moment to open, and words said before then are lost. */
  isListening: boolean = $state(false);
  problem: `record.${RecordingFault | 'noMicrophone' | 'notKept'}` | null = $state(null);
  /** What Undo would bring back, for each phrase that was deleted or recorded over. */
  readonly former = new SvelteMap<string, ArrayBuffer>();
  #finish: Promise<() => Promise<ArrayBuffer>> | null = null;

  async list(): Promise<void> {
    await this.#change(async () => {});
    for (const key of this.recorded) await this.#listenTo(key);
  }

  async record(key: string): Promise<void> {
    const stopped = this.stop();
    this.problem = null;
    this.recording = key;
    const finish = (this.#finish = stopped.then(startRecording));
    const isOpen = await finish.then(Boolean, () => false);
    if (this.#finish !== finish) return;
    this.isListening = isOpen;
    if (isOpen) return;
    this.problem = 'record.noMicrophone';
    this.recording = this.#finish = null;
  }

  /** Ends the recording, and keeps it if it can be heard. Resolves to whether it was kept. */
  async stop(): Promise<boolean> {
    const { recording: key } = this;
    const bytes = await this.#end();
    if (!key || !bytes) return false;
    const take = await tidyRecording(bytes);
    if (typeof take === 'string') this.problem = `record.${take}`;
    else await this.#replace(key, take);
    return !this.problem;
  }

  /** Ends the recording, and leaves the line as it was. */
  async discard(): Promise<void> {
    await this.#end();
  }

  delete(key: string): Promise<void> {
    return this.#replace(key, undefined);
  }

  undo(key: string): Promise<void> {
    return this.#change(async () => {
      const bytes = this.former.get(key);
      if (bytes) await recordings.put([language(), key], bytes);
      this.former.delete(key);
      await this.#listenTo(key);
    });
  }

  async #listenTo(key: string): Promise<void> {
    if (await audibleRecording(key)) this.inaudible.delete(key);
    else this.inaudible.add(key);
  }

  async #end(): Promise<ArrayBuffer | undefined> {
    const finish = this.#finish;
    this.recording = this.#finish = null;
    this.isListening = false;
    return finish?.then((stop) => stop()).catch(() => undefined);
  }

  #replace(key: string, bytes: ArrayBuffer | undefined): Promise<void> {
    return this.#change(async () => {
      const line: SoundKey = [language(), key];
      const before = await recordings.get(line);
      await (bytes ? recordings.put(line, bytes) : recordings.delete(line));
      if (before) this.former.set(key, before);
      this.inaudible.delete(key);
    });
  }

  async #change(work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.recorded = await recordings.phrases(language());
    } catch {
      this.problem = 'record.notKept';
    }
  }
}
