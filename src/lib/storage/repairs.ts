// Version 2 of the database repairs the games that the first release stored.
import { timestamp } from '../platform/time';
import { readRow, type Row } from '../record/rows';
import { summaryOf } from '../record/summary';
import { withShortlistStep, withTrueOutcome } from '../transfer/files/importCheck';
import type { Change } from './database';
import { KEY_VALUE, type Schema } from './schema';

/** A device that has this key has checked its outcomes already. */
const OUTCOMES_CHECKED = 'outcomesChecked';

/** An imported outcome was stored unchecked. A game that a window wrote got its own from its moves. */
function repaired({ writer, record }: Row, areOutcomesChecked: boolean): unknown {
  const isTrusted = areOutcomesChecked || writer !== '';
  return withShortlistStep(isTrusted ? record : (withTrueOutcome(record) ?? record));
}

export const repairGames: Change<Schema> = async (_, transaction) => {
  const values = transaction.objectStore(KEY_VALUE);
  const areOutcomesChecked = !!(await values.get(OUTCOMES_CHECKED));
  await values.delete(OUTCOMES_CHECKED);

  for await (const cursor of transaction.objectStore('games')) {
    const row = { ...cursor.value, record: repaired(cursor.value, areOutcomesChecked) };
    if (row.record === cursor.value.record) continue;
    const loaded = readRow(row, timestamp());
    // A game that can't be read stays exactly as it is.
    if ('fault' in loaded) continue;
    await cursor.update(row);
    await transaction.objectStore('summaries').put(summaryOf(loaded.record));
  }
};
