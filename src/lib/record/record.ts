import * as v from 'valibot';
import { isRulesId, RULE_SETS } from '../rules';
import { deckOf } from '../rules/deck';
import { fault, type Fault } from '../rules/faults';
import {
  CAUSES,
  ENDINGS,
  type Cause,
  type Options,
  type Result,
  type Role,
  type RulesId,
  type Seat,
  type Setup
} from '../rules/game';
import { dealFault, tableFault } from '../rules/legal';
import type { RuleSet } from '../rules/ruleSet';
import { quote, seatSchema } from './moves';
import { nameProblems } from './names';

export const FORMAT = 1;
export const MAX_MOVES = 10_000;

export type Moderator = 'host' | 'tablet';
export type Dealer = 'tablet' | 'cards';
export type Status = 'playing' | 'finished' | 'abandoned';

export interface Player {
  readonly name: string;
  readonly role: Role | null;
  readonly personId?: string;
}

export interface Outcome {
  readonly result: Result;
  readonly deaths: readonly { readonly seat: Seat; readonly cause: Cause }[];
}

/** A game as docs/record.md describes it. Fields that we do not know ride along untouched. */
export interface GameRecord {
  readonly format: typeof FORMAT;
  readonly rules: RulesId;
  readonly options: Options;
  readonly players: readonly Player[];
  /** Checked one by one as they are replayed, so that a damaged game keeps its good moves. */
  readonly moves: readonly unknown[];
  readonly id?: string;
  readonly startedAt?: string;
  readonly updatedAt?: string;
  readonly status?: Status;
  readonly moderator?: Moderator;
  readonly deal?: Dealer;
  readonly outcome?: Outcome;
  readonly progress?: unknown;
}

/** A record as the app stores it. */
export type SavedGame = GameRecord &
  Required<Pick<GameRecord, 'id' | 'startedAt' | 'updatedAt' | 'status' | 'moderator' | 'deal'>>;

const coreSchema = v.object({
  options: v.optional(
    v.custom<Record<string, unknown>>((value) => isObject(value)),
    {}
  ),
  players: v.array(v.looseObject({ name: v.string(), role: v.nullable(v.string()) })),
  moves: v.custom<unknown[]>(Array.isArray)
});

/** A game is whole without the fields that the app adds, so one that can't be read is dropped. */
const lenient = <S extends v.GenericSchema>(schema: S) => v.fallback(v.optional(schema), undefined);
const timestamp = v.pipe(
  v.string(),
  v.check((text) => /^\d{4}-/.test(text) && !Number.isNaN(Date.parse(text)))
);
const idSchema = v.pipe(v.string(), v.nonEmpty());

const addedSchema = v.object({
  id: lenient(idSchema),
  startedAt: lenient(timestamp),
  updatedAt: lenient(timestamp),
  status: lenient(v.picklist(['playing', 'finished', 'abandoned'])),
  moderator: lenient(v.picklist(['host', 'tablet'])),
  deal: lenient(v.picklist(['tablet', 'cards'])),
  outcome: lenient(
    v.looseObject({
      result: v.looseObject({ side: v.picklist(ENDINGS), winners: v.array(seatSchema) }),
      deaths: v.array(v.looseObject({ seat: seatSchema, cause: v.picklist(CAUSES) }))
    })
  )
});

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function formatFault(format: unknown): Fault | null {
  if (format === FORMAT) return null;
  return typeof format === 'number' && format > FORMAT
    ? fault('newerFormat', { format, known: FORMAT })
    : fault('badField', { field: 'format' });
}

function optionsFault(rules: RuleSet, options: Record<string, unknown>): Fault | null {
  for (const [option, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules.options, option))
      return fault('unknownOption', { option: quote(option) });
    if (typeof value !== 'boolean') return fault('badField', { field: `options.${option}` });
  }
  return null;
}

function playersFault(
  rules: RuleSet,
  players: readonly { name: string; role: string | null }[]
): Fault | null {
  for (const [index, problem] of nameProblems(players.map(({ name }) => name)).entries()) {
    if (problem?.kind === 'blank') return fault('blankName', { seat: index + 1 });
    if (problem?.kind === 'repeated')
      return fault('repeatedName', { seat: index + 1, other: problem.seat });
  }
  const roles = players.map(({ role }) =>
    role === null ? null : rules.roles.find((known) => known === role)
  );
  const foreign = roles.indexOf(undefined);
  if (foreign >= 0)
    return fault('foreignRole', { seat: foreign + 1, card: quote(players[foreign]?.role) });
  if (roles.includes(null)) return rules.introduction.length > 0 ? null : fault('notDealt');
  return dealFault(rules, deckOf(roles.map((role) => role ?? null)), players.length);
}

/** Checks all of a record but its moves, and fills in the options that it leaves out. */
export function readRecord(value: unknown): { record: GameRecord } | { fault: Fault } {
  if (!isObject(value)) return { fault: fault('notRecord') };
  const wrongFormat = formatFault(value.format);
  if (wrongFormat) return { fault: wrongFormat };
  if (!isRulesId(value.rules))
    return { fault: fault('unknownRules', { rules: quote(value.rules) }) };
  const rules = RULE_SETS[value.rules];

  const core = v.safeParse(coreSchema, value, { abortEarly: true });
  if (!core.success)
    return { fault: fault('badField', { field: v.getDotPath(core.issues[0]) ?? '' }) };
  const { options, players, moves } = core.output;
  const wrong =
    (moves.length > MAX_MOVES
      ? fault('tooManyMoves', { moves: moves.length, max: MAX_MOVES })
      : null) ??
    optionsFault(rules, options) ??
    tableFault(rules, players.length) ??
    playersFault(rules, players);
  if (wrong) return { fault: wrong };

  return {
    record: {
      ...value,
      ...v.parse(addedSchema, value),
      format: FORMAT,
      rules: rules.id,
      options: { ...rules.options, ...options },
      players: players.map((player) => ({
        ...player,
        role: player.role as Role | null,
        ...('personId' in player && { personId: v.parse(lenient(idSchema), player.personId) })
      })),
      moves
    }
  };
}

export const setupOf = ({ rules, options, players }: GameRecord): Setup => ({
  rules,
  options,
  roles: players.map(({ role }) => role)
});
