import { describe, expect, test } from 'vitest';
import { offers } from '../../../src/lib/chart/offers';
import { demoLog } from '../../../src/lib/chart/demo';
import { frameAfter, playedOut, eventLogOf } from '../../../src/lib/chart/eventLog';
import { stepOf } from '../../../src/lib/machines/game';
import { begin } from '../../../src/lib/record/position';
import { seeded } from '../../../src/lib/engine/chance';
import { nameOf, TRANSITIONS } from '../../../src/lib/simulation/model';
import { randomGame } from '../../../src/lib/simulation/play';
import { randomSetup } from '../../../scripts/simulate/random';

const EVERY_ROLE = [1, 2, 3].flatMap((seed) => demoLog('classic', seed, 'all'));

const eventsOf = (log) => log.map(({ event }) => event);
const at = (log, step) => log.find((frame) => frame.step === step);
const offered = (frame) =>
  offers(frame.snapshot)
    .map(({ type }) => type)
    .sort();

describe.each(['azerbaijani', 'classic'])('%s', (rules) => {
  test('a demo plays to the end, the same for one seed and not for another', () => {
    const log = demoLog(rules, 1);
    expect(log.at(-1).step).toBe(`${rules}.over.cards`);
    expect(eventsOf(demoLog(rules, 1))).toEqual(eventsOf(log));
    expect(eventsOf(demoLog(rules, 2))).not.toEqual(eventsOf(log));
  });

  test("a real game's log holds its moves, and ends where the game stands", () => {
    for (let seed = 0; seed < 15; seed++) {
      const draw = seeded(seed);
      const position = [...randomGame(randomSetup(rules, 12, draw), draw)].at(-1);
      const log = eventLogOf(position);
      const moves = eventsOf(log).filter(({ type }) => type !== 'next' && type !== 'start');
      expect(moves).toEqual(position.moves);
      expect(log.at(-1).snapshot.value).toEqual(position.snapshot.value);
      expect(log.at(-1).snapshot.context.game).toEqual(position.snapshot.context.game);
    }
  });

  test('whatever is offered can be sent, and the game can be played out from there', () => {
    const log = demoLog(rules, 1).slice(0, 45);
    for (const { snapshot } of log)
      for (const event of offers(snapshot))
        expect(playedOut([frameAfter(snapshot, event)], seeded(1)).at(-1).step).toBe(
          `${rules}.over.cards`
        );
  });
});

test('every type of event that the chart accepts is offered, and no other', () => {
  const azerbaijani = demoLog('azerbaijani', 1);
  const discussions = azerbaijani.filter(({ step }) => step.endsWith('.discussion'));
  const byDay = ['declare', 'expel', 'next', 'nominate', 'showCard', 'suspects'];
  expect(offered(discussions[0])).toEqual(byDay);
  expect(offered(discussions.at(-1))).toEqual([...byDay, 'signal'].sort());
  expect(offered(at(demoLog('classic', 1), 'classic.night.mafia.choosing'))).toEqual([
    'attack',
    'catch'
  ]);
  expect(offered(azerbaijani.at(-1))).toEqual([]);
});

test('a game with real cards can be played out before anyone is known', () => {
  const start = eventLogOf(
    begin({ rules: 'azerbaijani', options: {}, roles: Array(13).fill(null) })
  );
  expect(playedOut(start, seeded(1)).at(-1).step).toBe('azerbaijani.over.cards');
});

test.each([
  ['act', 'classic.night.don.choosing'],
  ['brew', 'classic.night.witch.choosing'],
  ['declare', 'vote'],
  ['blast', 'lastAct']
])('%s is offered, and can be sent', (type, where) => {
  const frame = EVERY_ROLE.find(
    ({ step, snapshot }) => step === where || stepOf(snapshot).name === where
  );
  const event = offers(frame.snapshot).find((offer) => offer.type === type);
  expect(frameAfter(frame.snapshot, event).snapshot.context.latest).toEqual(event);
});

test('a refused event makes no frame', () => {
  expect(frameAfter(demoLog('classic', 1)[0].snapshot, { type: 'attack', target: 1 })).toBeNull();
});

test('dusk lights every region, and the eventless way that each took', () => {
  const { lights } = at(demoLog('azerbaijani', 1), 'azerbaijani.playing.night.don.choosing');
  const night = (paths) =>
    [...paths].flatMap((path) => path.match(/\.night\.(\w+\.\w+)$/)?.[1] ?? []).sort();
  expect(night(lights.active)).toEqual([
    'clan.done',
    'commissar.done',
    'don.choosing',
    'maniac.done',
    'traitor.done'
  ]);
  expect(night(lights.passed)).toContain('don.waiting');
  expect([...lights.taken].map((index) => nameOf(TRANSITIONS[index]))).toContain(
    'azerbaijani.playing.night.commissar.deciding: always → done'
  );
});
