// A host's notes in a backup. No other file has them, since other files are made to be passed on.
import * as v from 'valibot';
import { notesKey } from '../storage/notes.svelte';
import { KEY_VALUE } from '../storage/schema';
import { store } from '../storage/store';
import { goodEntries, PATIENCE, type Taken } from './entries';

const storedSchema = v.object({ seat: v.number(), text: v.string() });
const noteSchema = v.object({ game: v.string(), ...storedSchema.entries });
type Note = v.InferOutput<typeof noteSchema>;

/** Notes tell of roles, so only those of the games that go into the file are given. */
export function exportNotes(games: ReadonlySet<string>): Promise<Note[]> {
  return store.read([KEY_VALUE], async (transaction) => {
    const keyValue = transaction.objectStore(KEY_VALUE);
    const keys = new Set(await keyValue.getAllKeys());
    const notes: Note[] = [];
    for (const game of [...games].filter((id) => keys.has(notesKey(id))))
      for (const note of goodEntries(storedSchema, await keyValue.get(notesKey(game))).good)
        notes.push({ game, ...note });
    return notes;
  });
}

/** Call this after the games are imported. A seat's note stays, unless the file's copy replaced its game. */
export async function importNotes(value: unknown, replaced: ReadonlySet<string>): Promise<Taken> {
  const { good, unreadable } = goodEntries(noteSchema, value);
  if (good.length === 0) return { added: 0, differing: 0, unreadable };
  return store.write(
    [KEY_VALUE, 'games'],
    async (transaction) => {
      const keyValue = transaction.objectStore(KEY_VALUE);
      const games = new Set(await transaction.objectStore('games').getAllKeys());
      const taken = { added: 0, differing: 0, unreadable };
      for (const { game, ...note } of good.filter(({ game }) => games.has(game))) {
        const notes = goodEntries(storedSchema, await keyValue.get(notesKey(game))).good;
        const ours = notes.find(({ seat }) => seat === note.seat);
        if (ours?.text === note.text) continue;
        if (ours && !replaced.has(game)) taken.differing++;
        else {
          await keyValue.put([...notes.filter((each) => each !== ours), note], notesKey(game));
          taken.added++;
        }
      }
      return taken;
    },
    PATIENCE
  );
}
