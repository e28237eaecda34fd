import { expect, test } from 'vitest';
import { Hidden } from '../../../src/lib/machines/shared/hidden';
import { asSaved } from '../../../src/lib/record/record';
import { nextRow } from '../../../src/lib/record/rows';
import { amended, giving } from '../../../src/lib/tournament/amendments';
import { admit } from '../../../src/lib/transfer/files/importCheck';
import { Room } from '../table/room';
import { arriving, faultFile, NOW } from './support';

const [BEFORE, AFTER] = ['undo-before', 'undo-after'].map((name) =>
  asSaved(admit(faultFile(name).tournament.stages[0].games[1]).record, 'game', NOW)
);
const UNDONE = { ...BEFORE, status: 'playing', outcome: undefined };
const SHORTER = { ...UNDONE, moves: BEFORE.moves.slice(0, -1) };

/** What the store holds after a table has saved each of these in turn. */
const savedInTurn = (...records) =>
  records.reduce((row, record) => nextRow(row, record, { writer: 'judge', revision: 0 }), undefined)
    .record;

test('a correction by Undo replaces the result that it was made to, and not the other way', () => {
  const corrected = savedInTurn(BEFORE, UNDONE, SHORTER, AFTER, AFTER);
  expect([arriving(BEFORE, corrected), arriving(corrected, BEFORE)]).toEqual([
    'corrected',
    'known'
  ]);
  const again = savedInTurn(corrected, SHORTER, { ...AFTER, awards: { 2: 0.4 } });
  expect([BEFORE, corrected].map((here) => arriving(here, again))).toEqual([
    'corrected',
    'corrected'
  ]);
});

test('a change at a real table, with no Undo, makes a later version too', async () => {
  const room = new Room(BEFORE);
  const table = room.window();
  await table.open({ id: 'game' });
  await table.tap({ type: 'renameSeat', seat: 1, player: new Hidden({ name: 'Zed' }) });
  const stored = room.stored('game');
  expect([stored.players[0].name, arriving(BEFORE, stored)]).toEqual(['Zed', 'corrected']);
});

test("an Undo that is taken back is no change, so it does not clash with the organiser's award", () => {
  const same = savedInTurn(BEFORE, UNDONE, SHORTER, BEFORE);
  const awarded = amended(BEFORE, giving('awards', 5, 0.4), NOW);
  expect([arriving(awarded, same), arriving(same, awarded)]).toEqual(['known', 'corrected']);
});

test('a game that is halfway through a correction neither displaces a result nor hides one', () => {
  const halfway = savedInTurn(BEFORE, SHORTER);
  expect([arriving(BEFORE, halfway), arriving(halfway, BEFORE)]).toEqual(['clash', 'clash']);
});

test('the moves on the way to a first result are no versions', () =>
  expect(savedInTurn(SHORTER, UNDONE, BEFORE, BEFORE)).toEqual(BEFORE));
