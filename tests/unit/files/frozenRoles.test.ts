import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordOf, resume } from '../../../src/lib/record/liveGame';
import { readRecord } from '../../../src/lib/record/record';

// These are as the app wrote them, and are never changed: every release must open them.
test.each([
  ['revote', { step: 'vote', hands: { 2: 4 } }],
  ['potions', { step: 'choose.witch', picks: [3], instead: true }],
  ['passed-round', { step: 'dusk', replies: [4, null, 1, null].map((seat) => ({ seat })) }],
  ['own-role', { step: 'cards' }],
  ['real-cards', { step: 'identify.hunter' }]
])('the format 2 save of %s resumes where it was, and is written again whole', (name, progress) => {
  const frozen = JSON.parse(readFileSync(`tests/frozen/format-2/classic-${name}.json`, 'utf8'));
  const { live, refused } = resume(readRecord(frozen).record);
  expect(refused).toBeNull();
  expect(recordOf(live, frozen.updatedAt)).toMatchObject({ ...frozen, format: 3, progress });
});
