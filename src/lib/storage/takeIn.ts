// Writes the spare copies into the database. None may replace what another window has written
// since. Writing one twice must change nothing, because two windows may both try.
import type { IDBPTransaction, StoreNames } from 'idb';
import { timestamp } from '../platform/time';
import { amended } from '../tournament/amendments';
import { combine, combineLists, isSame } from '../record/versions/edits';
import { hashOf } from '../record/versions/lineage';
import { keepingMarks, marksOn, mergeMarks, withMarks } from '../record/marks';
import { isObject } from '../record/moves';
import type { SavedGame } from '../record/record';
import { nextRow, readRow, type Row } from '../record/rows';
import { summaryOf } from '../record/summary';
import { putGame } from './games';
import { tellOtherWindows } from './otherWindows';
import { KEY_VALUE, LAST_PLAYED, type Schema } from './schema';
import { spare, THIS_WINDOW, type Edit, type PlayedGame, type SpareCopy } from './spare';
import { database } from './store';
import { unsaved } from './unsaved.svelte';

type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

/** Stores a conflicting copy as a separate, abandoned game, and leaves the stored game as it is. */
async function keepApart(writing: Writing, record: SavedGame, writer: string): Promise<void> {
  const id = hashOf(record.id + writer);
  const row = await writing.objectStore('games').get(id);
  await putGame(writing, { ...record, id, status: 'abandoned' }, row);
}

/** Whether the window that left this copy has saved the game since. */
const isOutOfDate = (copy: PlayedGame, row: Row | undefined): boolean =>
  row?.writer === copy.writer && (row.sequence ?? 0) >= copy.sequence;

function hasEveryMove(stored: unknown, { players, moves }: SavedGame): boolean {
  if (!isObject(stored) || !Array.isArray(stored.moves)) return false;
  return isSame([stored.players, stored.moves.slice(0, moves.length)], [players, moves]);
}

async function takeInPlayed(writing: Writing, copy: PlayedGame): Promise<void> {
  const { record, sequence } = copy;
  const games = writing.objectStore('games');
  const stored = await games.get(record.id);
  if (isOutOfDate(copy, stored)) return;
  const row = nextRow(stored, record, copy);
  if (row) {
    await games.put({ ...row, sequence });
    await writing.objectStore('summaries').put(summaryOf(record));
    await writing.objectStore(KEY_VALUE).put(record.id, LAST_PLAYED);
  } else if (stored && isObject(stored.record)) {
    // The table must still learn that the secrets were opened, whichever copy it plays on.
    const marks = mergeMarks(marksOn(stored.record), marksOn(record));
    if (marks.length > 0) await games.put({ ...stored, record: withMarks(stored.record, marks) });
    if (!hasEveryMove(stored.record, record)) await keepApart(writing, record, copy.writer);
  } else await keepApart(writing, record, copy.writer);
}

/** Every change writes these two fields anew, so they would always clash. */
const contentsOf = (record: SavedGame): SavedGame => ({ ...record, updatedAt: '', formerly: [] });

async function takeInGameEdit(writing: Writing, edit: Edit): Promise<void> {
  const [before, after] = [edit.before as SavedGame | undefined, edit.after as SavedGame];
  const row = await writing.objectStore('games').get(edit.id);
  // A game that has been deleted since stays deleted.
  if (!row) return before ? undefined : putGame(writing, after, row);
  const loaded = readRow(row, timestamp());
  if ('fault' in loaded) return keepApart(writing, after, edit.writer);
  const stored = contentsOf(loaded.record);
  if (!before)
    return isSame(stored, contentsOf(after)) ? undefined : keepApart(writing, after, edit.writer);
  const { value, clashed } = combine(contentsOf(before), contentsOf(after), stored);
  if (clashed) return keepApart(writing, after, edit.writer);
  if (isSame(value, stored)) return;
  const record = amended(loaded.record, () => keepingMarks(value, stored), after.updatedAt);
  await putGame(writing, record, row);
}

async function takeInValueEdit(writing: Writing, { id, before, after }: Edit): Promise<void> {
  const values = writing.objectStore(KEY_VALUE);
  const stored = await values.get(id);
  if (Array.isArray(after)) {
    const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
    return void (await values.put(combineLists(listOf(before), after, listOf(stored)), id));
  }
  // A tournament's list of earlier versions grows with every change, so it would always clash.
  const asOurs = (value: unknown): unknown =>
    isObject(value) && isObject(after) ? { ...value, formerly: after.formerly } : value;
  const { value, clashed } = combine(asOurs(before), after, asOurs(stored));
  if (clashed || isSame(value, asOurs(stored))) return;
  await (value === undefined ? values.delete(id) : values.put(value, id));
}

/** The copy stays on offer for Resume, unless the database is known to have something newer. */
async function offer(copy: PlayedGame): Promise<void> {
  const row = await database
    .read(['games'], (reading) => reading.objectStore('games').get(copy.id))
    .catch(() => undefined);
  if (!isOutOfDate(copy, row) && nextRow(row, copy.record, copy))
    unsaved.offer(copy, row?.revision ?? copy.revision);
}

async function takeInOne(copy: SpareCopy): Promise<void> {
  try {
    await database.write(['games', 'summaries', KEY_VALUE], (writing) => {
      if (copy.kind === 'played') return takeInPlayed(writing, copy);
      return (copy.kind === 'game' ? takeInGameEdit : takeInValueEdit)(writing, copy);
    });
  } catch {
    if (copy.kind === 'played') await offer(copy);
    return;
  }
  spare.forget(copy);
  if (copy.kind === 'played' && unsaved.find(copy.id)?.leftOver) unsaved.drop(copy.id);
  if (copy.writer === THIS_WINDOW) tellOtherWindows();
}

/** Whatever can't be written yet stays where it is. */
export async function takeIn(copies: readonly SpareCopy[]): Promise<void> {
  for (const copy of copies) if (copy.kind === 'played') await takeInOne(copy);
  // Edits go second, because an award must not be written before its game's last move.
  for (const copy of copies)
    if (copy.kind !== 'played' && !unsaved.find(copy.id)) await takeInOne(copy);
}
