// Formats only add. Whatever a later one brings says so with `since`, so an older record needs no
// rewriting: it lacks the new options, and their defaults are how it was played.
import { fault, type Fault } from '../engine/faults';
import type { Extras } from '../engine/game';
import type { Options } from '../engine/options';
import { OWN_ROLES_SINCE } from '../engine/capabilities/ownRoles';
import { roleIn, type RuleSet } from '../engine/ruleSet';
import { RULE_SETS } from '../machines/game/ruleSets';
import { isObject, kindOf } from './moves';

export const FIRST_FORMAT = 1;

type Dated = { readonly since?: number } | undefined;

export const formatOf = (...parts: Dated[]): number =>
  parts.reduce((format, part) => Math.max(format, part?.since ?? FIRST_FORMAT), FIRST_FORMAT);

/** The format that brought a move: its type, or a word in it. */
export function datedMove(rules: RuleSet, move: unknown): Dated {
  const fields = isObject(move) ? move : {};
  const kind = kindOf(rules, fields.type);
  const words = Object.entries(kind?.laterWords ?? {}).filter(([word]) =>
    Object.keys(kind?.fields ?? {}).some((field) => fields[field] === word)
  );
  return { since: formatOf(kind, ...words.map(([, since]) => ({ since }))) };
}

/** The newest format that this release reads. */
export const newestFormat = (): number =>
  formatOf(
    ...RULE_SETS.flatMap((rules) => [
      rules,
      ...rules.roles,
      ...Object.values(rules.options),
      ...Object.values(rules.moves)
    ])
  );

export function formatFault(format: unknown): Fault | null {
  if (typeof format !== 'number' || !Number.isInteger(format) || format < FIRST_FORMAT)
    return fault('badField', { field: 'format' });
  const known = format === FIRST_FORMAT ? format : newestFormat();
  return format > known ? fault('newerFormat', { format, known }) : null;
}

/** Refuses something that a record's own format does not have. */
export const tooNewFault = (part: Dated, what: string, format: number): Fault | null =>
  formatOf(part) > format ? fault('needsFormat', { what, needed: formatOf(part), format }) : null;

interface Contents extends Extras {
  readonly options: Options;
  readonly players: readonly { readonly role: string | null }[];
  readonly moves: readonly unknown[];
}

/** A record in the lowest format that holds it, so that older releases open all that they can play. */
export function inLowestFormat<R extends Contents>(
  rules: RuleSet,
  record: R
): R & { format: number } {
  const options = Object.entries(record.options).map(([id, value]) => ({
    id,
    value,
    option: rules.options[id]
  }));
  const format = formatOf(
    rules,
    ...record.players.map(({ role }) => roleIn(rules, role)),
    ...options.map(({ value, option }) => (value === option?.default ? undefined : option)),
    ...rules.roles.filter(({ id }) => record.deck?.[id]),
    record.customRoles?.length ? { since: OWN_ROLES_SINCE } : undefined,
    ...record.moves.map((move) => datedMove(rules, move))
  );
  const held = options.filter(({ option }) => formatOf(option) <= format);
  return {
    ...record,
    format,
    options: Object.fromEntries(held.map(({ id, value }) => [id, value]))
  };
}
