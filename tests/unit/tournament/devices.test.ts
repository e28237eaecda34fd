import { expect, test } from 'vitest';
import { amended, asPlayed, giving, fromPaper } from '../../../src/lib/tournament/amendments';
import { admit } from '../../../src/lib/transfer/files/importCheck';
import { newPerson } from '../../../src/lib/club/people/people';
import { finishedOf } from '../../../src/lib/tournament/played';
import { asSaved } from '../../../src/lib/record/record';
import { summaryOf } from '../../../src/lib/record/summary';
import {
  busyDuring,
  droppingOut,
  planning,
  substituting
} from '../../../src/lib/tournament/changes';
import { differences, merged, relationOf } from '../../../src/lib/tournament/merge';
import { recognising } from '../../../src/lib/tournament/people';
import { readStored } from '../../../src/lib/tournament/reader';
import { withNamesApart } from '../../../src/lib/tournament/scoreboard';
import { revised, slotsOf } from '../../../src/lib/tournament/tournament';
import { isWithin, playerStandings } from '../../../src/lib/club/people/standings';
import { gamesOf, plannedTournament } from '../../helpers/tournaments';
import { arriving, NOW, sent } from './support';

const CUP = readStored(plannedTournament());
const GAME = asSaved(admit(gamesOf(CUP, 1)[0]).record, 'game', NOW);
const SHEET = { side: 'draw', firstShot: null, blacksNamed: 0, removed: [], forfeit: null };
const edited = (tournament, change) => readStored(sent(revised(tournament, change)));

test('a correction replaces the copy that it was made to, never the other way, and two of them clash', () => {
  const ours = amended(GAME, giving('awards', 5, 0.4), NOW);
  const theirs = amended(GAME, giving('penalties', 5, -0.4), NOW);
  expect(arriving(ours, ours)).toBe('known');
  expect(arriving(GAME, ours)).toBe('corrected');
  expect(arriving(ours, GAME)).toBe('known');
  expect(arriving(ours, theirs)).toBe('clash');
  expect(arriving(ours, amended(ours, giving('awards', 5, 0), NOW))).toBe('corrected');
  expect(arriving(GAME, { ...GAME, awards: { 2: 1 } })).toBe('clash');
});

test('a sheet takes the place of the moves, which can be brought back with the awards since', () => {
  const written = amended(GAME, fromPaper(GAME.players, SHEET), NOW);
  const again = amended(written, fromPaper(GAME.players, { ...SHEET, firstShot: 4 }), NOW);
  const awarded = sent(amended(again, giving('awards', 7, 0.2), NOW));
  expect(finishedOf(awarded).finished.sheet).toEqual({ ...SHEET, firstShot: 4 });
  expect(arriving(written, { ...written, sheet: again.sheet })).toBe('clash');
  expect(finishedOf(asPlayed(awarded)).finished).toEqual({
    ...finishedOf(GAME).finished,
    awards: { 1: 0.3, 7: 0.2 }
  });
  expect(
    playerStandings([summaryOf(awarded)], []).map(({ games, survived }) => [games, survived])
  ).toEqual(Array(10).fill([1, 0]));
});

test('the later plan wins, and in a conflict the one that is chosen', () => {
  const ours = edited(CUP, (now) => ({ ...now, hidden: true }));
  const theirs = edited(CUP, droppingOut('person-3', true));
  expect([CUP, ours, theirs].map((copy) => relationOf(ours, copy))).toEqual([
    'earlier',
    'same',
    'conflict'
  ]);
  expect(differences(ours, theirs)).toEqual(['players', 'hidden']);
  const none = new Set();
  expect(merged(CUP, ours, false, none)).toBe(ours);
  expect(merged(ours, CUP, true, none)).toBe(ours);
  expect(merged(ours, theirs, false, none)).toBe(ours);
  expect(merged(ours, theirs, true, none)).toBe(theirs);
});

test('a game that was played keeps its place when a later plan has none for it', () => {
  const players = CUP.players.slice(0, 10);
  const plan = [[players.map((_, at) => at)]];
  const smaller = edited(
    CUP,
    planning({ stage: 0, name: 'Heats', weight: 1, from: 1, players, apart: [], plan })
  );
  const ids = (tournament) =>
    slotsOf(readStored(sent(tournament))).map(({ fixture }) => fixture.id);
  expect(ids(smaller)).toEqual(['cup-1-1-1']);
  for (const [ours, theirs] of [
    [CUP, smaller],
    [smaller, CUP]
  ])
    expect(ids(merged(ours, theirs, false, new Set(['cup-1-2-2'])))).toEqual([
      'cup-1-1-1',
      'cup-1-2-2'
    ]);
});

test('a substitute takes the same seat, in the chosen games only', () => {
  const [{ id, seats }] = CUP.stages[0].schedule;
  const after = edited(CUP, substituting(seats[3], { id: 'new', name: 'Zed' }, [id]));
  const [first, ...rest] = after.stages[0].schedule;
  expect([first.seats, rest]).toEqual([seats.with(3, 'new'), CUP.stages[0].schedule.slice(1)]);
  expect([seats[3], 'new'].map((each) => busyDuring(after, [id]).has(each))).toEqual([false, true]);
});

test("a seat with another device's id goes by the roster, or by name, and never doubles anyone", () => {
  const entrants = ['Ann', 'Bo', 'Cy'].map((name) => ({ id: name.toLowerCase(), name }));
  const roster = [{ ...newPerson('here', 'Anna'), formerIds: ['ann'] }];
  const table = [
    ['Nan', 'here'],
    ['BO', 'there'],
    ['Cy', 'other'],
    ['Cyril', 'cy']
  ].map(([name, personId]) => ({ name, personId }));
  expect(recognising(entrants, roster)(table).map(({ personId }) => personId)).toEqual([
    'ann',
    'bo',
    'other',
    'cy'
  ]);
  expect(withNamesApart([{ name: 'Bo' }, { name: 'bo' }]).map(({ name }) => name)).toEqual([
    'Bo',
    'bo 2'
  ]);
});

test('a season has both its days, and the small hours after the last', () => {
  const on = (...time) => ({ startedAt: new Date(2026, ...time).toISOString() });
  const games = [on(2, 1, 5), on(2, 1, 7), on(3, 1, 2), on(3, 1, 7)];
  const within = (from, to) => games.map((game) => isWithin(game, { from, to }));
  expect(within('2026-03-01', '2026-03-31')).toEqual([false, true, true, false]);
  expect(within('', '2026-03-01')).toEqual([true, true, false, false]);
  expect(within('2026-03-31', '')).toEqual([false, false, true, true]);
});
