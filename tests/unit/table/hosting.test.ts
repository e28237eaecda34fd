import { expect, test, vi } from 'vitest';
import { moderatorScript } from '../../../src/lib/flow/script';
import { namingsAt, shortlistAt, votersByNamed } from '../../../src/lib/flow/votes';
import { machineAt } from '../../../src/lib/machines/game';
import { phraseOf } from '../../../src/lib/messages/keys';
import { couldHaveNamed } from '../../../src/lib/record/corrections';
import { standingOf } from '../../../src/lib/record/standing';
import { secretAt } from '../../../src/lib/views/secrets';
import { tableView } from '../../../src/lib/views/table';
import { night, speeches, SPORT } from '../../helpers/sport';
import { atTable } from './room';

// 1 Don, 2 Wolf, 3 Mafioso, 4 Commissar, 5 Mayor, 6 Kamikaze, 7 Traitor, 8 Maniac.
const pick = (type, target) => ({ type, target });
const naming = (by, target) => ({ type: 'nominate', by, target });
const suspects = (...seats) => ({ type: 'suspects', seats });
const WARD = pick('protect', 9);
const NIGHT_TWO = [WARD, suspects(), pick('attack', null), suspects(), pick('attack', null)];
const named = (table) =>
  tableView(table.live)
    .seats.slice(0, 4)
    .map((seat) => seat.named);
const said = (table) =>
  moderatorScript(table.live).map(({ say, seats = [] }) => [phraseOf(say), ...seats]);

const correct = (voter, seat) => [
  { type: 'tapVoter', seat: voter },
  { type: 'tapSeat', seat }
];

test.each(['host', 'tablet'])(
  'with a %s, a vote is corrected and the later ones stay',
  async (moderator) => {
    const moves = [WARD, naming(1, 5), naming(2, 5), naming(3, null), naming(4, 6)];
    const { room, table } = await atTable({ moves, moderator });
    await table.tap(...correct(2, 6));
    expect([named(table), tableView(table.live).floor]).toEqual([[5, 6, undefined, 6], 5]);
    expect(room.stored().moves).toEqual(moves.with(2, naming(2, 6)));
    expect(standingOf(room.stored()).standing).toBeTruthy();

    await table.tap('next', ...correct(3, 7));
    expect([table.step.name, shortlistAt(table.live)]).toEqual(['shortlist', [5, 6, 7]]);

    table.close();
    const again = room.window();
    await again.open();
    await again.tap('undo', 'undo', 'undo');
    expect([again.step.name, room.stored().moves]).toEqual(['firstVote', moves]);
    expect(again.now.context.notice.done.of).toEqual({ says: 'did.correct', by: 2 });
    await again.tap('redo');
    expect(named(again)).toEqual([5, 6, undefined, 6]);
  }
);

test('no correction names oneself, speaks for one who has not voted, or comes after the list', async () => {
  const moves = [WARD, naming(1, 5), naming(2, 5)];
  const { room, table } = await atTable({ moves });
  expect(couldHaveNamed(table.live.position, naming(1, 5), [1, 2, 3])).toEqual([2, 3]);
  await table.tap(
    ...correct(1, 1),
    'close',
    { type: 'tapVoter', seat: 3 },
    { type: 'move', move: suspects(5, 6) }
  );
  await table.tap(...correct(1, 6));
  expect(room.stored().moves).toEqual([...moves, suspects(5, 6)]);
});

test('hands are called for every suspect, the last too', async () => {
  const { table } = await atTable({ moves: [WARD, suspects(3, 5, 7)], progress: { step: 'vote' } });
  const count = (seat, hands) => table.tap({ type: 'countHands', seat, hands });
  await count(3, 4);
  expect(said(table)).toEqual([['say.hands', 5]]);
  await count(5, 2);
  expect(said(table)).toEqual([['say.hands', 7]]);
  await table.tap('recount');
  await count(3, 12);
  expect(said(table)).toEqual([
    ['say.hands', 5],
    ['say.hands', 7]
  ]);
});

test('a tied vote is told in one breath with the dusk, on the town screen too', async () => {
  const { table } = await atTable({ moves: [WARD, suspects(3, 5)] });
  await table.tap({ type: 'move', move: { type: 'vote', tally: { 3: 6, 5: 6 } } });
  expect([table.step.name, said(table)[0][0]]).toEqual(['dusk', 'say.tie']);
  expect(tableView(table.live).lines).toEqual(moderatorScript(table.live));
});

test('voters are grouped under whom they named, and those who passed come last', async () => {
  const moves = [WARD, naming(1, null), naming(2, 6), naming(3, 5), naming(4, 6)];
  const { table } = await atTable({ moves });
  expect(votersByNamed(namingsAt(table.live.position.snapshot))).toEqual([
    { named: 6, voters: [2, 4] },
    { named: 5, voters: [3] },
    { named: null, voters: [1] }
  ]);
});

const voteOf = (tally) => ({ type: 'vote', tally });

test('a last act that kills nobody keeps its screen if the winners come next', async () => {
  const left = { type: 'expel', target: 3, reason: 'left' };
  const { table } = await atTable({ moves: [WARD, left, suspects(1), voteOf({ 1: 11 })] });
  await table.tap({ type: 'move', move: pick('revenge', 9) });
  expect([table.step.name, said(table)]).toEqual(['outcome', [['say.unharmed', 9]]]);
  await table.tap('next');
  expect(table.step.name).toBe('winners');
});

test('the tablet tells of a tie with the next step, unless that would start the night', async () => {
  const tie = { type: 'move', move: voteOf({ 3: 2, 4: 2 }) };
  const moves = [pick('attack', null), pick('save', null)];
  const { table } = await atTable({ rules: 'classic', players: 4, moderator: 'tablet', moves });
  await table.tap(tie);
  const words = moderatorScript(table.live);
  expect(words.map(({ say }) => phraseOf(say))).toEqual(['say.tie', 'say.village']);
  expect(tableView(table.live).lines).toEqual(words);
  await table.tap('undo');
  expect(table.live.position.moves).toEqual(moves);

  const trial = await atTable({
    moderator: 'tablet',
    moves: [WARD, suspects(6), voteOf({ 6: 12 })]
  });
  await trial.table.tap({ type: 'move', move: pick('blast', null) });
  expect(trial.table.step.name).toBe('outcome');
});

test('with real cards, the deal shows a host no card, and leads to the first dusk', async () => {
  const { table } = await atTable({
    rules: 'classic',
    deal: 'cards',
    roles: Array(4).fill(null),
    deck: { mafia: 1, citizen: 3 }
  });
  expect([table.step.name, table.now.can({ type: 'undo' })]).toEqual(['deal', false]);
  await table.tap({ type: 'tapSeat', seat: 1 });
  expect(table.is('look')).toBe(false);
  await table.tap('next');
  expect(table.step.name).toBe('dusk');
});

test('secrets go off before a mourning that leads to dusk opens the eyes', async () => {
  const voted = [suspects(4), { type: 'vote', tally: { 4: 12 } }];
  const moves = [...NIGHT_TWO, pick('shoot', 5), ...voted];
  const { table } = await atTable({ moves, progress: { step: 'mourning' } });
  await table.tap('showSecrets');
  expect(table.is('allRoles')).toBe(true);
  await table.tap('next');
  expect([table.step.name, said(table)[0], table.is('allRoles')]).toEqual([
    'dusk',
    ['say.openEyes'],
    false
  ]);
});

test.each([
  ['host', [pick('attack', 5)]],
  ['tablet', []]
])("with the %s, a tap on a seat in the Don's turn makes the moves %j", async (moderator, made) => {
  const moves = NIGHT_TWO.slice(0, 2);
  const { table } = await atTable({ moves, moderator, progress: { step: 'choose.don' } });
  await table.tap('showStepSecret', { type: 'tapSeat', seat: 5 });
  expect(table.live.position.moves).toEqual([...moves, ...made]);
  // Undo can still take it back unseen.
  expect(tableView(table.live).seats[4].dead).toBe(false);
});

test("while a step is hidden from a host, a tap on a seat opens the seat's menu and picks nobody", async () => {
  const moves = NIGHT_TWO.slice(0, 2);
  const { table } = await atTable({ moves, progress: { step: 'choose.don' } });
  const menus = [];
  table.table.on('seatMenu', ({ seat }) => menus.push(seat));
  await table.tap({ type: 'tapSeat', seat: 5 });
  expect([menus, table.live.position.moves, table.live.progress.picks]).toEqual([[5], moves, null]);
});

test("a move runs through the game's chart once, and the table shows that very run", async () => {
  const { table } = await atTable({
    moves: NIGHT_TWO.slice(0, 2),
    progress: { step: 'choose.don' }
  });
  const runs = vi.spyOn(machineAt(table.live.position.snapshot), 'transition');
  await table.tap('showStepSecret', { type: 'tapSeat', seat: 5 });
  const attacks = runs.mock.calls.flatMap(([, { type }], index) =>
    type === 'attack' ? [runs.mock.results[index].value] : []
  );
  runs.mockRestore();
  expect(attacks).toHaveLength(1);
  expect(table.live.position.afterLastMove.snapshot).toBe(attacks[0]);
});

const classic = (role, move) => ({
  rules: 'classic',
  options: { officerSees: 'side' },
  roles: ['mafia', role, 'officer', 'citizen', 'citizen', 'citizen', 'citizen'],
  moves: [pick('attack', null), ...move]
});
const act = (role, target) => ({ type: 'act', role, target });

test.each([
  ['salute', { moves: [...NIGHT_TWO, pick('shoot', 5)] }],
  ['thumbDown', { moves: [...NIGHT_TWO, pick('shoot', 1)] }],
  ['thumbDown', classic('citizen', [pick('investigate', 1)])],
  ['thumbUp', classic('citizen', [pick('investigate', 4)])],
  ['point', { ...classic('witch', []), moves: [pick('attack', 5)] }],
  ['shake', classic('witch', [])],
  ['nod', { ...SPORT, moves: [...speeches(1), ...night(1, 7).slice(0, 2)] }],
  ['nod', classic('don', [act('don', 3)])],
  ['shake', classic('don', [act('don', 4)])]
])('a check comes with its gesture: %s', async (gesture, game) => {
  const { table } = await atTable(game);
  expect(secretAt(table.live.position.snapshot).gesture).toBe(gesture);
});
