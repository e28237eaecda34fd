import { rounded, sumOf, type Points } from '../engine/capabilities/scoring';
import type { Finished } from './played';
import { sortedByName } from '../club/people/standings';
import { peopleAt } from './people';
import { scoredRulesOf, type Tournament } from './tournament';

interface Sums {
  readonly key: string;
  readonly name: string;
  readonly standIn: boolean;
  readonly droppedOut: boolean;
  readonly games: number;
  readonly wins: number;
  readonly extra: number;
  readonly stagePoints: Points['stagePoints'];
  readonly total: number;
  readonly tieBreaks: readonly number[];
}

export interface Row extends Sums {
  /** Shared by those who are level on everything, as in 1, 2, 2, 4. */
  readonly place: number;
  /** A row that is not ranked comes after all that are, and is shown with no place. */
  readonly isRanked: boolean;
}

export interface StageResult {
  readonly standings: readonly Row[];
  /** By game and seat. */
  readonly points: readonly (readonly Points[])[];
}

const extraOf = ({ extras }: Points): number => sumOf(Object.values(extras));
export const totalOf = (points: Points): number =>
  points.forWin + extraOf(points) + sumOf(Object.values(points.stagePoints));

/** Each player's lines, added up. */
function byPlayer(lines: readonly Sums[]): Sums[] {
  const players = new Map<string, Sums[]>();
  for (const line of lines) {
    if (!players.has(line.key)) players.set(line.key, []);
    players.get(line.key)?.push(line);
  }
  return [...players].map(([key, own]) => {
    const sum = (of: (line: Sums) => number): number => rounded(sumOf(own.map(of)));
    return {
      key,
      name: own[0]?.name ?? '',
      standIn: own.every(({ standIn }) => standIn),
      droppedOut: own.some(({ droppedOut }) => droppedOut),
      games: sum(({ games }) => games),
      wins: sum(({ wins }) => wins),
      extra: sum(({ extra }) => extra),
      stagePoints: Object.fromEntries(
        Object.keys(own[0]?.stagePoints ?? {}).map((id) => [
          id,
          sum((line) => line.stagePoints[id] ?? 0)
        ])
      ),
      total: sum(({ total }) => total),
      tieBreaks: own[0]?.tieBreaks.map((_, at) => sum((line) => line.tieBreaks[at] ?? 0)) ?? []
    };
  });
}

/** Ranks by `first`, and then by the sums. */
function ranked(
  { rankStandIns = false }: Tournament,
  players: readonly Sums[],
  first: (player: Sums) => number = () => 0
): Row[] {
  const isRanked = ({ standIn }: Sums): boolean => rankStandIns || !standIn;
  const merits = (player: Sums): number[] => [
    Number(isRanked(player)),
    first(player),
    player.total,
    player.extra,
    player.wins,
    ...player.tieBreaks
  ];
  function order(one: Sums, other: Sums): number {
    const theirs = merits(other);
    return merits(one).reduce((lead, merit, at) => lead || (theirs[at] ?? 0) - merit, 0);
  }
  const rows: Row[] = [];
  for (const player of sortedByName(players, ({ name }) => name).sort(order)) {
    const above = rows.at(-1);
    const place = above && !order(above, player) ? above.place : rows.length + 1;
    rows.push({ ...player, place, isRanked: isRanked(player) });
  }
  return rows;
}

/** Scores each stage by itself, unweighted. People are matched over all of them. */
export function scoreStages(
  tournament: Tournament,
  stages: readonly (readonly Finished[])[]
): StageResult[] {
  const { keys, names } = peopleAt(stages.flat().map(({ players }) => players));
  const { scoring } = scoredRulesOf(tournament);
  const droppedOut = new Set(tournament.players.flatMap(({ id, out }) => (out ? id : [])));
  let table = 0;
  return stages.map((finished, stage) => {
    const standIns = new Set(tournament.stages[stage]?.standIns);
    const games = finished.map((game) => ({ ...game, people: keys[table++] ?? [] }));
    const points = scoring.score(games, tournament.scoring);
    const lines = points.flatMap((seats, game) =>
      seats.map((each, seat): Sums => {
        const key = games[game]?.people[seat] ?? '';
        return {
          key,
          name: names.get(key) ?? '',
          standIn: standIns.has(key),
          droppedOut: droppedOut.has(key),
          games: 1,
          wins: Number(each.won),
          extra: extraOf(each),
          stagePoints: each.stagePoints,
          total: totalOf(each),
          tieBreaks: each.tieBreaks
        };
      })
    );
    return { standings: ranked(tournament, byPlayer(lines)), points };
  });
}

/**
 * A later stage's players rank above the rest, by the sum of each stage's total times its weight.
 * Standing in for a finalist, unranked, neither lifts an entrant nor adds to their total.
 */
export function overall(tournament: Tournament, stages: readonly (readonly Row[])[]): Row[] {
  const reached = new Map(
    stages.flatMap((rows, stage) =>
      rows.filter(({ isRanked }) => isRanked).map(({ key }) => [key, stage])
    )
  );
  const lines = stages.flatMap((rows, stage) =>
    rows
      .filter(({ key }) => stage <= (reached.get(key) ?? stage))
      .map((row) => ({ ...row, total: row.total * (tournament.stages[stage]?.weight ?? 1) }))
  );
  return ranked(tournament, byPlayer(lines), ({ key }) => reached.get(key) ?? 0);
}

/** The top `count` rows, and everyone who is level at the cut, between whom lots must be drawn. */
export function topOf(rows: readonly Row[], count: number): { top: Row[]; level: Row[] } {
  const cut = rows[count - 1]?.place;
  const level = cut && rows[count]?.place === cut ? rows.filter(({ place }) => place === cut) : [];
  return { top: rows.slice(0, count), level };
}
