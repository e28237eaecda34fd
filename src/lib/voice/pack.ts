// A language's clips are shipped end to end in one file, its pack.
import { whole } from 'virtual:messages';
import packs from 'virtual:voice-packs';
import { asset } from '$app/paths';
import { clipFile, clipTexts, scriptOf } from '../messages/clips';
import type { Language } from '../messages/languages';
import { within } from '../platform/time';

/** A download is given up after this many milliseconds in which nothing came. */
const PATIENCE = 30_000;

export interface PackedClip {
  readonly key: string;
  /** The file name changes whenever the clip's words do. */
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

/** Where each clip lies in the pack, in order. */
export async function contentsOf(language: Language): Promise<PackedClip[]> {
  const texts = clipTexts(scriptOf((await whole[language]()).default));
  let end = 0;
  return [...texts].map(([key, text], index) => {
    const start = end;
    end += packs[language].sizes[index] ?? 0;
    return { key, file: clipFile(key, text), start, end };
  });
}

/**
 * Gives each of these clips as it arrives. It asks only for the stretch of the pack that holds them,
 * so one line needs no wait for the rest, and a broken download goes on where it stopped.
 */
export async function* fetchClips(
  language: Language,
  clips: readonly PackedClip[]
): AsyncGenerator<[PackedClip, ArrayBuffer]> {
  const [first, last] = [clips[0], clips.at(-1)];
  if (!first || !last) return;
  const headers = { range: `bytes=${first.start}-${last.end - 1}` };
  const response = await within(PATIENCE, fetch(asset(`/${packs[language].path}`), { headers }));
  // Some hosts answer a missing file with a page.
  if (!response.ok || !response.body || response.headers.get('content-type')?.includes('html'))
    throw new Error(`No clips in ${language}`);

  const pack = new Uint8Array(packs[language].sizes.reduce((sum, size) => sum + size));
  // A host is free to send the whole file instead.
  let reached = response.status === 206 ? first.start : 0;
  const reader = response.body.getReader();
  try {
    for (const clip of clips) {
      while (reached < clip.end) {
        const { value } = await within(PATIENCE, reader.read());
        if (!value) throw new Error(`The clips in ${language} stop short`);
        pack.set(value, reached);
        reached += value.length;
      }
      if (clip.end > clip.start) yield [clip, pack.slice(clip.start, clip.end).buffer];
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}
