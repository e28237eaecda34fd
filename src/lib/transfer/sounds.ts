// The owner's recordings and music in a backup, each as one entry with its bytes in Base64.
import * as v from 'valibot';
import { isLanguage, type Language } from '../messages/languages';
import { music, recordings, sounds } from '../storage/sounds';
import { goodEntries, type Taken } from './entries';

/** A function call takes only so many arguments. */
const BYTES_AT_ONCE = 2 ** 15;

function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + BYTES_AT_ONCE));
  return btoa(text);
}

/** Gives no bytes for a text that is not Base64. */
function fromBase64(base64: string): ArrayBuffer {
  try {
    const text = atob(base64);
    return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)).buffer;
  } catch {
    return new ArrayBuffer(0);
  }
}

const bytesSchema = v.pipe(
  v.string(),
  v.transform(fromBase64),
  v.check(({ byteLength }) => byteLength > 0)
);

const soundSchema = v.variant('kind', [
  v.object({
    kind: v.literal('recording'),
    language: v.custom<Language>(isLanguage),
    phrase: v.string(),
    bytes: bytesSchema
  }),
  v.object({
    kind: v.literal('music'),
    name: v.string(),
    bytes: v.pipe(
      bytesSchema,
      v.check(({ byteLength }) => byteLength % Int16Array.BYTES_PER_ELEMENT === 0)
    )
  })
]);
type Entry = v.InferInput<typeof soundSchema>;

/** Rejects if the sounds can't be read. */
export async function exportSounds(): Promise<Entry[]> {
  const [keys, takes] = await sounds.read(['recordings'], (transaction) => {
    const store = transaction.objectStore('recordings');
    return Promise.all([store.getAllKeys(), store.getAll()]);
  });
  const entries = keys.map(([language, phrase], at): Entry => {
    const bytes = toBase64(new Uint8Array(takes[at] ?? new ArrayBuffer(0)));
    return { kind: 'recording', language, phrase, bytes };
  });
  const [name, samples] = await Promise.all([music.name(), music.samples()]);
  if (name === undefined || !samples) return entries;
  return [...entries, { kind: 'music', name, bytes: toBase64(new Uint8Array(samples.buffer)) }];
}

function areSame(one: ArrayBufferLike, other: ArrayBufferLike): boolean {
  const [ours, theirs] = [new Uint8Array(one), new Uint8Array(other)];
  return ours.length === theirs.length && ours.every((byte, at) => byte === theirs[at]);
}

/** Adds the recordings and music that this device lacks, and replaces none. */
export async function importSounds(
  value: unknown
): Promise<{ recordings: Taken; music?: 'added' | 'differing' }> {
  const { good, unreadable } = goodEntries(soundSchema, value);
  const taken = { added: 0, differing: 0, unreadable };
  let ofMusic: 'added' | 'differing' | undefined;
  for (const sound of good) {
    if (sound.kind === 'recording') {
      const ours = await recordings.get([sound.language, sound.phrase]);
      if (!ours) await recordings.put([sound.language, sound.phrase], sound.bytes);
      if (!ours || !areSame(ours, sound.bytes)) taken[ours ? 'differing' : 'added']++;
    } else {
      const ours = await music.samples();
      if (!ours) await music.put({ name: sound.name, samples: new Int16Array(sound.bytes) });
      if (!ours || !areSame(ours.buffer, sound.bytes)) ofMusic = ours ? 'differing' : 'added';
    }
  }
  return { recordings: taken, music: ofMusic };
}
