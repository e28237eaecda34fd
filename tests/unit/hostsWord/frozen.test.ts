import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NEWEST_FORMAT } from '../../../src/lib/record/format';
import { recordOf, resume } from '../../../src/lib/record/liveGame';
import { readRecord } from '../../../src/lib/record/record';
import { admit, wasOverruled } from '../../../src/lib/transfer/files/importCheck';
import { takeBack } from '../liveGames';

// These are as the app wrote them, and are never changed: every release must open them.
const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/format-3/${name}.json`, 'utf8'));

test.each(['classic-waiting', 'classic-finished', 'sport-corrected'])(
  'the format 3 save %s imports, resumes where it was, and is written again whole',
  (name) => {
    const saved = frozen(name);
    const { record } = admit(saved);
    expect(wasOverruled(saved, record)).toBe(false);
    const { live, refused } = resume(record);
    expect(refused).toBeNull();
    expect(recordOf(live, saved.updatedAt)).toMatchObject({ ...saved, format: NEWEST_FORMAT });
  }
);

test('the corrections in a frozen save can still be undone', () => {
  const { live } = resume(readRecord(frozen('sport-corrected')).record);
  expect(takeBack(takeBack(live)).position.moves.slice(-2)).toEqual([
    { type: 'foul', by: 4 },
    { type: 'nominate', by: 2, target: 5 }
  ]);
});
