import { describe, expect, test } from 'vitest';
import { stepKey } from '../../../src/lib/record/liveGame';
import { nextTaps } from '../../../src/lib/simulation/taps';
import { atTable } from './room';
import { day, dusk, seen } from '../../helpers/transcript';

const pick = (type, target) => ({ type, target });
const suspects = (...seats) => ({ type: 'suspects', seats });
const vote = (tally) => ({ type: 'vote', tally });
const tap = (seat) => ({ type: 'tapSeat', seat });
const turn = (role) => [`wake.${role}`, `ask.${role}`, `sleep.${role}`];
const timedTurn = (role) => turn(role).toSpliced(2, 0, 'reminder');
const out = (line, seat, role) => [line, `seat.${seat}`, 'card', `role.${role}`];
const byTablet = (fields, preferences) => atTable({ moderator: 'tablet', ...fields }, preferences);
const classic = (fields, preferences) => byTablet({ rules: 'classic', ...fields }, preferences);

/** Plays these moves to the end, and gives all that was heard. */
async function transcript({ room, table }, plan) {
  await room.passUntil(() => table.is('playing'));
  while (table.step.prompt !== 'cards') {
    const [event] = nextTaps(table.now, () => 0);
    if (event)
      await table.tap(event.type === 'next' ? event : { type: 'move', move: plan.shift() });
    await room.pass(500);
    expect(room.clock.now(), 'The game does not end').toBeLessThan(1e6);
  }
  return room.heard();
}

test('the words of a whole Classic game', async () => {
  const plan = [
    pick('attack', 3),
    pick('save', 3),
    vote({}),
    pick('attack', 2),
    pick('save', null),
    vote({ 1: 2 })
  ];
  const night = [
    'village',
    'dusk',
    'drum',
    ...timedTurn('mafia'),
    ...timedTurn('doctor'),
    'morning',
    'newsWaits'
  ];
  expect(await transcript(await classic({ players: 4 }), plan)).toEqual([
    'deal',
    ...[
      ...night.toSpliced(3, 0, 'tip.pause'),
      'news.doctor-saved',
      'discussion',
      'opener',
      'seat.1',
      'tip.talk',
      'vote',
      'tip.tally',
      'noVotes'
    ],
    ...[
      ...night,
      'news.mafia-killed',
      'seat.2',
      'discussion',
      'opener',
      'seat.3',
      'vote',
      ...out('out.vote', 1, 'mafia')
    ],
    'wins.town'
  ]);
});

// 1 Don, 2 Wolf, 3 Mafioso, 4 Commissar, 5 Mayor, 6 Kamikaze, 7 Traitor, 8 Maniac.
test('the words of a whole Azerbaijani game', async () => {
  const plan = [
    ...[
      pick('protect', 8),
      suspects(),
      pick('attack', null),
      suspects(),
      pick('attack', 4),
      pick('shoot', 5)
    ],
    ...[suspects(1), vote({ 1: 7 }), pick('revenge', 8), pick('attack', 6), pick('blast', 3)]
  ];
  expect(await transcript(await byTablet({ players: 8 }), plan)).toEqual([
    ...[
      'deal',
      'dusk',
      'drum',
      'introduction',
      'tip.pause',
      'wake.clan',
      'meet',
      'hand.don',
      'sleep.clan',
      ...seen('commissar')
    ],
    ...[...turn('mayor'), ...seen('maniac'), ...seen('traitor'), 'morning'],
    ...[...day(1), ...dusk('don'), ...turn('don'), 'morning', 'newsWaits', 'news.don-missed'],
    ...[
      ...day(2),
      ...dusk('don', 'commissar'),
      ...turn('don'),
      ...turn('commissar'),
      'morning',
      'newsWaits'
    ],
    ...[
      ...out('news.don-killed', 4, 'commissar'),
      'news.commissar-chose-vice',
      'mourning',
      'passRound',
      'mourned'
    ],
    ...[
      ...day(3),
      'suspects',
      'seat.1',
      'defence',
      'seat.1',
      'mainVote',
      'hands',
      'seat.1',
      ...out('out.vote', 1, 'don')
    ],
    ...[
      ...out('out.bond', 2, 'wolf'),
      'noLastWords',
      'lastAct.revenge',
      'seat.2',
      'unharmed',
      'seat.8'
    ],
    ...[
      ...dusk('don'),
      ...turn('clan'),
      ...turn('don'),
      'morning',
      'newsWaits',
      ...out('news.don-killed', 6, 'kamikaze')
    ],
    ...['lastAct.blast', 'seat.6', ...out('out.blast', 3, 'mafioso'), 'wins.town']
  ]);
});

describe("the Doctor's turn has the same words at the same times", () => {
  test.each([
    ['when the Doctor is dead', 2, [], pick('attack', null)],
    ['with no answer, which means nobody', 3, [], pick('save', null)],
    ['with a quick answer', 3, [tap(1), 'confirm'], pick('save', 1)],
    ['with a seat tapped and not confirmed, which counts', 3, [tap(4), tap(5)], pick('save', 5)],
    ['with a tap that is taken back', 3, [tap(4), tap(4)], pick('save', null)],
    ['when somebody taps for the dead Doctor', 2, [tap(4), 'confirm'], pick('attack', null)]
  ])('%s', async (_, victim, taps, last) => {
    const { room, table } = await classic({
      roles: ['mafia', 'doctor', 'citizen', 'citizen', 'citizen'],
      moves: [pick('attack', victim), pick('save', null), vote({}), pick('attack', null)],
      progress: { step: 'sleep.mafia' }
    });
    await room.passUntil(() => table.moderator.hasTag('open'));
    await table.tap(...taps);
    await room.passUntil(() => table.step.name === 'sleep');
    const heard = room.sounds.slice(room.sounds.findIndex(({ sound }) => sound === 'wake.doctor'));
    expect(heard.map(({ sound, at }) => [sound, at - heard[0].at])).toEqual([
      ['wake.doctor', 0],
      ['ask.doctor', 0],
      ['reminder', 15_000],
      ['sleep.doctor', 23_000]
    ]);
    expect(room.stored().moves.at(-1)).toEqual(last);
  });
});

const BEFORE_CUPID = [pick('attack', null), pick('save', null), pick('investigate', 1)];
const WEDDING = [...BEFORE_CUPID, { type: 'pair', seats: [1, 9] }];

test.each(['usual', 'brisk'])(
  'at a %s pace, a Cupid who does not choose is called again',
  async (pace) => {
    const { room, table } = await classic(
      { moves: BEFORE_CUPID, progress: { step: 'sleep.officer' } },
      { pace }
    );
    const calls = () => room.sounds.filter(({ sound }) => sound === 'wake.cupid').length;
    await room.passUntil(() => calls() === 1);
    await table.tap(tap(3));
    await room.passUntil(() => calls() === 3);
    expect(room.stored().moves).toEqual(BEFORE_CUPID);
    await table.tap(tap(7), 'confirm');
    await room.passUntil(() => table.step.name === 'sleep');
    expect(calls()).toBe(3);
    expect(room.stored().moves.at(-1)).toEqual({ type: 'pair', seats: [3, 7] });
  }
);

test('a role that does not answer is called again', async () => {
  const { room, table } = await byTablet({
    moves: [pick('protect', 9), suspects()],
    progress: { step: 'choose.don' }
  });
  await room.pass(70_000);
  expect(room.heard().filter((sound) => sound === 'wake.don')).toHaveLength(3);
  expect(table.step.awaits).toBe('attack');
});

test('a table may read the news for itself, and have it read on request', async () => {
  const { room, table } = await classic(
    { moves: WEDDING, progress: { step: 'lovers', namesLovers: true } },
    { readNews: false }
  );
  await table.tap('next');
  expect(room.heard()).toEqual(['morning', 'newsWaits']);
  await table.tap('repeat');
  expect(room.heard().slice(-3)).toEqual(['lovers', 'seat.1', 'seat.9']);
});

test("the Don's heir is drawn by lot, in silence", async () => {
  const moves = [
    pick('protect', 9),
    { type: 'expel', target: 1, reason: 'oath' },
    pick('revenge', 20)
  ];
  const { room, table } = await byTablet({ players: 20, moves, progress: { step: 'succession' } });
  await room.pass(100);
  expect([3, 4, 5]).toContain(room.stored().moves.at(-1).target);
  expect([table.step.name, ...room.heard()]).toEqual([
    'discussion',
    'discussion',
    'opener',
    'seat.3',
    'tip.talk'
  ]);
});

test('wind and rain last from dusk to dawn, and stop at a pause', async () => {
  const { room, table } = await classic({ players: 4, progress: { step: 'village' } });
  const rain = [room.rain];
  for (const event of ['next', 'pause', 'resume'])
    await table.tap(event).then(() => rain.push(room.rain));
  await room.passUntil(() => table.step.name === 'daybreak');
  expect([...rain, room.rain]).toEqual([0, 1, 0, 1, 0]);
});

test.each([
  ['at night pauses the game', 'village', 'noVoice'],
  ['at dawn goes on', 'sleep.doctor', undefined]
])('a voice that fails %s, and bells wake the table', async (_, step, reason) => {
  const moves = step === 'village' ? [] : [pick('attack', 3), pick('save', 3)];
  const { room, table } = await classic({ players: 4, moves, progress: { step } });
  await room.pass(6000);
  room.heard();
  room.faults.voice = () => true;
  if (step === 'village') await table.tap('next');
  await room.pass(10_000);
  expect(room.heard()).toEqual(['chime']);
  expect(table.now.value.open.cover.covered).toBe(reason);
});

test('a tap meant for a step that has gone is dropped', async () => {
  const { table } = await atTable({ progress: { step: 'dusk' } });
  const stale = { type: 'next', at: stepKey(table.live.position) };
  await table.tap(stale, stale);
  expect(table.step).toMatchObject({ name: 'meet', caller: 'clan' });
});

test('a human host is spoken for only on request', async () => {
  for (const [hostVoice, words] of [
    [false, []],
    [true, ['wake.clan', 'meet', 'hand.don', 'sleep.clan', 'wake.commissar']]
  ]) {
    const { room, table } = await atTable({ progress: { step: 'meet.clan' } }, { hostVoice });
    await table.tap('next');
    await room.pass(60_000);
    expect(room.heard()).toEqual(words);
  }
});
