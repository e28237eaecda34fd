import { expect, test } from 'vitest';
import { playerStandings, rulesStandings, sidesOf } from '../../../src/lib/club/people/standings';
import { rules } from '../../../src/lib/games/werewolf';
import { recordOf } from '../../../src/lib/record/liveGame';
import { readRecord } from '../../../src/lib/record/record';
import { summaryOf } from '../../../src/lib/record/summary';
import { admit, wasOverruled } from '../../../src/lib/transfer/files/importCheck';
import { act, attack, through, village, vote } from './support';

const declare = (side) => ({ type: 'declare', side });
const finished = (cards, moves, fields) =>
  readRecord(recordOf(through(village(cards, fields), ...moves).at(-1), '2026-01-01T00:00:00Z'))
    .record;

function sidesAt(game, seat) {
  const { name } = game.players[seat - 1];
  return playerStandings([summaryOf(game)], []).find(({ person }) => person.name === name).sides;
}

const [WON, LOST] = [1, 0].map((wins) => ({ games: 1, wins }));
const BITE = [attack(2), act('father', 2)];
const removing = (...seats) => seats.map((target) => ({ type: 'expel', target, reason: 'foul' }));

test.each([
  ['a bitten player', 'father', [...BITE, declare('wolves')], { wolves: WON }],
  ['a bitten player who loses', 'father', [...BITE, declare('village')], { wolves: LOST }],
  [
    'a Wild Child who has turned',
    'werewolf wildchild',
    [act('wildchild', 5), attack(5), declare('wolves')],
    { wolves: WON }
  ],
  [
    'a Wolf-Hound',
    'werewolf hound',
    [{ type: 'choose', side: 'wolves' }, attack(), declare('wolves')],
    { wolves: WON }
  ],
  ['a bitten Piper', 'father piper', [...BITE, declare('wolves')], { wolves: WON }],
  ['a Piper', 'werewolf piper', [attack(), act('piper'), declare('village')], { piper: LOST }],
  [
    'a White Wolf',
    'werewolf whitewolf',
    [attack(), act('whitewolf'), declare('wolves')],
    { whitewolf: LOST }
  ],
  ['an Angel who wins alone', 'werewolf angel', [vote({ 2: 1 })], { angel: WON }],
  ['an Angel who lives on', 'werewolf angel', [declare('village')], { village: WON }],
  [
    'a lover who wins as one',
    'werewolf cupid',
    [act('cupid', 1, 2), attack(), ...removing(3, 4, 5, 6, 7, 8)],
    { lovers: WON }
  ],
  ['a player in a draw', 'werewolf', [attack(), declare('draw')], { village: LOST }]
])('%s is counted for the team that they played for', (_, cards, moves, sides) =>
  expect(sidesAt(finished(cards, moves), 2)).toEqual(sides)
);

test("a Thief who took a wolf's card is counted as a wolf", () => {
  const moves = [{ type: 'steal', card: 1 }, attack(), declare('wolves')];
  const game = finished('werewolf thief', moves, { spare: ['werewolf', 'villager'] });
  expect(sidesAt(game, 2)).toEqual({ wolves: WON });
});

test('a lone win and a draw are listed once they have come up', () => {
  const games = [
    finished('werewolf angel', [vote({ 2: 1 })]),
    finished('werewolf', [attack(), declare('draw')])
  ].map(summaryOf);
  const sides = sidesOf([rules], playerStandings(games, []));
  expect(sides.map(({ id }) => id)).toEqual(['wolves', 'village', 'angel']);
  const endings = rulesStandings(games)[0].endings.map(
    ({ ending, wins }) => `${ending.id} ${wins}`
  );
  expect(endings).toEqual(['wolves 0', 'village 0', 'angel 1', 'draw 1']);
});

test.each([[undefined], [[{ seat: 3, side: 'wolves' }]]])(
  'an import takes who changed sides from the moves, and not from %j',
  (sideChanges) => {
    const game = finished('father', [...BITE, declare('wolves')]);
    const file = JSON.parse(JSON.stringify({ ...game, outcome: { ...game.outcome, sideChanges } }));
    const { record } = admit(file);
    expect(record.outcome.sideChanges).toEqual([{ seat: 2, side: 'wolves' }]);
    expect(wasOverruled(file, record)).toBe(false);
  }
);
