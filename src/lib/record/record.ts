import * as v from 'valibot';
import { cardsOf, deckOf, deckSize, type Deck } from '../engine/deck';
import { fault, type Fault } from '../engine/faults';
import { extrasOf, type Extras, type Setup } from '../engine/game';
import { dealFault, tableFault } from '../engine/legal';
import { fits, withDefaults, type Options } from '../engine/options';
import { withOwnRoles } from '../engine/capabilities/ownRoles';
import { roleIn, type RuleSet } from '../engine/ruleSet';
import { findRules } from '../machines/game/ruleSets';
import { formatFault } from './format';
import { isObject, quote } from './moves';
import { nameProblems } from './names';
import { readOwnRoles } from './ownRoles';
import { isPossible, outcomeSchema, type Outcome } from './outcome';
import { isOnPaper, readJudged, type Judged } from './sheet';

export type { Outcome };

export const MAX_MOVES = 10_000;

export type Moderator = 'host' | 'tablet';
export type Dealer = 'tablet' | 'cards';
export type Status = 'playing' | 'finished' | 'abandoned';

export interface Player {
  readonly name: string;
  readonly role: string | null;
  readonly personId?: string;
}

/** A game as docs/code/formats.md describes it. Unknown fields are kept as they are. */
export interface GameRecord extends Extras, Judged {
  readonly format: number;
  readonly rules: string;
  readonly options: Options;
  readonly players: readonly Player[];
  /** Moves are checked one by one as they are replayed, so that a damaged game keeps its good moves. */
  readonly moves: readonly unknown[];
  readonly id?: string;
  readonly startedAt?: string;
  readonly updatedAt?: string;
  readonly status?: Status;
  readonly moderator?: Moderator;
  readonly deal?: Dealer;
  readonly outcome?: Outcome;
  readonly progress?: unknown;
  /** The versions that a finished game has been: see `versions/game.ts`. */
  readonly formerly?: unknown;
  /** This belongs to a game that is played for points: see `amendments.ts`. */
  readonly asPlayed?: unknown;
  /** The tournament that this game was started from. */
  readonly tournamentId?: unknown;
  /** The damaged save from which a tournament's game was resumed. */
  readonly asDamaged?: unknown;
}

/** A record as the app stores it. */
export type SavedGame = GameRecord &
  Required<Pick<GameRecord, 'id' | 'startedAt' | 'updatedAt' | 'status' | 'moderator' | 'deal'>>;

const coreSchema = v.object({
  options: v.optional(v.custom<Record<string, unknown>>(isObject), {}),
  players: v.array(v.looseObject({ name: v.string(), role: v.nullable(v.string()) })),
  moves: v.custom<unknown[]>(Array.isArray)
});

/** A game can be played without the fields that the app adds, so a field that can't be read is dropped. */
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
  outcome: lenient(outcomeSchema)
});

function optionsFault(rules: RuleSet, options: Record<string, unknown>): Fault | null {
  for (const [id, value] of Object.entries(options)) {
    const option = Object.hasOwn(rules.options, id) && rules.options[id];
    if (!option) return fault('unknownOption', { option: quote(id) });
    if (!fits(option, value)) return fault('badField', { field: `options.${id}` });
  }
  return null;
}

function playersFault(rules: RuleSet, players: readonly Player[]): Fault | null {
  for (const [index, problem] of nameProblems(players.map(({ name }) => name)).entries()) {
    if (problem?.kind === 'blank') return fault('blankName', { seat: index + 1 });
    if (problem?.kind === 'repeated')
      return fault('repeatedName', { seat: index + 1, other: problem.seat });
  }
  return cardsFault(
    rules,
    players.map(({ role }) => role)
  );
}

function cardsFault(rules: RuleSet, cards: readonly (string | null)[]): Fault | null {
  for (const [index, card] of cards.entries()) {
    if (card !== null && !roleIn(rules, card))
      return fault('foreignRole', { seat: index + 1, card: quote(card) });
  }
  if (cards.includes(null)) return rules.realCards ? null : fault('notDealt');
  return dealFault(rules, deckOf(cards), cards.length);
}

const deckSchema = v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0)));

/** Until the host has learnt who holds each real card, only `deck` says which cards there are. */
function chosenDeckFault(rules: RuleSet, deck: unknown, players: number): Fault | null {
  if (!v.is(deckSchema, deck) || deckSize(deck) !== players)
    return fault('badField', { field: 'deck' });
  return cardsFault(rules, cardsOf(deck));
}

/** In a game that has no spare cards, `spare` is a field that we do not know. */
function spareFault({ dealing }: RuleSet, dealt: Deck, spare: unknown): Fault | null {
  if (!dealing) return null;
  const read = v.safeParse(v.nullish(v.array(v.string()), []), spare);
  return read.success
    ? dealing.spareFault(dealt, read.output)
    : fault('badField', { field: 'spare' });
}

/** Checks all of a record but its moves, and fills in the options that it leaves out. */
export function readRecord(value: unknown): { record: GameRecord } | { fault: Fault } {
  if (!isObject(value)) return { fault: fault('notRecord') };
  const wrongFormat = formatFault(value.format);
  if (wrongFormat) return { fault: wrongFormat };
  const box = findRules(value.rules);
  if (!box) return { fault: fault('unknownRules', { rules: quote(value.rules) }) };
  const own = readOwnRoles(box, value.customRoles);
  if ('fault' in own) return own;
  const rules = withOwnRoles(box, own.roles);

  const onPaper = !!rules.scoring && isOnPaper(value);
  const core = v.safeParse(coreSchema, onPaper ? { ...value, moves: [] } : value, {
    abortEarly: true
  });
  if (!core.success)
    return { fault: fault('badField', { field: v.getDotPath(core.issues[0]) ?? '' }) };
  const { options, players, moves } = core.output;
  const roles = players.map(({ role }) => role);
  const needsDeck = roles.includes(null) && rules.adjustableRoles.length > 0;
  const wrong =
    (moves.length > MAX_MOVES
      ? fault('tooManyMoves', { moves: moves.length, max: MAX_MOVES })
      : null) ??
    optionsFault(rules, options) ??
    tableFault(rules, players.length) ??
    playersFault(rules, players) ??
    (!needsDeck
      ? null
      : 'deck' in value
        ? chosenDeckFault(rules, value.deck, players.length)
        : fault('notDealt')) ??
    spareFault(rules, needsDeck ? v.parse(deckSchema, value.deck) : deckOf(roles), value.spare);
  if (wrong) return { fault: wrong };

  const { outcome, ...added } = v.parse(addedSchema, value);
  if (onPaper && roles.includes(null)) return { fault: fault('notDealt') };
  const read = readJudged(rules, players.length, value);
  if ('fault' in read) return read;
  return {
    record: {
      ...value,
      ...read.judged,
      ...added,
      ...(rules.needsHost && added.moderator && { moderator: 'host' }),
      ...('outcome' in value && {
        outcome: outcome && isPossible(rules, roles, outcome) ? outcome : undefined
      }),
      format: Number(value.format),
      rules: rules.id,
      options: withDefaults(rules.options, options),
      players: players.map((player) => ({
        ...player,
        ...('personId' in player && { personId: v.parse(lenient(idSchema), player.personId) })
      })),
      moves
    }
  };
}

/** Gives a record whatever it lacks of the fields that the app adds. */
export function asSaved(record: GameRecord, id: string, now: string): SavedGame {
  const startedAt = record.startedAt ?? record.updatedAt ?? now;
  return {
    ...record,
    id,
    startedAt,
    updatedAt: record.updatedAt ?? startedAt,
    status: record.status ?? 'playing',
    moderator: record.moderator ?? 'host',
    deal: record.deal ?? 'tablet'
  };
}

export function setupOf({ rules, options, players, customRoles, deck, spare }: GameRecord): Setup {
  const roles = players.map(({ role }) => role);
  // Anywhere else `deck` is a field that we do not know, and have not checked.
  const box = findRules(rules);
  const isChosen = roles.includes(null) && !!box?.adjustableRoles.length;
  const hasSpares = !!box?.dealing && !!spare?.length;
  return {
    rules,
    options,
    roles,
    ...extrasOf({
      customRoles,
      deck: isChosen ? deck : undefined,
      spare: hasSpares ? spare : undefined
    })
  };
}

/** A tournament's plan says who sits at its tables. */
export const mayChangePlayers = (
  { status, tournamentId }: SavedGame,
  moves: readonly unknown[]
): boolean => moves.length === 0 && status === 'playing' && !tournamentId;
