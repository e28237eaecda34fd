// A tournament and its games as this device holds them, put together for the screens.
import type { Points } from '../engine/capabilities/scoring';
import { nameKey, shownName } from '../record/names';
import type { Roster } from '../club/people/people';
import type { Finished } from './played';
import type { Named } from '../club/people/recognition';
import type { SavedGame } from '../record/record';
import { attendanceOf, type Attendance } from './attendance';
import { withoutDuplicates } from './duplicates';
import { recognising, spelledToday } from './people';
import { overall, scoreStages, type Row } from './standings';
import {
  scoredRulesOf,
  type Entrant,
  type Fixture,
  type ScoredRules,
  type Tournament
} from './tournament';

/** An unfinished game has only its state here, so that no tournament screen can show its cards. */
export type GameStatus =
  | { readonly state: 'unfinished' | 'damaged' }
  | { readonly state: 'finished'; readonly record: SavedGame; readonly finished: Finished };

export interface Scoreboard extends Attendance {
  readonly tournament: Tournament;
  readonly rules: ScoredRules;
  readonly entrants: ReadonlyMap<string, Entrant>;
  /** The games by fixture id. A game that has not been started has no entry. */
  readonly games: ReadonlyMap<string, GameStatus>;
  readonly points: ReadonlyMap<string, readonly Points[]>;
  readonly stages: readonly (readonly Row[])[];
  readonly overall: readonly Row[];
}

export function scoreboardOf(
  stored: Tournament,
  held: ReadonlyMap<string, GameStatus>,
  roster: Roster
): Scoreboard {
  const tournament = withoutDuplicates(stored, roster);
  const rules = scoredRulesOf(tournament);
  const entrants = new Map(spelledToday(tournament.players, roster).map((each) => [each.id, each]));
  const recognise = recognising(tournament.players, roster);
  const games = new Map(held);
  const counted = tournament.stages.map(({ schedule }) =>
    schedule.flatMap(({ id }) => {
      const game = held.get(id);
      if (game?.state !== 'finished') return [];
      const recognised = recognise(game.record.players);
      const players = recognised.map((player) => ({
        ...player,
        name: shownName(entrants.get(player.personId ?? '')?.name ?? player.name)
      }));
      const finished = { ...game.finished, players };
      games.set(id, { ...game, record: { ...game.record, players: recognised }, finished });
      return { id, ...finished };
    })
  );
  const attendance = attendanceOf(
    { ...tournament, players: [...entrants.values()] },
    new Map(counted.flat().map(({ id, players }) => [id, players]))
  );
  const results = scoreStages(attendance.actual, counted);
  const stages = results.map(({ standings }) => standings);
  const points = results.flatMap((result) => result.points);
  return {
    ...attendance,
    tournament,
    rules,
    entrants,
    games,
    points: new Map(counted.flat().map(({ id }, at) => [id, points[at] ?? []])),
    stages,
    overall: overall(tournament, stages)
  };
}

/** Numbers any repeated name, because a record refuses repeats and a file may have two entrants with one name. */
export function withNamesApart<Seat extends Named>(table: readonly Seat[]): Seat[] {
  const taken = new Set(['']);
  return table.map((seat) => {
    let { name } = seat;
    for (let count = 2; taken.has(nameKey(name)); count++) name = `${seat.name} ${count}`.trim();
    taken.add(nameKey(name));
    return { ...seat, name };
  });
}

/** Who sat at a finished game's table, or else who is planned to. */
export function seatedFor({ games, entrants }: Scoreboard, { id, seats }: Fixture): Named[] {
  const game = games.get(id);
  const planned = seats.map((personId) => ({
    name: shownName(entrants.get(personId)?.name ?? ''),
    personId
  }));
  return withNamesApart<Named>(game?.state === 'finished' ? game.finished.players : planned);
}

/** The first round from which no game of a stage has been started. */
export const firstOpenRound = ({ tournament, games }: Scoreboard, stage: number): number =>
  (tournament.stages[stage]?.schedule ?? []).reduce(
    (first, { id, round }) => (games.has(id) ? Math.max(first, round + 1) : first),
    1
  );
