// The tournament file of docs/code/formats.md: a tournament with its games inside.
import { fault, type Fault } from '../engine/faults';
import { NEWEST_FORMAT } from '../record/format';
import type { Contents } from '../transfer/files/file';
import { idFor } from '../transfer/files/importCheck';
import { lineageOfGame } from '../record/versions/game';
import { quote } from '../record/moves';
import { asStored } from '../record/paper';
import { finishedOf, type Finished } from './played';
import { readRecord, type GameRecord } from '../record/record';
import type { Roster } from '../club/people/people';
import { attendanceOf, type Attendance } from './attendance';
import { peopleAt, recognising } from './people';
import { readTournament, type Flaw } from './reader';
import { scoreStages, type StageResult } from './standings';
import { slotsOf, type Fixture, type Stage, type Tournament } from './tournament';

/** A game of a file, with its number in its stage. */
interface Listed {
  readonly number: number;
  readonly record: GameRecord & { readonly id: string };
}

export interface TournamentFile {
  readonly tournament: Tournament;
  /** The games of each stage. Everything but their moves has been checked. */
  readonly games: readonly (readonly Listed[])[];
}

function foreignFault({ rules, players }: GameRecord, tournament: Tournament): Fault | null {
  if (rules !== tournament.rules)
    return fault('otherRules', { rules: quote(rules), wanted: quote(tournament.rules) });
  for (const [index, { personId }] of players.entries()) {
    const first = players.findIndex((other) => other.personId === personId);
    if (personId && first < index)
      return fault('samePerson', { other: first + 1, seat: index + 1 });
  }
  return null;
}

export function readTournamentFile({ tournament: value }: Contents): TournamentFile | Flaw {
  if (value === undefined) return { fault: fault('notTournament') };
  const read = readTournament(value);
  if ('fault' in read) return read;
  const { tournament } = read;
  const seen = new Map<string, Listed>();
  const games: Listed[][] = [];
  for (const [index, { name: stage }] of tournament.stages.entries()) {
    const values = read.games[index];
    if (!Array.isArray(values)) return { fault: fault('badField', { field: 'games' }), stage };
    const listed: Listed[] = [];
    games.push(listed);
    for (const [at, each] of values.entries()) {
      const where = { stage, game: at + 1 };
      const game = readRecord(each);
      if ('fault' in game) return { ...game, ...where };
      const foreign = foreignFault(game.record, tournament);
      if (foreign) return { fault: foreign, ...where };
      // A game with no id gets one from its position, so that a corrected file does not add a second game.
      const id = game.record.id ? idFor(game.record) : `${tournament.id}-${index + 1}-n${at + 1}`;
      const entry = { number: at + 1, record: { ...game.record, id } };
      const twin = seen.get(id);
      if (twin && lineageOfGame(twin.record).at(-1) !== lineageOfGame(entry.record).at(-1))
        return { fault: fault('repeatedId', { other: twin.number }), ...where };
      if (!twin) listed.push(entry);
      seen.set(id, twin ?? entry);
    }
  }
  return { tournament, games };
}

/** Replays and scores every game of a file. */
export function scoreFile({ tournament, games }: TournamentFile): StageResult[] | Flaw {
  const stages: Finished[][] = [];
  for (const [index, { name: stage }] of tournament.stages.entries()) {
    const counted: Finished[] = [];
    stages.push(counted);
    for (const { number, record } of games[index] ?? []) {
      const game = finishedOf(record);
      if ('error' in game) return { ...game.error, stage, game: number };
      if (game.finished) counted.push(game.finished);
    }
  }
  return scoreStages(attendanceIn({ tournament, games }).actual, stages);
}

/** Compares games from a file with a plan. `roster` is this device's, if it has one. */
export function attendanceAt(
  plan: Tournament,
  games: readonly Listed['record'][],
  roster: Roster = []
): Attendance {
  const recognise = recognising(plan.players, roster);
  const planned = new Set(slotsOf(plan).map(({ fixture }) => fixture.id));
  const played = games.filter(
    ({ id, status = 'finished' }) => planned.has(id) && status === 'finished'
  );
  return attendanceOf(plan, new Map(played.map(({ id, players }) => [id, recognise(players)])));
}

export const attendanceIn = ({ tournament, games }: TournamentFile): Attendance =>
  attendanceAt(
    tournament,
    games.flat().map(({ record }) => record)
  );

/** Adds games that the plan lacks after its last round, starting a new round whenever a player repeats. */
function withPlaces(stage: Stage, games: readonly Pick<Fixture, 'id' | 'seats'>[]): Stage {
  let round = stage.schedule.reduce((last, fixture) => Math.max(last, fixture.round), 0) + 1;
  let playing: string[] = [];
  const fixtures = games.map(({ id, seats }): Fixture => {
    if (seats.some((seat) => playing.includes(seat))) [round, playing] = [round + 1, []];
    playing.push(...seats);
    return { id, round, table: playing.length / seats.length, seats };
  });
  return { ...stage, schedule: [...stage.schedule, ...fixtures] };
}

/** The tournament as the app keeps it. A file from elsewhere has no plan, so its games make one. */
export function withEveryGamePlanned({ tournament, games }: TournamentFile): Tournament {
  const planned = new Set(slotsOf(tournament).map(({ fixture }) => fixture.id));
  const strays = games.map((stage) => stage.filter(({ record }) => !planned.has(record.id)));
  const entered = tournament.players.map(({ id, name }) => [{ name, personId: id }]);
  const { keys, names } = peopleAt([
    ...entered,
    ...strays.flat().map(({ record }) => record.players)
  ]);
  for (const { id } of tournament.players) names.delete(id);
  let table = entered.length;
  return {
    ...tournament,
    players: [...tournament.players, ...[...names].map(([id, name]) => ({ id, name }))],
    stages: tournament.stages.map((stage, at) =>
      withPlaces(
        stage,
        (strays[at] ?? []).map(({ record }) => ({ id: record.id, seats: keys[table++] ?? [] }))
      )
    )
  };
}

export function writeTournamentFile(
  tournament: Tournament,
  games: ReadonlyMap<string, GameRecord>
): string {
  const stages = tournament.stages.map((stage) => ({
    ...stage,
    games: stage.schedule.flatMap(({ id }) => {
      const record = games.get(id);
      return record ? asStored({ ...record, progress: undefined }) : [];
    })
  }));
  return `${JSON.stringify({ format: NEWEST_FORMAT, tournament: { ...tournament, stages } })}\n`;
}
