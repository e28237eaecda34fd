import { fault, type Fault } from '../faults';
import type { Declared, OptionValue } from '../options';
import type { RuleSet } from '../ruleSet';

export const OWN_PREFIX = 'custom-';
/** In the whole chart, this stands for any of a table's own roles. */
export const SAMPLE_ROLE = `${OWN_PREFIX}role`;
export const MOST_OWN_ROLES = 12;

/** A role that a table has made, as a record carries it. Its other fields are its game's traits. */
export interface OwnRole {
  readonly id: string;
  readonly name: string;
  readonly text?: string;
  readonly emblem?: string;
  /** What its card says, and a clip calls it. */
  readonly number?: unknown;
  readonly [trait: string]: unknown;
}

/** How a game takes a table's own roles. */
export interface OwnRoles {
  /** What the editor asks. For a number, 0 means no limit. */
  readonly traits: Declared;
  /** The traits that make a difference, given the answers so far. */
  asked(answers: Readonly<Record<string, OptionValue>>): string[];
  /** A role's fields for these answers: it leaves out those that say nothing. */
  fields(answers: Readonly<Record<string, OptionValue>>): Record<string, OptionValue>;
  /** Why the game can't play a role's traits, or `null`. */
  fault(role: OwnRole): Fault | null;
  /** The game with these roles in its box too. */
  added(roles: readonly OwnRole[]): RuleSet;
}

export const isOwn = (role: string): boolean => role.startsWith(OWN_PREFIX);

export const badTrait = ({ id }: Pick<OwnRole, 'id'>, field: string): Fault =>
  fault('badOwnRole', { id, field });

/** Each keeps the number that may be printed on its card, unless two clash. Then they go by their places. */
export function numbersOf(roles: readonly OwnRole[]): number[] {
  const given = roles.map(({ number }) => (Number.isInteger(number) ? Number(number) : 0));
  const fits = given.every(
    (number, index) => number >= 1 && number <= MOST_OWN_ROLES && given.indexOf(number) === index
  );
  return fits ? given : given.map((_, index) => index + 1);
}

const widened = new WeakMap<readonly OwnRole[], RuleSet>();

/** A rule set with a table's own roles, if it has any and the game takes them. */
export function withOwnRoles(rules: RuleSet, roles: readonly OwnRole[] | undefined): RuleSet {
  if (!roles?.length || !rules.ownRoles) return rules;
  const known = widened.get(roles);
  const wide = known?.id === rules.id ? known : rules.ownRoles.added(roles);
  widened.set(roles, wide);
  return wide;
}
