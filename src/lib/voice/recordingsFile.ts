// One language's recordings as a zip file: a WAV file for each, and a list that says which phrase each one is.
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import * as v from 'valibot';
import { isLanguage, type Language } from '../messages/languages';
import { tidyRecording } from '../platform/sound/takes';

const FORMAT = 1;
const LIST = 'recordings.json';
/** In megabytes. They hold for what is unpacked too, which a small file could make huge. */
export const LIMITS = { file: 200, recording: 10 };
const MEGABYTE = 2 ** 20;

const listSchema = v.object({
  format: v.literal(FORMAT),
  language: v.custom<Language>(isLanguage),
  recordings: v.record(v.string(), v.string())
});

export interface RecordingSet {
  readonly language: Language;
  readonly takes: ReadonlyMap<string, ArrayBuffer>;
}

export interface FileFault {
  readonly fault:
    | 'empty'
    | 'tooLarge'
    | 'otherKind'
    | 'damaged'
    | 'newer'
    | 'missing'
    | 'unplayable'
    | 'silent'
    | 'tooLong';
  /** The recording at fault, by its name in the file. */
  readonly part?: string;
}

/** Recordings that an earlier release kept in one browser's format become WAV. Any that can't are left out. */
export async function writeRecordings({
  language,
  takes
}: RecordingSet): Promise<{ bytes: Uint8Array<ArrayBuffer>; leftOut: number }> {
  const files: Unzipped = {};
  const recordings: Record<string, string> = {};
  for (const [phrase, take] of takes) {
    const wav = await tidyRecording(take);
    if (typeof wav === 'string') continue;
    const name = `${encodeURIComponent(phrase)}.wav`;
    recordings[phrase] = name;
    files[name] = new Uint8Array(wav);
  }
  const list = strToU8(JSON.stringify({ format: FORMAT, language, recordings }, null, 2));
  // Speech hardly shrinks, and trying would freeze the page for seconds.
  const bytes = zipSync({ [LIST]: list, ...files }, { level: 0 }) as Uint8Array<ArrayBuffer>;
  return { bytes, leftOut: takes.size - Object.keys(recordings).length };
}

const beginsWith = (bytes: Uint8Array, mark: string): boolean =>
  strFromU8(bytes.subarray(0, mark.length), true) === mark;

/** Folders are ignored, because Safari unpacks a download into one, and its owner then zips that. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array> | FileFault {
  if (!beginsWith(bytes, 'PK')) return { fault: 'otherKind' };
  let room = LIMITS.file * MEGABYTE;
  try {
    const files = unzipSync(bytes, {
      filter: ({ size, originalSize }) => (room -= Math.max(size, originalSize)) >= 0
    });
    if (room < 0) return { fault: 'tooLarge' };
    return new Map(
      Object.entries(files).map(([path, file]) => [path.replace(/.*[/\\]/, ''), file])
    );
  } catch {
    return { fault: 'damaged' };
  }
}

function readList(bytes: Uint8Array | undefined): v.InferOutput<typeof listSchema> | FileFault {
  if (!bytes) return { fault: 'otherKind' };
  try {
    const list: unknown = JSON.parse(new TextDecoder().decode(bytes));
    const isNewer = v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), list);
    return isNewer ? { fault: 'newer' } : v.parse(listSchema, list);
  } catch {
    return { fault: 'damaged' };
  }
}

async function readTake(wav: Uint8Array | undefined): Promise<ArrayBuffer | FileFault['fault']> {
  if (!wav) return 'missing';
  if (wav.length > LIMITS.recording * MEGABYTE) return 'tooLong';
  // A compressed sound of this size could take all of the device's memory to decode.
  if (!beginsWith(wav, 'RIFF')) return 'unplayable';
  const take = await tidyRecording(wav.slice().buffer);
  return take === 'tooShort' ? 'silent' : take;
}

/** Gives all of a file's recordings, each of which has been decoded and heard, or else the first fault. */
export async function readRecordings(file: Blob): Promise<RecordingSet | FileFault> {
  if (file.size === 0) return { fault: 'empty' };
  if (file.size > LIMITS.file * MEGABYTE) return { fault: 'tooLarge' };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const files = bytes ? unpack(new Uint8Array(bytes)) : ({ fault: 'damaged' } as const);
  if ('fault' in files) return files;
  const list = readList(files.get(LIST));
  if ('fault' in list) return list;

  const takes = new Map<string, ArrayBuffer>();
  for (const [phrase, part] of Object.entries(list.recordings)) {
    const take = await readTake(files.get(part));
    if (typeof take === 'string') return { fault: take, part };
    takes.set(phrase, take);
    // Each file serves once, or a short list could make the app keep one large file many times.
    files.delete(part);
  }
  return takes.size > 0 ? { language: list.language, takes } : { fault: 'empty' };
}
