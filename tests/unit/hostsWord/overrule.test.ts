import { expect, test } from 'vitest';
import { playerStandings } from '../../../src/lib/club/people/standings';
import { overrule } from '../../../src/lib/engine/capabilities/overruling';
import { newRoleOf, overrulesAt } from '../../../src/lib/flow/overrules';
import { Hidden } from '../../../src/lib/machines/shared/hidden';
import { phraseOf } from '../../../src/lib/messages/keys';
import { readRecord } from '../../../src/lib/record/record';
import { summaryOf } from '../../../src/lib/record/summary';
import { admit } from '../../../src/lib/transfer/files/importCheck';
import { awakeAt, hostView } from '../../../src/lib/views/hosting/host';
import { hostLog, tableLog } from '../../../src/lib/views/log';
import { storyOf } from '../../../src/lib/views/story';
import { tableView } from '../../../src/lib/views/table';
import { lifeOf } from '../../../src/lib/views/timeline';
import { savedGame } from '../../helpers/games';
import { SPORT } from '../../helpers/sport';
import { atTable } from '../table/room';

const pick = (type, target) => ({ type, target });
const vote = (tally) => ({ type: 'vote', tally });
const seat = (seat) => ({ type: 'tapSeat', seat });
const ask = (...change) => ({ type: 'moveOrWait', move: overrule(...change) });
const PLAIN = { rules: 'classic', roles: ['mafia', ...Array(6).fill('citizen')] };
const DAY = { ...PLAIN, moves: [pick('attack', 7)], progress: { step: 'discussion' } };

/** Seat 1 is the Mafia, and seat 2 has a role of the table's own that points once. */
const withPointer = (side) => ({
  rules: 'classic',
  roles: PLAIN.roles.with(1, 'custom-own'),
  customRoles: [{ id: 'custom-own', name: 'Own', side, ability: 'point', uses: 1, self: true }]
});

const said = (table) =>
  tableView(table.live).lines.map(({ say, seats = [] }) => [phraseOf(say), ...seats].join());
const dead = (table) => tableView(table.live).seats.flatMap((each) => (each.dead ? each.seat : []));
const kinds = ({ chapters }) => chapters.at(-1).happenings.map(({ kind }) => kind);

async function goTo(table, name) {
  for (let taps = 0; table.step.name !== name && taps < 9; taps++) await table.tap('next');
  expect(table.step.name).toBe(name);
}

test('a host revives for a Constantine: asked for at night, it outlasts a reload and is told after the news', async () => {
  const moves = [pick('attack', null), { type: 'act', role: 'custom-own', target: null }];
  const { room, table: first } = await atTable({
    ...withPointer('town'),
    moves: [...moves, vote({ 5: 4 })],
    progress: { step: 'dusk' }
  });
  await first.tap('next', seat(6), 'tapNobody', ask(5, 'back'));
  expect([dead(first), room.stored().moves.at(-1).type]).toEqual([[5], 'act']);
  first.close();

  const table = room.window();
  await table.open();
  await goTo(table, 'news');
  await table.tap('next');
  expect([dead(table), said(table)]).toEqual([[6], ['say.back,5', 'say.discussion']]);
  expect(tableView(table.live).seats[4].card.role.id).toBe('citizen');
  for (const log of [hostLog, tableLog]) expect(kinds(log(table.live))).toEqual(['move', 'back']);
  const life = lifeOf(storyOf(room.stored()), 5);
  expect(life.map(({ isIn }) => isIn)).toEqual([true, false, false, true]);

  await table.tap('undo');
  expect([table.step.name, dead(table)]).toEqual(['news', [5, 6]]);
  await table.tap('redo');
  expect(dead(table)).toEqual([6]);
});

test.each([
  [3, 'is told dead and then back', ['attack', 'act', 'overrule'], []],
  [4, 'is not attacked, and the return is dropped', ['attack', 'act'], [4]]
])('the Mafia attack %i, and seat 3 with a vest %s', async (victim, _, types, out) => {
  const { room, table } = await atTable({ ...withPointer('town'), progress: { step: 'dusk' } });
  await table.tap('next', seat(victim), seat(3));
  expect(overrulesAt(table.live, 3)).toMatchObject({ waits: true, changes: ['out', 'back'] });
  await table.tap(ask(3, 'back'));
  await goTo(table, 'discussion');
  expect([room.stored().moves.map(({ type }) => type), dead(table)]).toEqual([types, out]);
  expect(table.live.progress.waitingMoves).toEqual([]);
});

test('a recruit is shown their card at night with no trace, and wakes with the Mafia the next night', async () => {
  const { room, table } = await atTable({ ...withPointer('mafia'), progress: { step: 'dusk' } });
  await table.tap('next', 'tapNobody', seat(3), { type: 'showNewCard', seat: 3 });
  expect(table.is('look')).toBe(false);

  await table.tap(ask(3, 'role', 'mafia'));
  const before = tableView(table.live);
  await table.tap({ type: 'showNewCard', seat: 3 }, 'press');
  expect([table.is('faceUp'), newRoleOf(table.live, 3).id]).toEqual([true, 'mafia']);
  expect([table.now.context.notice, tableView(table.live)]).toEqual([null, before]);
  await room.pass(5000);
  await table.tap('close');

  await goTo(table, 'discussion');
  expect(hostView(table.live.position).seats[2].card.role.id).toBe('mafia');
  expect(kinds(hostLog(table.live))).toEqual(['move', 'role']);
  await table.tap('next', 'confirm');
  await goTo(table, 'choose');
  expect(awakeAt(table.live.position.snapshot)).toEqual([1, 2, 3]);
});

test('a player who is put out is announced with their card, and a half-counted vote starts again', async () => {
  const { table } = await atTable(DAY);
  await table.tap('next', { type: 'countHands', seat: 2, hands: 2 }, ask(3, 'out'));
  expect([said(table), table.live.progress.hands]).toEqual([['say.out.host,3'], {}]);
  expect(tableView(table.live).lines[0].card.role.id).toBe('citizen');
  await table.tap('undo');
  expect([dead(table), table.live.progress.hands]).toEqual([[7], { 2: 2 }]);
});

test('the outcome, the standings and the recap go by the role that a player ended with', () => {
  const moves = [
    pick('attack', 7),
    overrule(2, 'role', 'mafia'),
    vote({ 3: 4 }),
    pick('attack', 4)
  ];
  const { record } = admit(savedGame({ ...PLAIN, moves, status: 'finished' }));
  expect(readRecord(record).record.outcome).toMatchObject({
    result: { side: 'mafia', winners: [1, 2] },
    roleChanges: [{ seat: 2, role: 'mafia' }]
  });
  const recruit = playerStandings([summaryOf(record)], []).find(
    ({ person }) => person.name === record.players[1].name
  );
  expect(recruit.sides).toEqual({ mafia: { games: 1, wins: 1 } });
  expect(storyOf(record).players[1]).toMatchObject({
    role: { id: 'citizen' },
    newRole: { id: 'mafia' }
  });
});

test('with no host nothing is overruled or marked, and Azerbaijani and sport offer no overrule', async () => {
  const { table } = await atTable({ ...DAY, moderator: 'tablet' });
  const move = overrule(2, 'out');
  const marker = { type: 'putMarker', seat: 2, text: new Hidden('vest') };
  await table.tap({ type: 'move', move }, { type: 'moveOrWait', move }, marker);
  expect(table.live.position.moves).toEqual(DAY.moves);
  expect(table.live.progress).toMatchObject({ waitingMoves: [], markers: [] });
  expect(overrulesAt(table.live, 2)).toBeNull();
  for (const game of [
    { moves: [pick('protect', 9)] },
    { ...SPORT, progress: { step: 'speech.1' } }
  ])
    expect(overrulesAt((await atTable(game)).table.live, 2)).toBeNull();
});

test.each([DAY, { moves: [pick('protect', 9)] }, SPORT])(
  'markers outlast a reload and an undo, and are in no public view',
  async (game) => {
    const { room, table } = await atTable(game);
    const mark = (type, seat, text) => ({ type, seat, text: new Hidden(text) });
    const before = [tableView(table.live), tableLog(table.live)];
    for (const text of [' <b>vest</b> ', '<b>vest</b>', '  ', 'cursed'])
      await table.tap(mark('putMarker', 2, text));
    await table.tap(mark('putMarker', 3, 'cursed'), mark('removeMarker', 2, 'cursed'));
    expect([tableView(table.live), tableLog(table.live)]).toEqual(before);
    await table.tap('undo');
    table.close();
    const again = room.window();
    await again.open();
    expect(again.live.progress.markers).toEqual([
      { seat: 2, text: '<b>vest</b>' },
      { seat: 3, text: 'cursed' }
    ]);
  }
);
