// The two habits that come before night 1.
import { expect, test } from 'vitest';
import { faceDown } from '../../../src/lib/engine/capabilities/realCards';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { lookView } from '../../../src/lib/views/holder';
import { tableView } from '../../../src/lib/views/table';
import { sit } from '../liveGames';
import { atTable } from './room';

const CLASSIC = {
  rules: 'classic',
  roles: ['mafia', 'don', 'mason', 'mason', 'citizen', 'citizen']
};

test.each([
  ['host', 'dusk'],
  ['tablet', 'village']
])(
  'with a %s, a first day of talk comes only by habit, and has no vote',
  async (moderator, then) => {
    for (const openingDay of [true, false]) {
      const { room, table } = await atTable({ ...CLASSIC, moderator }, { openingDay });
      await table.tap('next');
      if (openingDay) {
        expect([table.step.name, table.step.awaits]).toEqual(['openingDay', undefined]);
        table.close();
        const again = room.window();
        await again.open();
        expect(again.step.name).toBe('openingDay');
        await again.tap('next');
        expect([again.step.name, again.live.position.moves]).toEqual([then, []]);
      } else expect(table.step.name).toBe(then);
    }
  }
);

test('with speeches, everyone speaks in turn on that day too', async () => {
  const { table } = await atTable(CLASSIC, { openingDay: true, speeches: true });
  const floors = [];
  for (await table.tap('next'); table.step.name === 'openingDay'; await table.tap('next'))
    floors.push(tableView(table.live).floor);
  expect(floors).toEqual([1, 2, 3, 4, 5, 6]);
});

test('with real cards that day comes before the roll call', async () => {
  const cards = { ...faceDown(rulesOf(CLASSIC), CLASSIC), deal: 'cards' };
  const { table } = await atTable(cards, { openingDay: true });
  await table.tap('next');
  expect(table.step.name).toBe('openingDay');
});

test.each([
  ['host', true, [[2], [1], [], [], [], []]],
  ['host', false, [[], [], [], [], [], []]],
  ['tablet', true, [[], [], [], [], [], []]]
])('with a %s and the habit %s, cards name the partners %j', (moderator, namesPartners, named) => {
  const live = sit({ ...CLASSIC, moderator, progress: { habits: { namesPartners } } });
  const looks = CLASSIC.roles.map((_, index) => lookView(live, { seat: index + 1, again: false }));
  expect(looks.map(({ knows }) => knows.flatMap(({ seats }) => seats))).toEqual(named);
  // Every card has that part or none has, so that its size tells nothing.
  expect(looks.map(({ ifNothing }) => !!ifNothing)).toEqual(Array(6).fill(named[0].length > 0));
});
