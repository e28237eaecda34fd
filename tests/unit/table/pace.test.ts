import { expect, test } from 'vitest';
import { seeded } from '../../../src/lib/engine/chance';
import { instructionsFor } from '../../../src/lib/machines/moderator/instructions';
import { randomSetup } from '../../../scripts/simulate/random';
import { nextTaps } from '../../../src/lib/simulation/taps';
import { tableView } from '../../../src/lib/views/table';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { leastNights } from '../../helpers/night';
import { answer } from '../../helpers/players';
import { seeds } from '../../helpers/seeds';
import { gameIn, screens, sit, stepIn } from '../liveGames';
import { atTable } from './room';

const THREE_ROLES = {
  rules: 'classic',
  roles: ['mafia', 'doctor', 'officer', ...Array(4).fill('citizen')]
};

test('a Classic night of three roles, speech aside, at each pace', async () => {
  const seconds = async (pace) => (await leastNights(THREE_ROLES, pace, 1))[0].seconds;
  expect([await seconds('relaxed'), await seconds('usual')]).toEqual([128, 83]);
  expect(await seconds('brisk')).toBeLessThan(29);
});

/** The stings of a game that the town wins on day 2, each with the first words that went with it. */
async function stingsOf(moderator, preferences) {
  const { room, table } = await atTable(
    { ...THREE_ROLES, moderator, progress: { step: moderator === 'host' ? 'deal' : 'village' } },
    preferences
  );
  const night = (target) => [
    { type: 'attack', target },
    { type: 'save', target: null },
    { type: 'investigate', target: null }
  ];
  const plan = [
    ...night(null),
    { type: 'vote', tally: {} },
    ...night(5),
    { type: 'vote', tally: { 1: 4 } }
  ];
  while (table.step.prompt !== 'cards') {
    await room.pass(100);
    await table.tap(table.step.awaits ? { type: 'move', move: plan.shift() } : 'next');
  }
  return room.stings.map(({ sting, at }) => [
    sting,
    room.sounds.filter((each) => each.at === at).map(({ sound }) => sound)
  ]);
}

test.each([
  ['tablet', {}],
  ['host', { hostVoice: true }]
])('with a %s, each sting goes with the words that tell of it', async (moderator, preferences) => {
  const saying = (sting, words) => [sting, expect.arrayContaining([words])];
  const night = [saying('dusk', 'dusk'), saying('dawn', 'morning')];
  expect(await stingsOf(moderator, preferences)).toEqual([
    ...night,
    ...night,
    saying('death', 'news.mafia-killed'),
    saying('death', 'out.vote'),
    saying('win', 'wins.town')
  ]);
});

test('there are none if they are switched off, or the host speaks for themselves', async () => {
  expect([await stingsOf('tablet', { stings: false }), await stingsOf('host', {})]).toEqual([
    [],
    []
  ]);
});

test('a passed-round night has its sound from dusk to dawn, and one sting for each', async () => {
  const progress = { step: 'village', passedRound: true };
  const { room, table } = await atTable({ ...THREE_ROLES, moderator: 'tablet', progress });
  const [draw, playing] = [seeded(1), new Set()];
  await room.passUntil(() => {
    playing.add(`${table.step.phase} ${room.rain}`);
    for (const event of nextTaps(table.now, draw)) table.send(event);
    return table.step.name === 'discussion';
  });
  expect([...playing]).toEqual(['day 0', 'night 1']);
  expect(room.stings.map(({ sting }) => sting).filter((sting) => sting !== 'death')).toEqual([
    'dusk',
    'dawn'
  ]);
});

test('lifting the cover repeats the words, and no sting', async () => {
  const { room, table } = await atTable({
    ...THREE_ROLES,
    moderator: 'tablet',
    progress: { step: 'village' }
  });
  await table.tap('next', 'pause', 'resume');
  expect(room.heard().filter((sound) => sound === 'dusk')).toHaveLength(2);
  expect(room.stings).toHaveLength(1);
});

test.each(RULE_SETS.filter(({ needsHost }) => !needsHost))(
  '$id: the bell tolls when the table learns of a death, and at no other time',
  ({ id }) => {
    let tolled = 0;
    for (let seed = 1; seed <= seeds(6, 60); seed++) {
      const draw = seeded(seed);
      const first = sit({ ...randomSetup(id, 8 + draw(8), draw), moderator: 'tablet' });
      let known = [];
      for (const live of screens(first, (at) => answer(gameIn(at), stepIn(at).awaits, draw))) {
        const dead = tableView(live).seats.flatMap(({ dead, seat }) => (dead ? seat : []));
        const tolls = instructionsFor(live, { readNews: true, turnSeconds: 20 }).stings.includes(
          'death'
        );
        expect(tolls, `seed ${seed}, ${stepIn(live).name}`).toBe(
          dead.some((seat) => !known.includes(seat))
        );
        [known, tolled] = [dead, tolled + Number(tolls)];
      }
    }
    expect(tolled).toBeGreaterThan(12);
  }
);
