import { expect, test } from 'vitest';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { roundAt } from '../../../src/lib/flow/round/layout';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { nextTaps } from '../../../src/lib/simulation/taps';
import { roundScreenView } from '../../../src/lib/views/roundScreen';
import { tableView } from '../../../src/lib/views/table';
import { passableSetup } from '../../helpers/replies';
import { seeds } from '../../helpers/seeds';
import { atTable } from './room';

const AT_DUSK = { moderator: 'tablet', progress: { passedRound: true, step: 'dusk' } };

/** All that the table sees and hears of a night in which everyone taps as soon as they may, and picks by chance. */
async function watched(fields, draw) {
  const { room, table } = await atTable({ ...fields, ...AT_DUSK });
  const seen = [];
  for (let at; (at = roundAt(table.live)); await room.pass(500)) {
    const taps = nextTaps(table.now, draw);
    if (taps.length === 0) continue;
    seen.push({
      time: room.clock.now(),
      taps: taps.map(({ type }) => type),
      mustPick: taps[0].type === 'reply' && !!roundScreenView(table.live, at.done).question,
      screen: [table.now.value.open.cover, table.now.value.open.screen],
      view: tableView(table.live),
      sounds: [...room.sounds.splice(0), ...room.stings.splice(0), room.rain]
    });
    await table.tap(...taps);
  }
  expect(table.failures).toEqual([]);
  return seen;
}

test.each(RULE_SETS.filter(({ passedRound }) => passedRound))(
  '$id: a first night has the same taps, screens, times and sounds, whoever holds which card',
  async ({ id, minPlayers }) => {
    let taps = 0;
    for (let seed = 0; seed < seeds(8, 40); seed++) {
      const draw = seeded(seed);
      const setup = passableSetup(id, minPlayers + draw(5), draw);
      const one = await watched(setup, draw);
      // The Innocent's card is shown to all, so it stays in its seat.
      const hidden = shuffled(
        setup.roles.filter((role) => role !== 'innocent'),
        draw
      );
      const roles = setup.roles.map((role) => (role === 'innocent' ? role : hidden.shift()));
      expect(await watched({ ...setup, roles }, draw)).toEqual(one);
      taps += one.length;
    }
    expect(taps).toBeGreaterThan(50);
  }
);

test.each(['witch', 'escort', 'officer', 'don'])(
  'a later night is the same whether the dead player was the %s or a Citizen',
  async (role) => {
    const cards = ['mafia', 'don', 'officer', 'escort', 'witch', 'citizen', 'citizen', 'citizen'];
    const moves = [
      { type: 'act', role: 'escort', target: null },
      { type: 'attack', target: 8 },
      { type: 'act', role: 'don', target: null },
      { type: 'brew', heal: false, poison: null },
      { type: 'investigate', target: null },
      { type: 'vote', tally: {} }
    ];
    const swapped = cards.with(cards.indexOf(role), 'citizen').with(7, role);
    const night = (roles) => watched({ rules: 'classic', roles, moves }, seeded(1));
    const alive = await night(cards);
    expect(alive).toHaveLength(7 * 4 + 7 * 2);
    expect(await night(swapped)).toEqual(alive);
  }
);

test('no reply is taken before its least time, and a pause leads to the cover of the same look', async () => {
  const { room, table } = await atTable({ rules: 'classic', players: 6, ...AT_DUSK });
  const pick = { type: 'reply', index: 0, seat: 4, other: false };
  const replies = () => room.stored().progress.replies;
  await table.tap('takeTablet', pick);
  expect([table.is('ownScreen'), replies()]).toEqual([false, []]);
  await room.pass(1500);
  await table.tap('takeTablet', pick);
  expect([table.is('ownScreen'), replies()]).toEqual([true, []]);
  await room.pass(3000);
  await table.tap(pick, 'pause', 'resume');
  expect([table.is('ownScreen'), replies()]).toEqual([false, [{ seat: 4, other: false }]]);
  expect(roundAt(table.live)).toMatchObject({ seat: 1, index: 1 });
});

test('a look that is opened and covered again leaves a mark, and a pause between looks does not', async () => {
  const { room, table } = await atTable({ rules: 'classic', players: 6, ...AT_DUSK });
  await table.tap('pause', 'resume');
  await room.pass(1500);
  await table.tap('takeTablet');
  expect(room.stored().progress).toMatchObject({ marks: [], lookOpen: true });
  table.close();
  const reloaded = room.window();
  await reloaded.open();
  await room.pass(100);
  expect(room.stored().progress.marks).toEqual(['turn']);
  expect(reloaded.now.can({ type: 'undo' })).toBe(false);
});

test('a table that finds at dusk that the tablet has no voice can pass it round instead', async () => {
  const moves = [{ type: 'protect', target: 9 }];
  const { room, table } = await atTable({
    moderator: 'tablet',
    moves,
    progress: { step: 'discussion' }
  });
  room.faults.voice = () => true;
  await table.tap({ type: 'move', move: { type: 'suspects', seats: [] } });
  await room.passUntil(() => table.is('covered'));
  await table.tap('changeWay', 'resume');
  await room.pass(2000);
  expect([table.is('playing'), roundAt(table.live).seat]).toEqual([true, 1]);
});

test('it needs no voice', async () => {
  const { room, table } = await atTable({
    rules: 'classic',
    players: 6,
    moderator: 'tablet',
    progress: { passedRound: true, step: 'village' }
  });
  room.faults.voice = () => true;
  const draw = seeded(1);
  await room.passUntil(() => {
    expect(table.is('covered')).toBe(false);
    for (const event of nextTaps(table.now, draw)) table.send(event);
    return table.step.name === 'discussion';
  });
  expect(room.stored().moves).toHaveLength(3);
});
