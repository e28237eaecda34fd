import { expect, test } from 'vitest';
import { randomSetup } from '../../../scripts/simulate/random';
import { faceDown } from '../../../src/lib/engine/capabilities/realCards';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { seatsOf } from '../../../src/lib/engine/table';
import { leavingOf } from '../../../src/lib/flow/leavers';
import { RULE_SETS, rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { recordOf } from '../../../src/lib/record/liveGame';
import { asLaterVersion, lineageOfGame } from '../../../src/lib/record/versions/game';
import { kinship } from '../../../src/lib/record/versions/lineage';
import { randomMove } from '../../../src/lib/simulation/events';
import { finishedOf } from '../../../src/lib/tournament/played';
import { tableView } from '../../../src/lib/views/table';
import { whatWasDone } from '../../../src/lib/views/whatWasDone';
import { seeds } from '../../helpers/seeds';
import { fouls, night, removal, speeches, SPORT } from '../../helpers/sport';
import { change, gameIn, makeAgain, reloaded, screens, sit, stepIn, takeBack } from '../liveGames';

const swap = (seats, withCards) => change('swapChairs', { seats, withCards });
const saved = (live) => recordOf(live, '2026-01-01T00:00:00Z');
const nameAt = (live, seat) => live.record.players[seat - 1].name;

/** What has become of each person, whatever their chair. */
const byName = (live) =>
  Object.fromEntries(
    tableView(live).seats.map(({ seat, name, dead, votes, suspect, hasLeft }) => [
      name,
      { role: gameIn(live).roles[seat - 1], dead, votes, suspect, hasLeft }
    ])
  );
const gameOf = (live) => {
  const { players, moves, progress } = saved(live);
  return { players, moves, step: progress.step, picks: progress.picks, hands: progress.hands };
};

const CLASSIC = { rules: 'classic', roles: ['mafia', 'doctor', ...Array(5).fill('citizen')] };
const DAY = {
  ...CLASSIC,
  moves: [
    { type: 'attack', target: 3 },
    { type: 'save', target: 1 }
  ],
  progress: { step: 'vote', hands: { 1: 2 } }
};

test('cards that went with the people take along all that happened to them', () => {
  const before = sit(DAY);
  const after = reloaded(swap([1, 3], true)(before));
  expect([nameAt(after, 1), nameAt(after, 3)]).toEqual([nameAt(before, 3), nameAt(before, 1)]);
  expect(byName(after)).toEqual(byName(before));
  expect(after.position.moves.map(({ target }) => target)).toEqual([1, 3]);
  expect(after.progress).toMatchObject({ hands: { 3: 2 }, firstSeats: { 1: 3, 3: 1 } });
  expect(reloaded(swap([3, 4], true)(after)).progress.firstSeats).toEqual({ 1: 3, 3: 4, 4: 1 });
});

test('cards that stayed on the chairs change only the names', () => {
  const before = sit(DAY);
  const after = reloaded(swap([1, 3], false)(before));
  expect(gameIn(after)).toEqual(gameIn(before));
  expect(byName(after)[nameAt(before, 3)]).toMatchObject({ role: 'mafia', dead: false, votes: 2 });
});

test('a player who has left stays the one who has left', () => {
  const dusk = sit({ ...CLASSIC, progress: { step: 'dusk' } });
  const before = change('moveOrWait', { move: leavingOf(dusk, 2) })(dusk);
  expect(byName(swap([2, 5], true)(before))).toEqual(byName(before));
});

test.each(RULE_SETS)('$id: at any screen, undo or a second swap gives the game back', (rules) => {
  let swapped = 0;
  for (let seed = 0; seed < seeds(4, 24); seed++) {
    const draw = seeded(seed);
    const setup = randomSetup(rules.id, rules.minPlayers + 2, draw);
    const table = sit(seed % 2 ? { ...faceDown(rulesOf(setup), setup), deal: 'cards' } : setup);
    const choose = (at) => randomMove(at.position.snapshot, stepIn(at).awaits, draw, setup);
    for (const live of screens(table, choose)) {
      if (draw(3) > 0) continue;
      const withCards = draw(4) > 0;
      const tap = swap(shuffled(seatsOf(setup), draw).slice(0, 2), withCards);
      const after = tap(live);
      if (!after) continue;
      swapped++;
      const where = `seed ${seed}, ${stepIn(live).name}`;
      if (withCards && !rules.callsSeatsByNumber)
        expect(byName(after), where).toEqual(byName(live));
      const undone = takeBack(reloaded(after));
      expect(whatWasDone(undone, after).says).toBe('chairs.did');
      expect(gameOf(undone), where).toEqual(gameOf(live));
      expect(gameOf(makeAgain(undone)), where).toEqual(gameOf(after));
      const { players, moves } = gameOf(live);
      expect(gameOf(tap(after)), where).toMatchObject({ players, moves });
    }
  }
  expect(swapped).toBeGreaterThan(10);
});

test('in sport, what was given to a number stays with that chair', () => {
  const before = sit({ ...SPORT, moves: [...speeches(1), ...fouls(2, 2)] });
  const after = swap([2, 8], true)(before);
  expect(after.position.moves).toEqual(before.position.moves);
  expect(tableView(after).seats[1]).toMatchObject({ name: nameAt(before, 8), fouls: 2 });
  expect(gameIn(after).roles[1]).toBe('mafia');
});

test('a swap is refused if a move could not have been made, or another player would have died', () => {
  const checked = sit({ ...SPORT, moves: [...speeches(1), ...night(null, 2, 3)] });
  expect(swap([2, 10], true)(checked)).toBeNull();
  expect(swap([2, 10], false)(checked)).not.toBeNull();

  // The Bodyguard in the lowest seat takes the attack.
  const guarded = sit({
    rules: 'classic',
    roles: ['bodyguard', 'bodyguard', 'mafia', ...Array(4).fill('citizen')],
    moves: [
      { type: 'attack', target: 5 },
      { type: 'act', role: 'bodyguard', target: 5 }
    ],
    progress: { step: 'discussion' }
  });
  expect(swap([1, 2], true)(guarded)).toBeNull();
  expect([swap([1, 1], false)(guarded), swap([1, 8], false)(guarded)]).toEqual([null, null]);
});

test("with no host, no name gets another's card, and nothing is swapped once a player is out", () => {
  const deal = sit({ ...CLASSIC, moderator: 'tablet' });
  expect(swap([1, 3], false)(deal)).toBeNull();
  expect(byName(swap([1, 3], true)(deal))).toEqual(byName(deal));
  expect(swap([4, 5], true)(sit({ ...DAY, moderator: 'tablet' }))).toBeNull();
});

test('a swap in any finished game makes a later version of it', () => {
  const moves = [...DAY.moves, { type: 'vote', tally: { 1: 4 } }];
  const before = sit({ ...CLASSIC, moves, status: 'finished' });
  const record = asLaterVersion(saved(swap([1, 4], true)(before)), saved(before));
  expect(record.outcome.deaths.at(-1)).toEqual({ seat: 4, cause: 'vote' });
  expect(kinship(lineageOfGame(saved(before)), lineageOfGame(record))).toBe('later');
});

test("a tournament's finished game scores the right people, as a later version", () => {
  const played = sit({ ...SPORT, moves: [8, 9, 10].map(removal), status: 'finished' });
  const players = played.record.players.map((each) => ({ ...each, personId: `id ${each.name}` }));
  const before = { ...played, record: { ...played.record, players, tournamentId: 'cup' } };
  const record = asLaterVersion(saved(swap([1, 8], false)(before)), saved(before));
  const { finished } = finishedOf(record);
  expect(finished.players[0]).toMatchObject({ personId: players[7].personId, role: 'citizen' });
  expect(finished.players[7]).toMatchObject({ personId: players[0].personId, role: 'mafia' });
  expect(finished.sheet).toMatchObject({ side: 'town', removed: [8, 9, 10] });
  expect(kinship(lineageOfGame(saved(before)), lineageOfGame(record))).toBe('later');
});
