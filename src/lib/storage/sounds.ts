import type { DBSchema } from 'idb';
import type { Language } from '../messages/languages';
import type { Music } from '../platform/sound/music';
import { Database } from './database';

export type SoundKey = [language: Language, phrase: string];

interface Schema extends DBSchema {
  /** Clips are keyed by phrase, not by file, so that an old clip stays until its replacement arrives. */
  clips: { key: SoundKey; value: { file: string; bytes: ArrayBuffer } };
  recordings: { key: SoundKey; value: ArrayBuffer };
  /** The name is stored apart from the samples, so that showing it does not read megabytes. */
  music: { key: keyof Music; value: Music[keyof Music] };
}

/** Sounds have their own database, so that no trouble with them can delay a save. */
export const sounds = new Database<Schema>(
  'mafia-moderator-voice',
  (database) => {
    database.createObjectStore('clips');
    database.createObjectStore('recordings');
  },
  [async () => (database) => void database.createObjectStore('music')]
);

export const allOf = (language: Language): IDBKeyRange =>
  IDBKeyRange.bound([language], [language, []]);

/** The owner's own recordings of lines. */
export const recordings = {
  get: (key: SoundKey): Promise<ArrayBuffer | undefined> =>
    sounds.read(['recordings'], (transaction) => transaction.objectStore('recordings').get(key)),
  put: (key: SoundKey, bytes: ArrayBuffer): Promise<unknown> =>
    sounds.write(['recordings'], (transaction) =>
      transaction.objectStore('recordings').put(bytes, key)
    ),
  async all(language: Language): Promise<Map<string, ArrayBuffer>> {
    const [keys, takes] = await sounds.read(['recordings'], (transaction) => {
      const store = transaction.objectStore('recordings');
      return Promise.all([store.getAllKeys(allOf(language)), store.getAll(allOf(language))]);
    });
    return new Map(keys.map(([, phrase], at) => [phrase, takes[at] ?? new ArrayBuffer(0)]));
  },
  /** Keeps all of them or, if the disk fails, none. */
  putAll: (language: Language, takes: readonly [string, ArrayBuffer][]): Promise<unknown> =>
    sounds.write(['recordings'], (transaction) => {
      const store = transaction.objectStore('recordings');
      return Promise.all(
        takes.map(async ([phrase, bytes]) => store.put(bytes, [language, phrase]))
      );
    }),
  delete: (key: SoundKey): Promise<void> =>
    sounds.write(['recordings'], (transaction) =>
      transaction.objectStore('recordings').delete(key)
    ),
  async phrases(language: Language): Promise<string[]> {
    const keys = await sounds.read(['recordings'], (transaction) =>
      transaction.objectStore('recordings').getAllKeys(allOf(language))
    );
    return keys.map(([, phrase]) => phrase);
  }
};

const partOfMusic = <Part extends keyof Music>(part: Part): Promise<Music[Part] | undefined> =>
  sounds.read(['music'], (transaction) => transaction.objectStore('music').get(part)) as Promise<
    Music[Part] | undefined
  >;

/** The owner's one piece of music for the night. */
export const music = {
  name: (): Promise<string | undefined> => partOfMusic('name'),
  samples: (): Promise<Int16Array | undefined> => partOfMusic('samples'),
  put: ({ name, samples }: Music): Promise<unknown> =>
    sounds.write(['music'], (transaction) => {
      const store = transaction.objectStore('music');
      return Promise.all([store.put(name, 'name'), store.put(samples, 'samples')]);
    }),
  delete: (): Promise<void> =>
    sounds.write(['music'], (transaction) => transaction.objectStore('music').clear())
};
