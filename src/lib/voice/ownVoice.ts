// A silent recording must never replace a call, or that role would not wake. One may come from an
// earlier release or a backup.
import type { Sentence } from '../engine/line';
import { language } from '../messages/index.svelte';
import { faultInRecording } from '../platform/sound/takes';
import { recordings } from '../storage/sounds';
import { ownWays } from './pieces';

/** The owner's recording of a phrase, if there is one and it can be heard. */
export async function audibleRecording(key: string): Promise<ArrayBuffer | undefined> {
  const bytes = await recordings.get([language(), key]).catch(() => undefined);
  return bytes && !(await faultInRecording(bytes)) ? bytes : undefined;
}

/** The phrases that are recorded, less any piece of these sentences that can't be heard. */
export async function recordedFor(sentences: readonly Sentence[]): Promise<Set<string>> {
  const recorded = new Set(await recordings.phrases(language()).catch(() => []));
  const pieces = sentences.flatMap(ownWays).flatMap(({ before, after }) => [before, after]);
  for (const key of new Set(pieces.flatMap((piece) => piece?.key ?? [])))
    if (recorded.has(key) && !(await audibleRecording(key))) recorded.delete(key);
  return recorded;
}
