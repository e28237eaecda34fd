import type { DBSchema } from 'idb';
import * as v from 'valibot';
import { within } from '../platform/time';
import { Database } from './database';

const schema = v.object({
  game: v.string(),
  revision: v.number(),
  key: v.string(),
  left: v.pipe(v.number(), v.finite(), v.minValue(0))
});
type Note = v.InferOutput<typeof schema>;

interface Schema extends DBSchema {
  notes: { key: 'latest'; value: Note };
}

/** In milliseconds. No game waits longer than this to open, for the sake of its timer. */
const PATIENCE = 500;

/** Apart from the games, so that no tap waits behind it. Web storage may take a minute to reach the disk. */
export const timerNotes = new Database<Schema>('mafia-moderator-timer', [
  (database) => void database.createObjectStore('notes')
]);

/** What is left on the running timer. Losing it loses no game, so faults are ignored. */
export const timerNote = {
  recall: (): Promise<Note | null> =>
    within(
      PATIENCE,
      timerNotes.read(['notes'], (transaction) => transaction.objectStore('notes').get('latest'))
    )
      .then((note) => v.parse(schema, note))
      .catch(() => null),
  keep: (note: Note): void =>
    void timerNotes
      .write(['notes'], (transaction) => transaction.objectStore('notes').put(note, 'latest'))
      .catch(() => {})
};
