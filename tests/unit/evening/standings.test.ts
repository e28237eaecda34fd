import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { textCell, csv } from '../../../src/lib/transfer/files/csv';
import { merged, newPerson, renamed } from '../../../src/lib/club/people/people';
import { summaryOf } from '../../../src/lib/record/summary';
import { joined } from '../../../src/lib/transfer/rosters';
import * as standings from '../../../src/lib/club/people/standings';
import { finishedGame, playedGame, shortGame } from '../../helpers/club';
import { savedGame } from '../../helpers/games';

/** A short game whose winning Doctor is this player. */
function wonBy(player) {
  const game = shortGame();
  return summaryOf({ ...game, players: game.players.with(1, { role: 'doctor', ...player }) });
}

const gamesOf = (name, games, roster) =>
  standings.playerStandings(games, roster).find(({ person }) => person.name === name)?.games;

describe('standings', () => {
  test("list a table's own role and a third side once someone has played them", () => {
    const customRoles = [{ id: 'custom-a', name: 'Baker', side: 'town' }];
    const game = finishedGame({
      rules: 'classic',
      customRoles,
      roles: ['mafia', 'custom-a', 'jester', 'citizen', 'citizen'],
      moves: [
        { type: 'attack', target: null },
        { type: 'vote', tally: { 3: 4 } }
      ]
    });
    const all = standings.playerStandings([summaryOf(game)], []);
    expect(standings.rolesPlayed(all).map(({ id }) => id)).toEqual([
      'mafia',
      'jester',
      'custom-a',
      'citizen'
    ]);
    expect(standings.sidesOf([rulesOf(game)], all).map(({ id }) => id)).toEqual([
      'mafia',
      'town',
      'jester'
    ]);
  });

  test('count games, wins and survival, by side and by role', () => {
    const games = [shortGame(), shortGame({ names: ['İlkin', 'Aysel', 'Tom', 'Maya'] })];
    const all = standings.playerStandings(games.map(summaryOf), []);
    expect(all.find(({ person }) => person.name === 'Aysel')).toMatchObject({
      games: 2,
      wins: 1,
      survived: 1,
      sides: { mafia: { games: 1, wins: 0 }, town: { games: 1, wins: 1 } },
      roles: { 'mafia.mafia': { games: 1, wins: 0 }, 'town.doctor': { games: 1, wins: 1 } }
    });
    // Equal on wins, the two who needed both games come last.
    expect(all.slice(-2).map(({ person }) => person.name)).toEqual(['Aysel', 'İlkin']);
  });

  test('leave out every game that is not finished', () => {
    const games = [savedGame(), savedGame({ status: 'abandoned' })].map(summaryOf);
    expect(standings.playerStandings(games, [])).toEqual([]);
    expect(standings.rulesStandings(games)).toEqual([]);
  });

  test('give each game of a rule set to one ending, draws included', () => {
    const games = Array.from({ length: 200 }, (_, seed) => playedGame(seed, { players: 8 }));
    const [{ endings }] = standings.rulesStandings(games.map(summaryOf));
    expect(endings.map(({ ending }) => ending.id)).toEqual(['clan', 'town', 'draw']);
    for (const { ending, wins } of endings)
      expect(wins).toBe(games.filter(({ outcome }) => outcome.result.side === ending.id).length);
  });

  test.each([
    ['2026-03-07T23:30', '2026-03-07T06:00'],
    ['2026-03-01T01:30', '2026-02-28T06:00'],
    ['2026-03-08T06:00', '2026-03-08T06:00']
  ])('at %s, tonight began at %s', (now, began) => {
    expect(standings.eveningBegan(Date.parse(now))).toBe(Date.parse(began));
  });
});

describe('a person keeps their games', () => {
  const roster = [newPerson('a', 'Ali'), newPerson('b', 'Aly')];
  const games = [wonBy({ name: 'Ali', personId: 'a' }), wonBy({ name: 'ALİ' })];

  test('through a rename, even when someone else takes the old name', () => {
    const later = [...renamed(roster, 'a', 'Ali K'), newPerson('c', 'Ali')];
    const all = [wonBy({ name: 'Ali', personId: 'c' }), ...games];
    expect([gamesOf('Ali K', all, later), gamesOf('Ali', all, later)]).toEqual([2, 1]);
  });

  test('through a merge', () => {
    const all = [...games, wonBy({ name: 'Aly', personId: 'b' })];
    expect(gamesOf('Aly', all, merged(roster, 'a', 'b'))).toBe(3);
  });

  test('from another device, by the id that they had there', () => {
    const all = [wonBy({ name: 'Old', personId: 'x' }), ...games];
    expect(gamesOf('Ali', all, joined(roster, [newPerson('x', 'ali')], () => false).roster)).toBe(
      3
    );
  });

  test('under a name that is a word of JavaScript', () => {
    expect(gamesOf('__proto__', [wonBy({ name: '__proto__' })], [])).toBe(1);
  });
});

test('a season knows which games of its first day belong to the evening before', () => {
  const games = ['2026-12-30T23:00', '2026-12-31T03:33', '2026-12-31T06:00'].map((startedAt) => ({
    startedAt
  }));
  const leftOut = (from) => standings.beforeFirstEvening(games, { from, to: '2026-12-31' });
  expect(leftOut('2026-12-31')).toEqual([games[1]]);
  expect([leftOut('2026-12-30'), leftOut('')]).toEqual([[], []]);
});

describe('CSV', () => {
  test.each([
    '=1+1',
    '+1',
    '-1',
    '@SUM(A1)',
    '＝1',
    '\t=1',
    '007',
    '1/2',
    'TRUE',
    'May 3',
    'March 2',
    'sept-5',
    ' =1',
    '\r=1'
  ])('marks %j as text', (name) => expect(textCell(name)).toBe(`'${name}`));

  test.each([
    'Şəbnəm',
    'Ѓорѓи',
    'Maya',
    'Player 3',
    'Maria 2',
    'Maya 2',
    'Julia 3',
    'Janet2',
    '🙂 Ana'
  ])('leaves %j as it is', (name) => expect(textCell(name)).toBe(name));

  test('has a byte-order mark, CRLF and doubled quotes', () => {
    expect(csv([['Al "Big", Jr', 2], [0]], ',')).toBe('\uFEFF"Al ""Big"", Jr",2\r\n0\r\n');
  });
});
