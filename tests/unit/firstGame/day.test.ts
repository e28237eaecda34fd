import { describe, expect, test } from 'vitest';
import { seatsOf } from '../../../src/lib/engine/table';
import { stepId } from '../../../src/lib/record/position';
import { conductAt } from '../../../src/lib/flow/conduct';
import { cueFor } from '../../../src/lib/flow/cue';
import { calendarAt } from '../../../src/lib/views/hosting/host';
import { tableView } from '../../../src/lib/views/table';
import { change, gameIn, goOn, reloaded, screens, sit, takeBack } from '../liveGames';
import { atTable } from '../table/room';

const pick = (type, target) => ({ type, target });
const vote = (tally) => ({ type: 'vote', tally });
const idOf = (live) => stepId(live.position.snapshot);
/** The steps from the last move to the next. */
const steps = (fields) => [...screens(sit({ moderator: 'tablet', ...fields }), () => null)];
const citizens = (count) => Array(count).fill('citizen');

// Seat 12 is expelled, so that there is somebody dead whose signal could be recorded.
const NIGHTS = {
  classic: (victim) => ({
    rules: 'classic',
    roles: ['mafia', ...citizens(5)],
    moves: [pick('attack', victim)]
  }),
  azerbaijani: (victim) => ({
    moves: [
      pick('protect', 9),
      { type: 'expel', target: 12, reason: 'left' },
      { type: 'suspects', seats: [] },
      pick('attack', victim)
    ]
  })
};

describe.each(Object.entries(NIGHTS))('the morning in %s', (_, night) => {
  const at = (id, victim) => steps(night(victim)).find((live) => idOf(live) === id);
  const known = (live) => ({
    table: tableView(live),
    cue: cueFor(live, { hostVoice: false, readNews: true, turnSeconds: 20 }),
    calendar: calendarAt(live.position.snapshot),
    conduct: seatsOf(gameIn(live)).map((seat) => conductAt(live.position, seat))
  });

  test('tells nothing of the night until the tap, even after a reload', () => {
    expect(known(reloaded(at('daybreak', 4)))).toEqual(known(at('daybreak', null)));
    expect(tableView(goOn(at('daybreak', 4))).seats[3].dead).toBe(true);
  });

  test('is not undone, into the night or out of the news', () => {
    expect([takeBack(at('daybreak', 4)), takeBack(at('news', 4))]).toEqual([null, null]);
  });

  test('costs a host no step, even one who takes over there', () => {
    expect(steps({ ...night(4), moderator: 'host' }).map(idOf)).not.toContain('daybreak');
    expect(idOf(change('handOver')(at('daybreak', 4)))).toBe('news');
  });

  test('does not hold back a save that was already at the news', () => {
    expect(idOf(sit({ ...night(4), moderator: 'tablet', progress: { step: 'news' } }))).toBe(
      'news'
    );
  });
});

describe('last words', () => {
  const day = (tally, fields = {}) => ({
    rules: 'classic',
    roles: ['mafia', 'silencer', 'hunter', ...citizens(7)],
    moves: [pick('attack', null), { type: 'act', role: 'silencer', target: 6 }, vote(tally)],
    ...fields
  });
  const speakers = (fields) =>
    steps(fields).flatMap((live) => (/^lastWords/.test(idOf(live)) ? tableView(live).floor : []));

  test.each([
    ['go to whoever is voted out', day({ 4: 3 }), [4]],
    ['go to each of the tied in turn', day({ 4: 3, 5: 3 }, { options: { tie: 'all' } }), [4, 5]],
    ['go to nobody after a tie', day({ 4: 3, 5: 3 }), []],
    ['are lost to a silence', day({ 6: 3 }), []],
    ['are left to a host', day({ 4: 3 }, { moderator: 'host' }), []],
    [
      "follow a last shot, and are not its victim's",
      day({}, { moves: [...day({ 3: 3 }).moves, pick('blast', 4)] }),
      [3]
    ],
    [
      'do not hold up the end',
      { ...NIGHTS.classic(null), moves: [pick('attack', null), vote({ 1: 3 })] },
      []
    ]
  ])('%s', (_, fields, seats) => expect(speakers(fields)).toEqual(seats));

  test('resume with the same speaker, and a save from beyond them stays there', () => {
    const fields = day({ 4: 3, 5: 3 }, { options: { tie: 'all' }, moderator: 'tablet' });
    for (const step of ['lastWords.2', 'village'])
      expect(idOf(sit({ ...fields, progress: { step } }))).toBe(step);
  });
});

describe('an idle table', () => {
  const sitAt = async (step, moderator = 'tablet') => {
    const at = await atTable({ ...NIGHTS.classic(4), moderator, progress: { step } });
    at.room.heard();
    return at;
  };

  test('is told once what to tap, and each tap gives it longer', async () => {
    const { room, table } = await sitAt('vote');
    await room.pass(30_000);
    await table.tap({ type: 'tapSeat', seat: 2 });
    await room.pass(30_000);
    expect([room.heard(), table.is('nudged')]).toEqual([[], false]);
    await room.pass(600_000);
    expect([room.heard(), table.is('nudged')]).toEqual([['tip.tally'], true]);
    await table.tap({ type: 'countHands', seat: 2, hands: 1 });
    expect(table.is('nudged')).toBe(false);
  });

  test('is left to talk until a while after its time is up', async () => {
    const { room, table } = await sitAt('discussion');
    await table.tap('startTimer');
    await room.pass(table.now.context.timer.left + 30_000);
    expect(room.heard()).toEqual(['chime', 'timeUp']);
    await room.pass(15_000);
    expect(room.heard()).toEqual(['tip.talk']);
  });

  test.each([
    ['with a host', 'vote', 'host', []],
    ['behind the cover', 'vote', 'tablet', ['pause']],
    ['with its clock stopped', 'discussion', 'tablet', ['stopTimer']],
    ['during a private look', 'vote', 'tablet', [{ type: 'look', seat: 1, again: true }]]
  ])('is left alone %s', async (_, step, moderator, taps) => {
    const { room, table } = await sitAt(step, moderator);
    await table.tap(...taps);
    await room.pass(120_000);
    expect([room.heard(), table.is('nudged')]).toEqual([[], false]);
  });
});
