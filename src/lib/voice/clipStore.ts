import { whole } from 'virtual:messages';
import type { Sentence } from '../engine/line';
import { language as current, messages } from '../messages/index.svelte';
import { isLanguage, type Language } from '../messages/languages';
import { within } from '../platform/time';
import { deviceStorage } from '../platform/webStorage';
import { allOf, sounds } from '../storage/sounds';
import { contentsOf, fetchClips } from './pack';
import { wordingOf } from './sentence';
import { halvesIn, leadIn, type Halves, type Phrase } from './pieces';

/** The storage key of the last language whose clips were all downloaded. */
const LAST_WHOLE = 'lastVoice';

const keptClip = (language: Language, key: string): Promise<ArrayBuffer | undefined> =>
  sounds
    .read(['clips'], (transaction) => transaction.objectStore('clips').get([language, key]))
    .then(
      (clip) => clip?.bytes,
      () => undefined
    );

/**
 * Fetches and keeps whichever of a language's clips are missing or old. It resolves to whether all
 * are now kept, and rejects if the network or the disk fails.
 */
export async function keepClips(
  language: Language,
  report: (kept: number, total: number) => void,
  signal: AbortSignal
): Promise<boolean> {
  const wanted = await contentsOf(language);
  const stored = await sounds
    .read(['clips'], (transaction) => transaction.objectStore('clips').getAll(allOf(language)))
    .catch(() => []);
  const files = new Set(stored.map(({ file }) => file));
  const missing = wanted.filter(({ file }) => !files.has(file));
  let kept = wanted.length - missing.length;
  report(kept, wanted.length);

  for await (const [{ key, file }, bytes] of fetchClips(language, missing)) {
    if (signal.aborted) break;
    await sounds.write(['clips'], (transaction) =>
      transaction.objectStore('clips').put({ file, bytes }, [language, key])
    );
    report(++kept, wanted.length);
  }
  if (kept === wanted.length) deviceStorage.set(LAST_WHOLE, language);
  return kept === wanted.length;
}

async function fetchClip(language: Language, key: string): Promise<ArrayBuffer | undefined> {
  const wanted = (await contentsOf(language)).filter((clip) => clip.key === key);
  for await (const [, bytes] of fetchClips(language, wanted)) return bytes;
}

/** The kept clip of a phrase, even an old one, or else the network's. */
export const clipOf = async (language: Language, key: string): Promise<ArrayBuffer | undefined> =>
  (await keptClip(language, key)) ?? within(5000, fetchClip(language, key));

/** A phrase in the language that was spoken before, so that a change made offline does not stop the night. */
export async function formerClipOf(key: string): Promise<ArrayBuffer | undefined> {
  const former = deviceStorage.get(LAST_WHOLE);
  return isLanguage(former) ? keptClip(former, key) : undefined;
}

/** The language whose clips would be played in place of those that this one lacks. An old clip is not lacking. */
export async function standInFor(language: Language): Promise<Language | null> {
  const former = deviceStorage.get(LAST_WHOLE);
  if (!isLanguage(former) || former === language) return null;
  const keptIn = async (each: Language): Promise<Set<string>> => {
    const keys = await sounds.read(['clips'], (transaction) =>
      transaction.objectStore('clips').getAllKeys(allOf(each))
    );
    return new Set(keys.map(([, key]) => key));
  };
  const [ours, theirs] = await Promise.all([keptIn(language), keptIn(former)]);
  return (await contentsOf(language)).some(({ key }) => !ours.has(key) && theirs.has(key))
    ? former
    : null;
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
 * Gives all of a sentence's clips or none, since wordings and languages put the names in different
 * places. Until an update's clips are downloaded, the phrase's old clip is played before the names.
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
