// The planning form: its values, and the request for a seating plan that they make.
import * as v from 'valibot';
import { t } from '$lib/messages/index.svelte';
import { windowStorage } from '$lib/platform/webStorage';
import { firstOpenRound, seatedFor, type Scoreboard } from '$lib/tournament/scoreboard';
import type { SeatingRequest } from '$lib/tournament/seating/request';
import { topOf } from '$lib/tournament/standings';
import { entrantsOf, MOST, roundsOf, seatedIn } from '$lib/tournament/tournament';

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const formSchema = v.object({
  name: v.string(),
  stageName: v.string(),
  weight: v.number(),
  players: v.array(v.object({ id: v.string(), name: v.string() })),
  typed: v.optional(v.string(), ''),
  apart: v.array(v.strictTuple([v.string(), v.string()])),
  /** The most tables wanted. There may be too few players to fill them. */
  tables: count,
  rounds: v.pipe(count, v.maxValue(MOST.rounds)),
  from: count
});
export type Form = v.InferOutput<typeof formSchema>;

const USUAL_ROUNDS = { first: 10, final: 5 };

/** Those who may be in a final, best first. */
export const contenders = ({ overall }: Scoreboard): Scoreboard['overall'] =>
  overall.filter(({ isRanked, droppedOut }) => isRanked && !droppedOut);

function freshForm(board: Scoreboard, index: number): Form {
  const { tournament, rules, entrants } = board;
  const stage = tournament.stages[index];
  const from = firstOpenRound(board, index);
  const common = {
    name: tournament.name,
    typed: '',
    apart: tournament.apart.map((pair): [string, string] => [...pair]),
    from
  };
  if (!stage) {
    const kind = index > 0 ? 'final' : 'first';
    const players = topOf(contenders(board), rules.maxPlayers).top.map(({ key, name }) => ({
      id: key,
      name
    }));
    return {
      ...common,
      stageName: t(`plan.stageName.${kind}`),
      weight: 1,
      players,
      tables: MOST.players,
      rounds: USUAL_ROUNDS[kind]
    };
  }
  const rounds = roundsOf(stage);
  const ahead = rounds.filter(([first]) => first && first.round >= from).length;
  const stillSeated = seatedIn(stage.schedule.filter(({ round }) => round >= from));
  const hasStoodIn = (id: string): boolean =>
    !!stage.standIns?.includes(id) && !stillSeated.has(id);
  return {
    ...common,
    stageName: stage.name,
    weight: stage.weight,
    players: entrantsOf(tournament, stage).flatMap(({ id, name, out }) =>
      out || hasStoodIn(id) ? [] : { id, name: entrants.get(id)?.name ?? name }
    ),
    tables: rounds.reduce((most, { length }) => Math.max(most, length), 1),
    rounds: Math.min(MOST.rounds, ahead || 1)
  };
}

/** A form survives a reload only while this description of its tournament stays the same. */
const occasionOf = ({ tournament, points, games }: Scoreboard, stage: number): string =>
  tournament.stages.length === 0
    ? 'new'
    : [tournament.id, tournament.formerly.length, stage, games.size, points.size].join();

export function openForm(board: Scoreboard, stage: number): Form {
  const kept = v.safeParse(
    v.object({ occasion: v.literal(occasionOf(board, stage)), form: formSchema }),
    windowStorage.get('plan')
  );
  return kept.success ? kept.output.form : freshForm(board, stage);
}

export const keepForm = (board: Scoreboard, stage: number, form: Form | null): void =>
  windowStorage.set('plan', { occasion: occasionOf(board, stage), form });

export function requestOf(board: Scoreboard, stage: number, form: Form): SeatingRequest {
  const seats = board.rules.maxPlayers;
  const numbers = new Map(form.players.map(({ id }, number) => [id, number]));
  const numberOf = (id = ''): number => numbers.get(id) ?? -1;
  const kept =
    board.tournament.stages[stage]?.schedule.filter(({ round }) => round < form.from) ?? [];
  const before = kept.map((fixture) =>
    seatedFor(board, fixture).map(({ personId }) => numberOf(personId))
  );
  const lastRoundOf = (player: number): number =>
    Math.max(0, ...kept.map(({ round }, at) => (before[at]?.includes(player) ? round : 0)));
  return {
    players: numbers.size,
    seats,
    tables: Math.max(1, Math.min(form.tables, Math.floor(numbers.size / seats))),
    rounds: form.rounds,
    apart: form.apart
      .map(([one, other]) => [numberOf(one), numberOf(other)] as const)
      .filter((pair) => !pair.includes(-1)),
    before,
    resting: form.players.map((_, player) => form.from - 1 - lastRoundOf(player))
  };
}
