// A turn that must end in a choice, and a host who takes over from the app.
import { describe, expect, test } from 'vitest';
import { handOver } from '../../../src/lib/machines/table/changes/running';
import { secretAt } from '../../../src/lib/views/secrets';
import { RECRUITER, traitsTable } from '../../helpers/traits';
import { change, gameIn, goOn, reloaded, sit, stepIn } from '../liveGames';
import { atTable } from '../table/room';
import { act, attack, brew, through, toldIn, village, vote } from './support';

const NO_HOST = { moderator: 'tablet' };
const KEEP = { type: 'steal', card: null };

describe('a role that must choose', () => {
  /** Gives all that is heard until the role is sent to sleep. `move` is made during the call with that number. */
  async function heard(role, { cards, spare, moves }, { seed, pace, move, inCall = 1 }) {
    const { setup } = village(cards, { spare, options: { reveal: false } }).position;
    const game = { ...setup, ...NO_HOST, moves, progress: { step: `choose.${role}` } };
    if (!move) game.progress.step = `pretend.${role}`;
    const { room, table } = await atTable(game, { pace });
    for (let draws = 0; draws < seed; draws++) table.device.draw(2);
    const times = (sound) => room.sounds.filter((each) => each.sound === sound).length;
    while (table.step.name !== 'sleep') {
      expect([table.step.caller, table.is('playing')]).toEqual([role, true]);
      if (move && table.step.awaits && times('reminder') === inCall)
        table.send({ type: 'move', move });
      await room.pass(1000);
    }
    return { sounds: room.sounds, calls: times('reminder'), moves: table.live.position.moves };
  }

  const orSpare = (role, move) => [
    role,
    move,
    { cards: `werewolf thief ${role}`, spare: ['villager', 'villager'], moves: [KEEP] },
    { cards: 'werewolf thief', spare: [role, 'villager'], moves: [KEEP] }
  ];
  const afterAngel = (out) => ({
    cards: `werewolf angel ${out === 'thief' ? 'thief villager' : 'villager thief'}`,
    spare: ['werewolf', 'father'],
    moves: [vote({ 3: 1 })]
  });

  test.each([
    orSpare('cupid', act('cupid', 5, 6)),
    orSpare('wildchild', act('wildchild', 5)),
    orSpare('hound', { type: 'choose', side: 'wolves' }),
    ['thief', { type: 'steal', card: 1 }, afterAngel('villager'), afterAngel('thief')]
  ])('a slow %s sounds as an absent one can, and makes their own move', async (...row) => {
    const [role, move, present, absent] = row;
    const byCalls = new Map();
    for (let seed = 0; seed < 12; seed++) {
      const pace = seed % 2 ? 'brisk' : 'usual';
      const nobody = await heard(role, absent, { seed, pace });
      // A player who answers any call that the lot would have made anyway leaves no trace at all.
      const slow = await heard(role, present, { seed, pace, move, inCall: nobody.calls });
      const quick = await heard(role, present, { seed, pace, move });
      expect([slow.sounds, quick.sounds]).toEqual([nobody.sounds, nobody.sounds]);
      expect([slow.moves.at(-1), nobody.moves]).toEqual([move, absent.moves]);
      byCalls.set(nobody.calls, seed);
    }
    expect([...byCalls.keys()]).toEqual(expect.arrayContaining([1, 2]));

    const late = await heard(role, present, { seed: byCalls.get(1), move, inCall: 4 });
    expect(late.calls).toBeGreaterThanOrEqual(4);
    expect(late.moves).toEqual([...present.moves, move]);
  });

  test('no time is lost to the lot while every card is with a living player', async () => {
    const move = act('cupid', 5, 6);
    for (let seed = 0; seed < 12; seed++) {
      const { calls } = await heard(
        'cupid',
        { cards: 'werewolf cupid', moves: [] },
        { seed, move }
      );
      expect(calls).toBe(1);
    }
  });
});

describe('a host who takes over', () => {
  const MOVES = [
    act('cupid', 6, 7),
    act('wildchild', 8),
    attack(5),
    act('father', 5),
    brew(null, 8),
    act('piper', 6, 1),
    vote()
  ];
  const roles = ['father', 'cupid', 'wildchild', 'witch', 'villager', 'villager', 'piper'];
  const whispersIn = (lives) =>
    lives.flatMap((live) =>
      stepIn(live).prompt === 'whisper' ? toldIn(secretAt(live.position.snapshot)) : []
    );

  test('at any step, tells each piece of news that the players have not had, once', () => {
    const called = through(village(roles.join(' '), NO_HOST), ...MOVES);
    const isNight2 = (live) => gameIn(live).round > 1;
    const looked = called.findIndex((live) => stepIn(live).name === 'look');
    const child = called.findIndex((live) => stepIn(live).name === 'wildChild');
    expect(looked).toBeGreaterThan(10);
    for (const [index, live] of called.slice(0, child + 1).entries()) {
      const hosted = through(reloaded(handOver(live)), ...MOVES.slice(live.position.movesMade));
      const nights = ['secret.charmed 1,6', 'secret.lovers 6,7', 'secret.wolvesNow 1,5'];
      expect(whispersIn(hosted.filter((each) => !isNight2(each))).sort(), `step ${index}`).toEqual(
        [...(index <= looked ? nights : []), 'secret.modelDied 3'].sort()
      );
    }
  });

  test('during the private look, first sends the table back to sleep', () => {
    const called = through(village('werewolf cupid', NO_HOST), act('cupid', 6, 7), attack());
    const hosted = change('handOver')(called.find((live) => stepIn(live).name === 'look'));
    expect(stepIn(hosted)).toMatchObject({ name: 'group', caller: 'lovers' });
    expect(change('eyesClosed')(hosted).progress.asleepAgain).toBe(true);
    expect(stepIn(goOn(hosted)).name).toBe('news');
  });

  test("in Classic, tells the lovers and a recruit, even in the middle of the app's own telling", () => {
    const moves = [
      { type: 'attack', target: null },
      { type: 'act', role: RECRUITER.id, target: 5 },
      { type: 'pair', seats: [6, 7] }
    ];
    const table = traitsTable('saul mafia cupid');
    const expected = whispersIn(through(sit(table), ...moves));
    expect(expected.join()).toMatch(/recruited 5.*lovers 6,7/);
    const called = through(sit({ ...table, ...NO_HOST }), ...moves);
    const first = called.findIndex((live) => stepIn(live).prompt === 'whisper');
    for (const live of called.slice(0, first + 1)) {
      const hosted = through(handOver(live), ...moves.slice(live.position.movesMade));
      expect(whispersIn(hosted)).toEqual(expected);
    }
  });
});
