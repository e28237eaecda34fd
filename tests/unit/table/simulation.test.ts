import { expect, test } from 'vitest';

import { NAMES } from '../../helpers/games';
import { seeds } from '../../helpers/seeds';
import { evening } from './evening';
import { monkey } from './monkey';

const MISHAPS = [
  'pause',
  'reload',
  'second window',
  'mark from elsewhere',
  'failing writes',
  'failing voice',
  'leaver',
  'daydream'
];

test('evenings with pauses, reloads, a second window and failing writes and voice: none sticks, loses a move or leaves sleepers in silence', async ({
  annotate
}) => {
  const reached = {};
  for (let seed = 1; seed <= seeds(20, 250); seed++) await evening(seed, reached);
  await annotate(JSON.stringify(reached));
  const cases = [
    ...MISHAPS,
    ...MISHAPS.map((mishap) => `${mishap} at night`),
    'move shown unsaved',
    'abandoned copy',
    'own screen',
    'unanswered call',
    'cards.wrong',
    'cards.right',
    'passed round in mid-night',
    'chime'
  ];
  expect(cases.filter((each) => !reached[each])).toEqual([]);
});

test('a monkey breaks nothing, every screen is saved as it stands, and redo returns to what undo left', async () => {
  const reached = {};
  for (let seed = 1; seed <= seeds(8, 60); seed++) await monkey(seed, 400, reached);
  const prompts =
    'deal whisper village announce news meet pick show speech nominate shortlist hands winners cards soloSpeech watch sign';
  expect(
    [...prompts.split(' '), 'undo and redo', 'leaver', 'chairs'].filter((each) => !reached[each])
  ).toEqual([]);
});

test('no event or snapshot of any actor holds a name', async () => {
  const told = new Set();
  const inspect = ({ type, event, snapshot }) =>
    type !== '@xstate.microstep' && told.add(JSON.stringify([event, snapshot]));
  await evening(3, {}, inspect);
  await monkey(2, 150, {}, inspect);
  const all = [...told].join();
  expect(all).toMatch(/timedTurn|openTurn/);
  expect([...NAMES.slice(0, 12), 'New '].filter((name) => all.includes(name))).toEqual([]);
});
