import { asset } from '$app/paths';
import { clipFile, clipTexts, scriptOf } from '../messages/clips';
import { language, messages } from '../messages/index.svelte';
import type { Language } from '../messages/languages';
import { within } from '../platform/time';
import { allOf, sounds } from '../storage/sounds';

const AT_ONCE = 4;

async function fetchClip(from: Language, file: string): Promise<ArrayBuffer> {
  const response = await fetch(asset(`/voice/${from}/${file}`));
  // Some hosts answer a missing file with a page.
  if (!response.ok || response.headers.get('content-type')?.includes('html'))
    throw new Error(`No clip ${file}`);
  return response.arrayBuffer();
}

/** The clips that we ship. Only the chosen language's are downloaded, and they are then kept. */
class Clips {
  status: 'idle' | 'downloading' | 'ready' | 'incomplete' = $state('idle');
  kept: number = $state(0);
  total: number = $state(0);
  #language: Language | null = null;

  async download(): Promise<void> {
    const of = language();
    if (of === this.#language && this.status !== 'incomplete') return;
    this.#language = of;
    const wanted = [...clipTexts(scriptOf(messages()))].map(([key, text]) => ({
      key,
      file: clipFile(key, text)
    }));
    Object.assign(this, { status: 'downloading', kept: 0, total: wanted.length });

    const stored = await sounds
      .read(['clips'], (transaction) => transaction.objectStore('clips').getAll(allOf(of)))
      .catch(() => []);
    const missing = wanted.filter(({ file }) => !stored.some((clip) => clip.file === file));
    if (of !== this.#language) return;
    this.kept = wanted.length - missing.length;

    const work = async (): Promise<void> => {
      for (let clip = missing.pop(); clip && of === this.#language; clip = missing.pop()) {
        const { key, file } = clip;
        const bytes = await within(30_000, fetchClip(of, file));
        await sounds.write(['clips'], (transaction) =>
          transaction.objectStore('clips').put({ file, bytes }, [of, key])
        );
        if (of === this.#language) this.kept++;
      }
    };
    await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    if (of === this.#language) this.status = this.kept === this.total ? 'ready' : 'incomplete';
  }

  /** The kept clip of a phrase, even an old one, or else the network's. */
  async get(key: string): Promise<ArrayBuffer> {
    const of = language();
    const stored = await sounds
      .read(['clips'], (transaction) => transaction.objectStore('clips').get([of, key]))
      .catch(() => undefined);
    return (
      stored?.bytes ??
      within(5000, fetchClip(of, clipFile(key, clipTexts(scriptOf(messages())).get(key) ?? '')))
    );
  }
}

export const clips = new Clips();
