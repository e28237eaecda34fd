// Reads a tournament, from a file, a backup or the store. What points depend on must be right, and
// what the app adds is dropped if it can't be read.
import * as v from 'valibot';
import { fault, type Fault } from '../engine/faults';
import { withDefaults } from '../engine/options';
import type { Rate, Rates, Scoring } from '../engine/capabilities/scoring';
import { isTooDeep } from '../transfer/files/importCheck';
import { versionOf } from '../record/versions/lineage';
import { isObject, quote } from '../record/moves';
import { defaultRates, MOST, SCORED, type Fixture, type Tournament } from './tournament';

/** Why a tournament is refused, and where in it. Stages and games count from 1, and moves from 0. */
export interface Flaw {
  readonly fault: Fault;
  readonly stage?: string;
  readonly game?: number;
  readonly move?: number | null;
}

const rangeFault = (
  field: string,
  value: unknown,
  [min, max]: readonly [number, number]
): Fault | null =>
  typeof value === 'number' && value >= min && value <= max
    ? null
    : fault('outOfRange', { field, found: quote(value), min, max });

function rateFault(
  field: string,
  { default: usual, range = [0, 0] }: Rate,
  value: unknown
): Fault | null {
  if (typeof usual === 'number') return rangeFault(field, value, range);
  if (typeof usual === 'boolean')
    return typeof value === 'boolean' ? null : fault('notSwitch', { field });
  if (!Array.isArray(value) || value.length !== usual.length)
    return fault('listLength', { field, length: usual.length });
  return value.map((each, at) => rangeFault(`${field}.${at}`, each, range)).find(Boolean) ?? null;
}

/** A misspelt field would change every total unseen, so one that we do not know is refused. */
function readRates(scoring: Scoring, value: unknown = {}): { rates: Rates } | Flaw {
  if (!isObject(value)) return { fault: fault('badField', { field: 'scoring' }) };
  const rates: Record<string, unknown> = { ...defaultRates(scoring) };
  for (const [id, written] of Object.entries(value)) {
    const rate = Object.hasOwn(scoring.rates, id) && scoring.rates[id];
    // A penalty needs no minus, in a file as on screen.
    const isPenalty = rate && rate.range?.[1] === 0 && typeof written === 'number' && written > 0;
    const given = isPenalty ? -written : written;
    const wrong = rate
      ? rateFault(`scoring.${id}`, rate, given)
      : fault('unknownRate', { field: quote(id), known: Object.keys(scoring.rates).join(', ') });
    if (wrong) return { fault: wrong };
    rates[id] = given;
  }
  return { rates: rates as Rates };
}

const coreSchema = v.object({
  name: v.string(),
  stages: v.array(v.looseObject({ name: v.string() }))
});

/** An id must be short and valid Unicode, so that it fits in an address with a game's numbers after it. */
const idSchema = v.pipe(v.string(), v.regex(/^\P{Cs}{1,100}$/u));
const key = v.pipe(v.string(), v.nonEmpty());
const ordinal = v.pipe(v.number(), v.integer(), v.minValue(1));
const scheduleSchema = v.fallback(
  v.array(v.looseObject({ id: key, round: ordinal, table: ordinal, seats: v.array(key) })),
  []
);
const idsSchema = v.fallback(v.optional(v.array(key)), undefined);
const addedSchema = v.object({
  id: v.fallback(v.optional(idSchema), undefined),
  createdAt: v.fallback(v.optional(v.pipe(v.string(), v.isoTimestamp())), undefined),
  players: v.fallback(
    v.array(
      v.looseObject({
        id: key,
        name: v.string(),
        out: v.optional(v.boolean()),
        formerIds: idsSchema
      })
    ),
    []
  ),
  apart: v.fallback(v.array(v.strictTuple([key, key])), []),
  hidden: v.fallback(v.boolean(), false),
  rankStandIns: v.fallback(v.optional(v.boolean()), undefined),
  formerly: v.fallback(v.array(v.string()), [])
});

/** A tournament that does not name its rules has those of its first game. */
function rulesNamedIn(value: Record<string, unknown>, games: readonly unknown[]): unknown {
  const [first] = games;
  const ofGame = isObject(first) && SCORED.find(({ id }) => id === first.rules)?.id;
  return value.rules ?? (ofGame || SCORED[0]?.id);
}

/** Returns the stages' `games` unchecked, beside the tournament and not inside it. */
export function readTournament(
  value: unknown
): { tournament: Tournament; games: unknown[] } | Flaw {
  if (!isObject(value)) return { fault: fault('badField', { field: 'tournament' }) };
  const core = v.safeParse(coreSchema, value, { abortEarly: true });
  if (!core.success)
    return { fault: fault('badField', { field: v.getDotPath(core.issues[0]) ?? '' }) };
  const tooDeep = isTooDeep(value);
  if (tooDeep) return { fault: tooDeep };
  const { name, stages: listed } = core.output;
  const games = listed.map((stage) => stage.games);

  const named = rulesNamedIn(value, games.flat());
  const rules = SCORED.find(({ id }) => id === named);
  if (!rules) return { fault: fault('notScored', { rules: quote(named) }) };
  const read = readRates(rules.scoring, value.scoring);
  if ('fault' in read) return read;
  for (const { name: stage, weight = 1 } of listed) {
    const wrong = rangeFault('weight', weight, [0, MOST.weight]);
    if (wrong) return { fault: wrong, stage };
  }

  const added = v.parse(addedSchema, value);
  const players = [...new Map(added.players.map((entrant) => [entrant.id, entrant])).values()];
  const entered = new Set(players.map(({ id }) => id));
  const planned = new Set<string>();
  const isPlayable = ({ id, seats }: Fixture): boolean =>
    seats.length === rules.maxPlayers &&
    new Set(seats.filter((seat) => entered.has(seat))).size === seats.length &&
    !planned.has(id) &&
    !!planned.add(id);
  const stages = listed.map((stage) => ({
    ...stage,
    games: undefined,
    weight: Number(stage.weight ?? 1),
    standIns: v.parse(idsSchema, stage.standIns),
    schedule: v.parse(scheduleSchema, stage.schedule).filter(isPlayable)
  }));
  const [first] = games.flat();
  const tournament = {
    ...value,
    ...added,
    // A made-up id is the same at every import, even if the file has gained games since.
    id: added.id ?? versionOf([name, isObject(first) && first.players]),
    name,
    rules: rules.id,
    options: withDefaults(rules.options, isObject(value.options) ? value.options : {}),
    scoring: read.rates,
    players,
    apart: added.apart.filter(
      ([one, other]) => one !== other && entered.has(one) && entered.has(other)
    ),
    stages
  };
  return { tournament, games };
}

/** A tournament of this device's, unless it is damaged or gone. */
export function readStored(value: unknown): Tournament | undefined {
  const read = readTournament(value);
  return 'tournament' in read ? read.tournament : undefined;
}
