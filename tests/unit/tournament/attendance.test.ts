import { describe, expect, test } from 'vitest';
import { merged, newPerson, readRoster } from '../../../src/lib/club/people/people';
import { swapChairs } from '../../../src/lib/machines/table/changes/cards';
import { asSaved } from '../../../src/lib/record/record';
import { amended, crediting } from '../../../src/lib/tournament/amendments';
import {
  droppingOut,
  followingGames,
  planning,
  standingIn,
  substituting
} from '../../../src/lib/tournament/changes';
import { withoutDuplicates } from '../../../src/lib/tournament/duplicates';
import { attendanceAt, writeTournamentFile } from '../../../src/lib/tournament/file';
import { relationOf } from '../../../src/lib/tournament/merge';
import { readStored } from '../../../src/lib/tournament/reader';
import { lineageOfTournament, slotOf } from '../../../src/lib/tournament/tournament';
import { CARDS, paperGame, plannedTournament } from '../../helpers/tournaments';
import { sit } from '../liveGames';
import { arriving, boardOf, faultFile, NOW, rowsOf, sent, warningsOn } from './support';

const CUP = readStored(plannedTournament({ rounds: 3 }));
const ZED = { id: 'zed', name: 'Zed' };
const seatsOf = (tournament, id) => slotOf(tournament, id).fixture.seats;
const nameOf = (id) => [...CUP.players, ZED].find((each) => each.id === id).name;

/** Black wins, which is seats 1 to 3. */
const gameAt = (id, seats, fields = {}) => ({
  ...paperGame({ side: 'mafia' }, { id, ...fields }),
  players: seats.map((personId, at) => ({ name: nameOf(personId), personId, role: CARDS[at] }))
});
const asPlanned = (tournament, id, fields) => gameAt(id, seatsOf(tournament, id), fields);
const rowOf = (rows, id) => rows.find(({ key }) => key === id);
const swapped = (seats, one, other) => seats.with(one, seats[other]).with(other, seats[one]);
const doubts = ({ mismatches }) =>
  mismatches.flatMap(({ seats }) =>
    seats.map(({ seat, played, planned }) => [seat, played.id, planned.id])
  );

describe('a judge works from a plan that has no substitute in it', () => {
  const ID = 'cup-1-3-1';
  const [going] = seatsOf(CUP, ID);
  const plan = substituting(going, ZED, [ID])(droppingOut(going, true)(CUP));
  const game = asPlanned(CUP, ID);

  test('the import finds the seat, and the tournament warns until it is settled', () => {
    expect(doubts(attendanceAt(plan, [game]))).toEqual([[1, going, 'zed']]);
    expect(warningsOn(boardOf(plan, [game]))).toEqual([
      'Heats, round 3: The players at table 1 differ from the plan. No seat in this round: Zed.'
    ]);
  });

  test("if the plan is right, the substitute gets the points, and the judge's file is then an old one", () => {
    const stored = asSaved(
      { ...game, moves: [], options: CUP.options, status: 'finished' },
      'game',
      NOW
    );
    const settled = amended(stored, crediting(new Map([[1, ZED]])), NOW);
    const board = boardOf(plan, [{ ...settled, id: ID }]);
    expect([rowOf(board.overall, 'zed').total, rowOf(board.overall, going)]).toEqual([
      1,
      undefined
    ]);
    expect([warningsOn(board), arriving(settled, stored)]).toEqual([[], 'known']);
  });

  test('if the game is right, the plan follows it, and loses the stand-in who never played', () => {
    const settled = followingGames(new Map([[ID, seatsOf(CUP, ID)]]), [], new Set([ID]))(plan);
    expect(sent(settled)).toEqual(sent(droppingOut(going, true)(CUP)));
  });
});

describe('chairs', () => {
  const ID = 'cup-1-1-1';
  const seats = seatsOf(CUP, ID);
  const found = (played) => doubts(boardOf(CUP, [gameAt(ID, played)]));

  test('planned players who swapped chairs are no strangers', () =>
    expect(found(swapped(swapped(seats, 0, 4), 2, 9))).toEqual([]));

  test.each([true, false])(
    'nor are two whom the judge swaps in a live game (with their cards: %s)',
    (withCards) => {
      const dealt = sit({ rules: 'sport', roles: CARDS });
      const live = { ...dealt, record: { ...dealt.record, players: gameAt(ID, seats).players } };
      const { players } = swapChairs(live, { seats: [1, 5], withCards }).record;
      expect(players[0].personId).toBe(seats[4]);
      expect(doubts(attendanceAt(CUP, [{ id: ID, players }]))).toEqual([]);
    }
  );

  test('a stranger who also swapped chairs is the only one in doubt', () =>
    expect(found(swapped(seats.with(0, 'zed'), 0, 4))).toEqual([[5, 'zed', seats[0]]]));

  test('the same ten in the order of another plan are asked about', () =>
    expect(found([...seats.slice(1), seats[0]])).toHaveLength(10));
});

describe('two seats in one round', () => {
  test('a typed sheet that seats someone from the other table is named, whichever way it is settled', () => {
    const [[missing], [twice]] = ['cup-1-1-1', 'cup-1-1-2'].map((id) => seatsOf(CUP, id));
    const seats = seatsOf(CUP, 'cup-1-1-1').with(0, twice);
    const games = [gameAt('cup-1-1-1', seats), asPlanned(CUP, 'cup-1-1-2')];
    const said = `Two seats in this round: ${nameOf(twice)}. No seat in this round: ${nameOf(missing)}.`;
    expect(warningsOn(boardOf(CUP, games))).toEqual([expect.stringContaining(said)]);
    const followed = followingGames(
      new Map([['cup-1-1-1', seats]]),
      [],
      new Set(games.map(({ id }) => id))
    );
    expect(warningsOn(boardOf(followed(CUP), games))).toEqual([`Heats, round 1: ${said}`]);
  });

  test('a game from before Plan again is named, and the table that has not begun takes those who are left', () => {
    const { tournament } = faultFile('replan-organiser');
    const { games } = faultFile('replan-judge').tournament.stages[0];
    const board = boardOf(tournament, games);
    expect(warningsOn(board)).toEqual([
      'Qualifying, round 2: The players at table 1 differ from the plan. Two seats in this round: Gunay, Ali. No seat in this round: Ana, Olga.'
    ]);
    const [{ fixture, players }] = board.mismatches;
    const played = new Map([[fixture.id, players.map(({ id }) => id)]]);
    const settled = boardOf(
      followingGames(played, players, new Set(board.games.keys()))(board.tournament),
      games
    );
    const round = settled.tournament.stages[0].schedule.filter(({ round }) => round === 2);
    expect([warningsOn(settled), new Set(round.flatMap(({ seats }) => seats)).size]).toEqual([
      [],
      20
    ]);
  });
});

describe('stand-ins and those who dropped out', () => {
  const ID = 'cup-1-2-1';
  const [going] = seatsOf(CUP, ID);
  const plan = substituting(going, ZED, [ID])(CUP);
  const games = [asPlanned(plan, 'cup-1-1-1'), asPlanned(plan, ID, { awards: { 1: 2 } })];

  test('a stand-in comes last and unranked, unless the organiser says otherwise', () => {
    expect(boardOf(plan, games).overall.at(-1)).toMatchObject({
      name: 'Zed',
      total: 3,
      standIn: true,
      isRanked: false
    });
    const first = (tournament) => boardOf(tournament, games).overall[0];
    expect(first({ ...plan, rankStandIns: true })).toMatchObject({
      name: 'Zed',
      standIn: true,
      isRanked: true
    });
    expect(first(standingIn(0, 'zed', false)(plan))).toMatchObject({ name: 'Zed', standIn: false });
  });

  test('a walk-in who is only on a sheet is a stand-in too', () =>
    expect(boardOf(CUP, games).overall.at(-1)).toMatchObject({ name: 'Zed', isRanked: false }));

  test("whoever takes over all of a player's games is an entrant, so a wrong substitute can be taken back", () => {
    const all = CUP.stages[0].schedule.map(({ id }) => id);
    const replaced = substituting(going, ZED, all)(CUP);
    expect(replaced.stages[0].standIns).toBeUndefined();
    const back = (tournament) =>
      substituting('zed', { id: going, name: nameOf(going) }, all)(tournament);
    expect([sent(back(replaced).stages), sent(back(plan))]).toEqual([sent(CUP.stages), sent(CUP)]);
  });

  test("the file carries both marks to `score`'s table", () => {
    const [leader] = seatsOf(CUP, 'cup-1-1-1');
    const text = writeTournamentFile(
      droppingOut(leader, true)(plan),
      new Map(games.map((game) => [game.id, { ...game, moves: [] }]))
    );
    const rows = rowsOf(text);
    expect([rows.Zed.place, rows.Zed.standIn, rows[nameOf(leader)].droppedOut]).toEqual([
      Object.keys(rows).length,
      true,
      true
    ]);
  });

  test('standing in for one game of a final does not lift an entrant above the rest', () => {
    const [finalists, [reserve]] = ['cup-1-1-1', 'cup-1-1-2'].map((id) => seatsOf(CUP, id));
    const players = finalists.map((id) => ({ id, name: nameOf(id) }));
    const table = [players.map((_, at) => at)];
    const final = planning({
      stage: 1,
      name: 'Final',
      weight: 1,
      from: 1,
      players,
      apart: [],
      plan: [table, table]
    })(CUP);
    const cup = substituting(finalists[0], { id: reserve, name: nameOf(reserve) }, ['cup-2-2-1'])(
      final
    );
    const board = boardOf(
      cup,
      ['cup-1-1-2', 'cup-2-1-1', 'cup-2-2-1'].map((id) => asPlanned(cup, id))
    );
    expect(rowOf(board.stages[1], reserve)).toMatchObject({ total: 1, isRanked: false });
    expect(rowOf(board.overall, reserve)).toMatchObject({ total: 1, place: 11, standIn: false });
  });
});

describe('two entries that the roster has merged', () => {
  const {
    roster,
    tournaments: [stored],
    games
  } = faultFile('merged-substitute-backup');
  const nadias = (rows) =>
    rows.filter(({ name }) => /^Nad/.test(name)).map(({ name, games }) => [name, games]);

  test('are one row and one entrant, here and on a device that gets the file', () => {
    const board = boardOf(stored, games, readRoster(roster));
    expect([nadias(board.overall), board.entrants.size, warningsOn(board)]).toEqual([
      [['Nadia', 2]],
      21,
      []
    ]);
    expect(relationOf(readStored(stored), board.tournament)).toBe('later');
    expect(nadias(boardOf(board.tournament, games).overall)).toEqual([['Nadia', 2]]);
    expect(withoutDuplicates(board.tournament, readRoster(roster))).toBe(board.tournament);
  });

  test('are found by name where the tournament came from another device', () => {
    const here = merged([newPerson('a', 'Nadia'), newPerson('b', 'Nadya')], 'b', 'a');
    expect(nadias(boardOf(stored, games, here).overall)).toEqual([['Nadia', 2]]);
  });

  test('cost no table its place in the plan if both sit at it, and the round is named', () => {
    const [one, other] = seatsOf(CUP, 'cup-1-1-1');
    const people = merged(
      CUP.players.map(({ id, name }) => newPerson(id, name)),
      other,
      one
    );
    const board = boardOf(CUP, [], people);
    expect(readStored(sent(board.tournament)).stages[0].schedule).toHaveLength(6);
    expect(warningsOn(board)[0]).toBe(`Heats, round 1: Two seats in this round: ${nameOf(one)}.`);
  });
});

test("an earlier release's tournament is still the version that its later copies descend from", () => {
  const [older, later] = ['replan-judge', 'replan-organiser'].map((name) =>
    readStored(faultFile(name).tournament)
  );
  expect(later.formerly).toContain(lineageOfTournament(older).at(-1));
});
