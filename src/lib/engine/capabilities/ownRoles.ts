import { fault, type Fault } from '../faults';
import type { Declared, OptionValue } from '../options';
import type { RuleSet } from '../ruleSet';

export const OWN_PREFIX = 'custom-';
/** In the whole chart, this stands for any of a table's own roles. */
export const SAMPLE_ROLE = `${OWN_PREFIX}role`;
export const MOST_OWN_ROLES = 12;

/** A record carries a role that a table has made in this form. Its other fields are its game's traits. */
export interface OwnRole {
  readonly id: string;
  readonly name: string;
  readonly text?: string;
  readonly emblem?: string;
  /** This number is on the role's card, and the voice calls the role by it. */
  readonly number?: unknown;
  readonly [trait: string]: unknown;
}

/** A game declares this if a table can add roles of its own. */
export interface OwnRoles {
  /** The role editor asks about these traits. For a number, 0 means no limit. */
  readonly traits: Declared;
  /** Lists the traits that make a difference, given the answers so far. */
  asked(answers: Readonly<Record<string, OptionValue>>): string[];
  /** Makes a role's fields from these answers, and leaves out those that say nothing. */
  fields(answers: Readonly<Record<string, OptionValue>>): Record<string, OptionValue>;
  /** Says why the game can't play a role's traits, or gives `null` if it can. */
  fault(role: OwnRole): Fault | null;
  /** Gives the same game with these roles added. */
  added(roles: readonly OwnRole[]): RuleSet;
}

export const isOwn = (role: string): boolean => role.startsWith(OWN_PREFIX);

export const badTrait = ({ id }: Pick<OwnRole, 'id'>, field: string): Fault =>
  fault('badOwnRole', { id, field });

/** Each role keeps the number that may be printed on its card. If two clash, all are numbered by their place in the list. */
export function numbersOf(roles: readonly OwnRole[]): number[] {
  const given = roles.map(({ number }) => (Number.isInteger(number) ? Number(number) : 0));
  const fits = given.every(
    (number, index) => number >= 1 && number <= MOST_OWN_ROLES && given.indexOf(number) === index
  );
  return fits ? given : given.map((_, index) => index + 1);
}

const widened = new WeakMap<readonly OwnRole[], RuleSet>();

/** Adds a table's own roles to a rule set, if there are any and the game takes them. */
export function withOwnRoles(rules: RuleSet, roles: readonly OwnRole[] | undefined): RuleSet {
  if (!roles?.length || !rules.ownRoles) return rules;
  const known = widened.get(roles);
  const wide = known?.id === rules.id ? known : rules.ownRoles.added(roles);
  widened.set(roles, wide);
  return wide;
}
