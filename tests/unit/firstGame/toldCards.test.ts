import { expect, test } from 'vitest';
import { randomSetup } from '../../../scripts/simulate/random';
import { faceDown } from '../../../src/lib/engine/capabilities/realCards';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { roundAt } from '../../../src/lib/flow/round/layout';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { readRecord } from '../../../src/lib/record/record';
import { pickerAt } from '../../../src/lib/views/picker';
import { roundScreenView } from '../../../src/lib/views/roundScreen';
import { seatMenuView } from '../../../src/lib/views/hosting/seatMenu';
import { publicStepView } from '../../../src/lib/views/step';
import { tableView } from '../../../src/lib/views/table';
import { seeds } from '../../helpers/seeds';
import { gameIn, reloaded, sit } from '../liveGames';
import { atTable } from '../table/room';

const CARDS = ['citizen', 'mafia', 'officer', 'godfather', 'doctor', 'citizen'];
const SIX = { rules: 'classic', roles: CARDS };

const withRealCards = (setup, fields = {}) => ({
  ...faceDown(rulesOf(setup), setup),
  moderator: 'tablet',
  deal: 'cards',
  ...fields
});
const rolesOn = (room) => room.stored().players.map(({ role }) => role);

/** All that a screen or the voice is given, whoever holds the device. */
const perceived = ({ room, table }) =>
  JSON.stringify([
    room.clock.now(),
    room.sounds,
    table.now.value,
    table.now.context.notice,
    tableView(table.live),
    publicStepView(table.live),
    pickerAt(table.live, null),
    ['ready', 'undo', 'next'].map((type) => table.now.can({ type })),
    CARDS.map((role) => table.now.can({ type: 'tellCard', role }))
  ]);

async function tell(at, seat, role) {
  const seen = [];
  for (const event of [{ type: 'tapSeat', seat }, 'press', { type: 'tellCard', role }]) {
    await at.table.tap(event);
    if (event === 'press') await at.room.pass(3000);
    seen.push(perceived(at));
  }
  return seen;
}

async function tellAll(at, roles) {
  const seen = [];
  for (const [index, role] of roles.entries()) seen.push(...(await tell(at, index + 1, role)));
  await at.table.tap('ready');
  expect(at.table.failures).toEqual([]);
  return [...seen, perceived(at)];
}

test.each(RULE_SETS.filter(({ realCards, needsHost }) => realCards && !needsHost))(
  '$id: twin tables see and hear the same, whoever tells which card and whatever is wrong',
  async ({ id, minPlayers }) => {
    for (let seed = 0; seed < seeds(2, 30); seed++) {
      const draw = seeded(seed);
      const setup = randomSetup(id, minPlayers + draw(5), draw);
      const fields = withRealCards(setup, { progress: { passedRound: seed % 2 === 1 } });
      const [one, twin] = [await atTable(fields), await atTable(fields)];
      const { roles } = setup;
      const other = roles.find((role) => role !== roles[0]);

      // One table has one wrong card, and at the other everyone claims the same card.
      const wrong = await tellAll(one, roles.with(0, other));
      expect(await tellAll(twin, Array(roles.length).fill(roles.at(-1)))).toEqual(wrong);
      expect(rolesOn(one.room)).toEqual(roles.map(() => null));
      expect(one.room.stored().progress.told.cards).toEqual({});
      expect(one.room.sounds.map(({ sound }) => sound)).toContain('cards.wrong');

      const right = await tellAll(one, roles);
      expect(await tellAll(twin, shuffled(roles, draw))).toEqual(right);
      expect(rolesOn(one.room)).toEqual(roles);
      expect(readRecord(JSON.parse(JSON.stringify(one.room.stored())))).not.toHaveProperty('fault');
    }
  }
);

test('no tap gets past the deal until every card is told, and a card takes its minimum time', async () => {
  const at = await atTable(withRealCards(SIX));
  const identify = { type: 'move', move: { type: 'identify', role: 'doctor', seats: [5] } };
  await at.table.tap('ready', 'next', 'redo', identify, { type: 'tellCard', role: 'mafia' });
  await at.table.tap({ type: 'tapSeat', seat: 2 }, 'press', { type: 'tellCard', role: 'mafia' });
  await at.room.pass(3000);
  await at.table.tap({ type: 'tellCard', role: 'witch' });
  expect([at.table.step.name, at.room.stored().progress.told.cards]).toEqual(['deal', {}]);
});

test('told cards survive a reload, and a wrong one can be told again, which everyone hears and sees', async () => {
  const first = await atTable(withRealCards(SIX));
  for (const [index, role] of CARDS.with(1, 'doctor').entries()) await tell(first, index + 1, role);
  first.table.close();
  const { room } = first;
  const at = { room, table: room.window() };
  await at.table.open();
  room.heard();
  await tell(at, 2, 'mafia');
  expect(room.heard()).toEqual(expect.arrayContaining(['cards.again', 'seat.2']));
  await at.table.tap('ready');
  expect(rolesOn(room)).toEqual(CARDS);
  expect(tableView(at.table.live).seats.map((seat) => seat.secondLooks)).toEqual([
    0, 1, 0, 0, 0, 0
  ]);
});

test("overwriting another's card looks the same whether or not the guess was right", async () => {
  const guess = async (role) => {
    const at = await atTable(withRealCards(SIX));
    await tell(at, 2, 'mafia');
    return tell(at, 2, role);
  };
  expect(await guess('mafia')).toEqual(await guess('doctor'));
});

test('once the cards match, a look at one is announced, and no player can swap them', async () => {
  const at = await atTable(withRealCards(SIX));
  await tellAll(at, CARDS);
  await at.table.tap({ type: 'tapSeat', seat: 2 }, 'press');
  expect(at.room.heard()).toContain('secondLook');
  await at.table.tap({ type: 'swapCards', seats: [1, 2] });
  expect(rolesOn(at.room)).toEqual(CARDS);
  expect(seatMenuView(at.table.live, 1, false).hasRealCards).toBe(false);
});

test('dealing again forgets the told cards, and keeps the deck', async () => {
  const at = await atTable(withRealCards(SIX));
  await tellAll(at, CARDS);
  await at.table.tap('dealAgain');
  expect(rolesOn(at.room)).toEqual(CARDS.map(() => null));
  expect(tableView(reloaded(at.table.live)).deck).toEqual(tableView(sit(SIX)).deck);
  await tellAll(at, CARDS.toReversed());
  expect(rolesOn(at.room)).toEqual(CARDS.toReversed());
});

test('passed round, the first night names the partners that real cards could not', async () => {
  const at = await atTable(withRealCards(SIX, { progress: { passedRound: true } }));
  await tellAll(at, CARDS);
  await at.table.tap('ready', 'next');
  expect(roundAt(at.table.live).seat).toBe(1);
  const named = [0, 2].map((index) => roundScreenView(reloaded(at.table.live), index).notes);
  expect(named).toMatchObject([[], [{ seats: [4] }]]);
});

test('a host who takes over told cards holds no roll call, and can swap two of them', async () => {
  const at = await atTable(withRealCards(SIX));
  await tellAll(at, CARDS);
  await at.table.tap('handOver', 'next', { type: 'swapCards', seats: [1, 2] });
  const live = reloaded(at.table.live);
  expect([live.position.moves, gameIn(live).roles[0]]).toEqual([[], 'mafia']);
});

test('a file that has gone past the deal with no cards opens at the deal', () => {
  const live = sit(withRealCards(SIX, { progress: { step: 'dusk', told: 7 } }));
  expect(publicStepView(live)).toMatchObject({ kind: 'realCards', told: 0 });
});

test.each(['host', 'tablet'])('with real cards, How to play is offered (%s)', async (moderator) => {
  const { table } = await atTable(withRealCards(SIX, { moderator }));
  expect(publicStepView(table.live).hasLesson).toBe(true);
  await table.tap('howToPlay');
  expect(table.is('lesson')).toBe(true);
});
