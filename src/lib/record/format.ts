// Formats only add. Whatever a later one brings says so with `since`, so an older record needs no
// rewriting: it lacks the new options, and their defaults are how it was played.
import { fault, type Fault } from '../engine/faults';
import type { Options } from '../engine/options';
import { roleIn, type RuleSet } from '../engine/ruleSet';
import { RULE_SETS } from '../machines/ruleSets';
import { isObject, kindOf } from './moves';

export const FIRST_FORMAT = 1;

type Dated = { readonly since?: number } | undefined;

export const formatOf = (...parts: Dated[]): number =>
  parts.reduce((format, part) => Math.max(format, part?.since ?? FIRST_FORMAT), FIRST_FORMAT);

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

interface Contents {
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
    ...record.moves.map((move) => kindOf(rules, isObject(move) && move.type))
  );
  const held = options.filter(({ option }) => formatOf(option) <= format);
  return {
    ...record,
    format,
    options: Object.fromEntries(held.map(({ id, value }) => [id, value]))
  };
}
