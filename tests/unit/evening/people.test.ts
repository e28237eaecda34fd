import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameAddress, gameIdIn } from '../../../src/lib/play/address';
import * as people from '../../../src/lib/club/people/people';
import { whoIsMeant, whoSat } from '../../../src/lib/club/people/recognition';
import { summaryOf } from '../../../src/lib/record/summary';
import { isTonight, playerStandings, strangersIn } from '../../../src/lib/club/people/standings';
import futureDates from '../../faults/future-dates.json';
import halfId from '../../faults/surrogate-id.json';
import { shortGame } from '../../helpers/club';

const { enrolled, including, merged, newPerson, readRoster, regulars, renamed, withoutPerson } =
  people;
const namesOf = (seated) => seated.map((person) => person?.name);

const alexes = [...renamed([newPerson('a', 'Alex')], 'a', 'Alex K'), newPerson('b', 'Alex')];
const alone = [{ name: 'Alex', personId: 'b' }];
const together = [{ name: 'Alex K', personId: 'a' }, ...alone];

describe('taking someone off the roster', () => {
  test('gives their seats to nobody else, even after a reload', () => {
    const after = readRoster(JSON.parse(JSON.stringify(withoutPerson(alexes, 'b'))));
    expect(namesOf(regulars(after))).toEqual(['Alex K']);
    expect(whoSat([alone], after).map(namesOf)).toEqual([['Alex']]);
    expect(whoSat([together], after).map(namesOf)).toEqual([['Alex K', 'Alex']]);
  });

  test('nor does an entry that the first release erased', () => {
    expect(whoSat([alone, together], alexes.slice(0, 1)).map(namesOf)).toEqual([
      ['Alex'],
      ['Alex K', 'Alex']
    ]);
  });

  test('keeps their merge, and their name brings them back', () => {
    const one = merged([newPerson('b', 'Bob'), newPerson('r', 'Robert')], 'b', 'r');
    const after = withoutPerson(one, 'r');
    expect(regulars(after)).toEqual([]);
    expect(whoSat([[{ name: 'Bob', personId: 'b' }]], after).map(namesOf)).toEqual([['Robert']]);
    expect(regulars(enrolled(after, whoIsMeant(['robert'], after)))).toEqual(one);
  });
});

test('a typed name is whoever has it today, else whoever had it and is not at the table', () => {
  const [alexK] = alexes;
  expect(namesOf(whoIsMeant(['alex', 'Cy'], [alexK]))).toEqual(['Alex K', undefined]);
  expect(namesOf(whoIsMeant(['Alex', 'Alex K'], [alexK]))).toEqual([undefined, 'Alex K']);
  expect(namesOf(whoIsMeant(['Alex'], alexes))).toEqual(['Alex']);
});

test('nobody has two seats at a table, whatever was renamed, merged or erased', () => {
  const NAMES = ['Al', 'Bo', 'Cy', 'Di', 'Ed'];
  const id = fc.constantFrom('0', '1', '2', '3', 'x');
  const seat = fc.record({
    name: fc.constantFrom(...NAMES),
    personId: fc.option(id, { nil: undefined })
  });
  const table = fc.uniqueArray(seat, { selector: ({ name }) => name });
  const change = fc.tuple(
    fc.constantFrom('rename', 'merge', 'erase'),
    id,
    id,
    fc.constantFrom(...NAMES)
  );
  fc.assert(
    fc.property(fc.array(table), fc.array(change), (tables, changes) => {
      let roster = NAMES.slice(0, 4).map((name, index) => newPerson(String(index), name));
      for (const [kind, one, other, name] of changes) {
        if (kind === 'merge') roster = merged(roster, one, other);
        else if (kind === 'erase') roster = roster.filter((person) => person.id !== one);
        else if (!people.personNamed(roster, name)) roster = renamed(roster, one, name);
      }
      for (const seated of whoSat(tables, roster)) {
        const ids = seated.flatMap((person) => person?.id ?? []);
        expect(new Set(ids).size).toBe(ids.length);
        // Only a merge can leave a seat that counts for nobody.
        if (roster.every(({ formerIds }) => formerIds.length === 0))
          expect(ids).toHaveLength(seated.length);
      }
    }),
    { seed: 3, numRuns: 1000 }
  );
});

test.each([
  ['by their ids', (name) => name],
  ['by name alone', () => undefined]
])('a game that comes back after two of its players were merged counts once, %s', (_, idOf) => {
  const game = shortGame({ names: ['Ana', 'Anna', 'Cy', 'Di'] });
  const players = game.players.map((player) => ({ ...player, personId: idOf(player.name) }));
  const games = [summaryOf({ ...game, players })];
  const before = players.map(({ name }) =>
    newPerson(idOf(name) ?? `name:${name.toLowerCase()}`, name)
  );
  const roster = merged(before, before[0].id, before[1].id);
  expect(playerStandings(games, roster).map(({ person, games }) => [person.name, games])).toEqual([
    ['Anna', 1],
    ['Cy', 1],
    ['Di', 1]
  ]);
  expect(strangersIn(games, roster)).toEqual([]);
});

test('numbered seats are neither ranked nor offered for the roster, in any language', () => {
  const games = [summaryOf(shortGame({ names: ['Player 1', 'Игрок 2', 'Oyunçu 3', 'Ana'] }))];
  expect(playerStandings(games, []).map(({ person }) => person.name)).toEqual(['Ana']);
  expect(namesOf(strangersIn(games, []))).toEqual(['Ana']);
});

test('players who are level share a rank', () => {
  const games = [shortGame(), shortGame({ names: ['Tom', 'İlkin', 'Maya', 'Noor'] })];
  const ranks = playerStandings(games.map(summaryOf), []).map(({ rank }) => rank);
  expect(ranks).toEqual([1, 2, 2, 2, 2, 6, 6]);
});

test('someone known only from past games can be renamed, and keeps them', () => {
  const games = [summaryOf(shortGame())];
  const [aysel] = strangersIn(games, []);
  const roster = renamed(including([], [aysel]), aysel.id, 'Aysel M');
  expect(playerStandings(games, roster).at(-1).person.name).toBe('Aysel M');
});

test('a game dated in the future is not tonight', () => {
  const now = Date.parse('2026-03-15T01:00');
  expect(futureDates.filter((game) => isTonight(game, now))).toEqual([]);
  expect(isTonight({ startedAt: '2026-03-14T21:00' }, now)).toBe(true);
});

test.each([halfId.id, 'a&b=#%?', '"x"', '😀', '\udc00\\'])(
  'the id %j survives an address',
  (id) => {
    expect(gameIdIn(new URL(gameAddress('/recap/', id), 'https://example.org'))).toBe(id);
  }
);
