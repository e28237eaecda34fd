// What was asked for at night counts before a winner is named.
import { describe, expect, test } from 'vitest';
import { overrule } from '../../../src/lib/engine/capabilities/overruling';
import { leavingOf } from '../../../src/lib/flow/leavers';
import { recordOf } from '../../../src/lib/record/liveGame';
import { standingOf } from '../../../src/lib/record/standing';
import { tableLog } from '../../../src/lib/views/log';
import { night, removal, speeches, SPORT } from '../../helpers/sport';
import { change, gameIn, makeAgain, reloaded, sit, stepIn, takeBack } from '../liveGames';
import { atTable } from './room';

const ask = (move) => change('moveOrWait', { move });
const leaves = (seat) => (live) => ask(leavingOf(live, seat))(live);
const make = (move) => change('move', { move });
const next = change('next');
const after = (live, ...taps) => taps.reduce((each, tap) => reloaded(tap(each)), live);
const dead = (live) => gameIn(live).deaths.map(({ seat, cause }) => `${seat} ${cause}`);

/** Goes on until a move is needed or the winners are named, and checks that the record replays to the same. */
function settled(live) {
  const { awaits, phase } = stepIn(live);
  if (!awaits && phase !== 'end') return settled(after(live, next));
  const { standing } = standingOf(recordOf(live, '2026-01-01T00:00:00Z'));
  expect([standing.result, standing.deaths.length]).toEqual([
    gameIn(live).result,
    dead(live).length
  ]);
  return live;
}
const winner = (live) => gameIn(settled(live)).result?.side ?? null;

/** The night's attack on seat 3 gives the game to the killers, in seats 1 and 2. */
const CLASSIC = { rules: 'classic', roles: ['mafia', 'mafia', 'citizen', 'citizen', 'citizen'] };
const ATTACK = { type: 'attack', target: 3 };
const classic = (fields) => sit({ ...CLASSIC, progress: { step: 'choose.mafia' }, ...fields });

describe('a dawn that would end the game', () => {
  test.each([
    ['nothing waits', [], 'mafia'],
    ['a killer has left', [leaves(1)], null],
    ['both killers have left', [leaves(1), leaves(2)], 'town'],
    ['a Citizen has left, and then a killer', [leaves(4), leaves(1)], 'mafia'],
    ['the victim has left', [leaves(3)], 'mafia'],
    ['the host brings the victim back', [ask(overrule(3, 'back'))], null],
    ['the host changes a role', [ask(overrule(1, 'role', 'citizen'))], null],
    ['a change of role is no help', [ask(overrule(4, 'role', 'citizen')), leaves(1)], null]
  ])('in Classic, when %s', (_, taps, side) =>
    expect(winner(after(classic(), ...taps, make(ATTACK)))).toBe(side)
  );

  test('in Werewolf, an Angel whom the host brings back has not won', () => {
    const roles = ['werewolf', 'angel', 'villager', 'villager'];
    const [moves, options] = [[{ type: 'vote', tally: {} }], { sheriff: 'none' }];
    const dusk = sit({ rules: 'werewolf', roles, options, moves, progress: { step: 'dusk' } });
    const attack = make({ type: 'act', role: 'werewolf', seats: [2] });
    expect(winner(after(dusk, attack))).toBe('angel');
    expect(winner(after(dusk, ask(overrule(2, 'back')), attack))).toBeNull();
  });

  test('in Azerbaijani, a Wolf who has left does not count for the clan', () => {
    const roles = 'don wolf mafioso commissar mayor kamikaze traitor maniac citizen'.split(' ');
    const moves = [
      { type: 'protect', target: 8 },
      ...[3, 4, 6, 7].map((target) => ({ type: 'expel', target, reason: 'left' })),
      { type: 'suspects', seats: [] }
    ];
    const dusk = sit({ rules: 'azerbaijani', roles, moves, progress: { step: 'dusk' } });
    const attack = make({ type: 'attack', target: 9 });
    expect(winner(after(dusk, attack))).toBe('clan');
    expect(winner(after(dusk, leaves(2), attack))).toBeNull();
  });

  test('the leaving is announced, and undo goes back to the news with it waiting again', () => {
    const told = after(classic(), leaves(1), make(ATTACK), next, next);
    expect([stepIn(told).name, dead(told)]).toEqual(['outcome', ['3 mafia', '1 left']]);
    const undone = after(told, takeBack);
    expect([stepIn(undone).name, dead(undone)]).toEqual(['news', ['3 mafia']]);
    expect(undone.progress.waitingMoves).toEqual([leavingOf(undone, 1)]);
    expect(after(undone, makeAgain).position.moves).toEqual(told.position.moves);
  });

  test("a change of role stays out of the table's log", () => {
    const day = settled(after(classic(), ask(overrule(1, 'role', 'citizen')), make(ATTACK)));
    expect(JSON.stringify(tableLog(day))).not.toMatch(/overrule|back/);
  });

  test('a record takes a move there only if it is marked', () => {
    const left = { type: 'expel', target: 1, reason: 'left' };
    const players = CLASSIC.roles.map((role, seat) => ({ name: `P${seat}`, role }));
    const replayed = (move) =>
      standingOf({ format: 3, rules: 'classic', players, moves: [ATTACK, move] });
    expect(replayed(left).error).toMatchObject({ move: 1 });
    expect(replayed({ ...left, beforeEnd: true }).standing).toMatchObject({ awaiting: 'vote' });
  });
});

describe('in sport', () => {
  /** Four reds and three blacks are left at the first dusk, so a hit wins the game. */
  const moves = [...[4, 5, 6].map(removal), ...speeches(1, {}, [4, 5, 6])];
  const hunt = () => sit({ ...SPORT, moves, progress: { step: 'shot.mafia' } });
  const shoot = change('tapSeat', { seat: 1 });

  test('a black who has left is removed before the shot that would have won', () => {
    expect(gameIn(after(hunt(), shoot)).result.side).toBe('mafia');
    const shot = after(hunt(), leaves(9), shoot);
    expect([gameIn(shot).result, dead(shot).slice(3)]).toEqual([null, ['9 foul', '1 mafia']]);
    expect(shot.progress.waitingMoves).toEqual([]);
  });

  test('a player who has left on the third quiet night stops the draw', () => {
    const quiet = [1, 2, 3].flatMap((first) => [...speeches(first), ...night(null)]);
    const lastCheck = sit({ ...SPORT, moves: quiet.slice(0, -1), progress: {} });
    expect(winner(after(lastCheck, make(quiet.at(-1))))).toBe('draw');
    expect(winner(after(lastCheck, leaves(2), make(quiet.at(-1))))).toBeNull();
  });

  test('every player who left in the night is announced', async () => {
    const progress = { step: 'news', waitingMoves: [removal(2), removal(9)] };
    const game = { ...SPORT, moves: [...speeches(1), ...night(null)], progress };
    const { room, table } = await atTable(game, { hostVoice: true });
    room.heard();
    await table.tap('next');
    expect(room.heard().join(' ')).toMatch(/out\.left seat\.2 judge\.removedToday seat\.9/);
  });
});
