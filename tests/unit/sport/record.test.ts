import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seeded } from '../../../src/lib/engine/chance';
import { living } from '../../../src/lib/engine/table';
import { sheetOf } from '../../../src/lib/games/sport/scoring/sheet';
import { resume } from '../../../src/lib/record/liveGame';
import { gameAt, skipAnnouncements, stepId } from '../../../src/lib/record/position';
import { readRecord } from '../../../src/lib/record/record';
import { standingAt, standingOf } from '../../../src/lib/record/standing';
import { randomGame } from '../../../src/lib/simulation/play';
import { randomSetup } from '../../../scripts/simulate/random';
import { fouls, night, removal, speeches, SPORT, sportGame } from '../../helpers/sport';
import { gameIn, goOn, make, reloaded, sit, stepIn, takeBack } from '../liveGames';

test('a finished game gives its sheet, and an unfinished one none', () => {
  const moves = [
    ...speeches(1),
    ...night(3),
    { type: 'bestMove', seats: [8, 7, 10] },
    ...fouls(9, 4),
    removal(5),
    { type: 'forfeit', by: 3 }
  ];
  const sheetAfter = (played) => sheetOf(gameIn(sit({ ...SPORT, moves: played })));
  expect(sheetAfter(moves.slice(0, -1))).toBeNull();
  expect(sheetAfter(moves)).toEqual({
    side: 'mafia',
    firstShot: 3,
    blacksNamed: 2,
    removed: [9, 5],
    forfeit: 3
  });
  const late = [
    ...speeches(1),
    ...night(null),
    ...speeches(2),
    ...night(3),
    ...[8, 9, 10].map(removal)
  ];
  expect(sheetAfter(late)).toMatchObject({ side: 'town', firstShot: null, blacksNamed: 0 });
});

test('random games reach every ruling that has no transition of its own', () => {
  const rulings = `cancelled, noNominee, loneNominee, fewHands, wholeTable, threeOfNine, 60 s, 30 s, 0 s,
    town, mafia, draw, out by nominate, out by vote, out by removeAll, third foul while speaking,
    narrower tie, fourth foul, next vote cancelled`;
  const reached = new Set();
  const missed = () => rulings.split(/,\s+/).filter((each) => !reached.has(each));
  for (let seed = 0; seed < 400 && missed().length > 0; seed++) {
    const draw = seeded(seed);
    let before;
    for (const position of randomGame(randomSetup('sport', 10, draw), draw)) {
      const game = gameAt(position);
      const { seconds, awaiting } = standingAt(position);
      const { type, speaking } = position.moves.at(-1);
      const voted = game.deaths.slice(before?.deaths.length).some(({ cause }) => cause === 'vote');
      reached.add(game.reprieve).add(`${seconds} s`).add(game.result?.side);
      if (voted) reached.add(`out by ${type}`);
      if (speaking && game.speakingOn) reached.add('third foul while speaking');
      if (type === 'vote' && before.tally && awaiting === 'vote') reached.add('narrower tie');
      if (type === 'foul' && living(game).length < living(before ?? game).length)
        reached.add('fourth foul');
      if (game.cancelledDay > game.round) reached.add('next vote cancelled');
      before = gameAt(skipAnnouncements(position));
    }
  }
  expect(missed()).toEqual([]);
});

test.each([
  [{ roles: Array(10).fill('citizen') }, 'sport:fault.wrongDeck'],
  [{ roles: SPORT.roles.slice(1) }, 'fault.oneTableSize'],
  [{ moves: [{ type: 'foul', by: 1, speaking: 'yes' }] }, 'fault.badMove'],
  [{ moves: [{ type: 'removeAll', hands: -1 }] }, 'fault.badMove'],
  [{ moves: [{ type: 'foul', by: 11 }] }, 'fault.noSuchSeat'],
  [{ moves: [{ type: 'nominate', by: 2, target: null }] }, 'sport:fault.outOfTurn'],
  [{ moves: [{ type: 'identify', role: 'don', seats: [1] }] }, 'fault.unknownMove']
])('%j is refused: %s', (fields, says) => {
  expect(standingOf(sportGame(fields)).error.fault.says).toBe(says);
});

test('a file can’t make the tablet judge', () => {
  expect(readRecord(sportGame({ moderator: 'tablet' })).record.moderator).toBe('host');
});

test('the last real card can be taken back after a reload', () => {
  let live = goOn(sit({ ...SPORT, roles: Array(10).fill(null), deal: 'cards' }));
  for (const [role, ...seats] of [
    ['don', 10],
    ['mafia', 8, 9],
    ['sheriff', 7]
  ])
    live = reloaded(make({ type: 'identify', role, seats })(live));
  expect([stepIn(live).name, gameIn(live).roles]).toEqual(['planning', SPORT.roles]);
  expect(stepId(takeBack(live).position.snapshot)).toBe('identify.sheriff');
});

// These were written by the app itself. They are never changed: every release must open them.
test.each([
  ['real-cards', 'identify.mafia', { picks: [8] }],
  ['speech', 'speech.2', { picks: [5] }],
  ['last-words', 'dyingWords.1', {}],
  ['finished', 'cards', {}]
])('the frozen save sport-%s opens where it was left', (name, step, entered) => {
  const saved = JSON.parse(readFileSync(`tests/frozen/format-2/sport-${name}.json`, 'utf8'));
  const { live, refused } = resume(readRecord(saved).record);
  expect([refused, stepId(live.position.snapshot)]).toEqual([null, step]);
  expect(live.progress).toMatchObject({ ...entered, timers: saved.progress.timers });
  expect(gameIn(live).result).toEqual(saved.outcome?.result ?? null);
  expect(takeBack(live)).not.toBeNull();
});
