import { whole } from 'virtual:messages';
import { asset } from '$app/paths';
import type { Sentence } from '../engine/line';
import { clipFile, clipTexts, scriptOf } from '../messages/clips';
import { language as current, messages } from '../messages/index.svelte';
import { isLanguage, type Language } from '../messages/languages';
import { within } from '../platform/time';
import { deviceStorage } from '../platform/webStorage';
import { allOf, sounds } from '../storage/sounds';
import { wordingOf } from './sentence';
import { halvesIn, leadIn, type Halves, type Phrase } from './takes';

const AT_ONCE = 4;
/** The key for the language whose clips were last known to be whole. */
const LAST_WHOLE = 'lastVoice';

async function fetchClip(from: Language, file: string): Promise<ArrayBuffer> {
  const response = await fetch(asset(`/voice/${from}/${file}`));
  // Some hosts answer a missing file with a page.
  if (!response.ok || response.headers.get('content-type')?.includes('html'))
    throw new Error(`No clip ${file}`);
  return response.arrayBuffer();
}

const textsOf = async (language: Language): Promise<Map<string, string>> =>
  clipTexts(scriptOf((await whole[language]()).default));

const keptClip = (language: Language, key: string): Promise<ArrayBuffer | undefined> =>
  sounds
    .read(['clips'], (transaction) => transaction.objectStore('clips').get([language, key]))
    .then(
      (clip) => clip?.bytes,
      () => undefined
    );

/** Fetches and keeps whichever of a language's clips are missing or old. Resolves to whether all are now kept. */
export async function keepClips(
  language: Language,
  report: (kept: number, total: number) => void,
  signal: AbortSignal
): Promise<boolean> {
  const wanted = [...(await textsOf(language))].map(([key, text]) => ({
    key,
    file: clipFile(key, text)
  }));
  const stored = await sounds
    .read(['clips'], (transaction) => transaction.objectStore('clips').getAll(allOf(language)))
    .catch(() => []);
  const files = new Set(stored.map(({ file }) => file));
  const missing = wanted.filter(({ file }) => !files.has(file));
  let kept = wanted.length - missing.length;
  report(kept, wanted.length);

  async function work(): Promise<void> {
    for (let clip = missing.pop(); clip && !signal.aborted; clip = missing.pop()) {
      const { key, file } = clip;
      const attempt = (): Promise<ArrayBuffer> => within(30_000, fetchClip(language, file));
      const bytes = await attempt().catch(attempt);
      await sounds.write(['clips'], (transaction) =>
        transaction.objectStore('clips').put({ file, bytes }, [language, key])
      );
      report(++kept, wanted.length);
    }
  }
  await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  if (kept === wanted.length) deviceStorage.set(LAST_WHOLE, language);
  return kept === wanted.length;
}

/** The kept clip of a phrase, even an old one, or else the network's. */
export const clipOf = async (language: Language, key: string): Promise<ArrayBuffer> =>
  (await keptClip(language, key)) ??
  within(5000, fetchClip(language, clipFile(key, (await textsOf(language)).get(key) ?? '')));

/** A phrase in the language that was spoken before, so that a change made offline does not stop the night. */
export async function formerClipOf(key: string): Promise<ArrayBuffer | undefined> {
  const former = deviceStorage.get(LAST_WHOLE);
  return isLanguage(former) ? keptClip(former, key) : undefined;
}

async function withClips(
  { before, after }: Halves,
  find: (key: string) => Promise<ArrayBuffer | undefined>
): Promise<Halves> {
  const fetched = async (half?: Phrase): Promise<Phrase | undefined> => {
    const bytes = half && (await find(half.key));
    if (half && !bytes) throw new Error(`No clip ${half.key}`);
    return half && { ...half, bytes };
  };
  return { before: await fetched(before), after: await fetched(after) };
}

/**
 * All of a sentence's clips or none, since wordings and languages put the names in different places.
 * Until an update's clips have come, the phrase's old one leads in to the names.
 */
export function clipsFor(sentence: Sentence): Promise<Halves | undefined> {
  const inFormerLanguage = async (): Promise<Halves | undefined> => {
    const former = deviceStorage.get(LAST_WHOLE);
    if (!isLanguage(former)) return undefined;
    const words = (await whole[former]()).default;
    return withClips(halvesIn(words, wordingOf(sentence, words)), formerClipOf);
  };
  return withClips(halvesIn(messages(), wordingOf(sentence)), (key) => clipOf(current(), key))
    .catch(() => withClips(leadIn(sentence), (key) => keptClip(current(), key)))
    .catch(inFormerLanguage)
    .catch(() => undefined);
}
