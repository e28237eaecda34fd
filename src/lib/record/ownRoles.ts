import { fault, type Fault } from '../engine/faults';
import {
  badTrait,
  MOST_OWN_ROLES,
  OWN_PREFIX,
  type OwnRole
} from '../engine/capabilities/ownRoles';
import type { RuleSet } from '../engine/ruleSet';
import { isObject, quote } from './moves';
import { isNamed } from './names';

const ID = new RegExp(`^${OWN_PREFIX}[a-z0-9]{1,32}$`);

/** Why the game could not play this role, or `null` if it could. */
export function ownRoleFault(rules: RuleSet, value: unknown): Fault | null {
  if (!isObject(value) || !rules.ownRoles) return fault('badField', { field: 'customRoles' });
  const { id, name } = value;
  if (typeof id !== 'string' || !ID.test(id)) return fault('badOwnId', { id: quote(id) });
  if (typeof name !== 'string' || !isNamed(name)) return badTrait({ id }, 'name');
  const notText = ['text', 'emblem'].find(
    (field) => value[field] !== undefined && typeof value[field] !== 'string'
  );
  return notText ? badTrait({ id }, notText) : rules.ownRoles.fault({ ...value, id, name });
}

/** Checks a record's `customRoles`. An empty list is read as no list. */
export function readOwnRoles(
  rules: RuleSet,
  value: unknown
): { roles: readonly OwnRole[] | undefined } | { fault: Fault } {
  if (value === undefined) return { roles: undefined };
  if (!Array.isArray(value)) return { fault: fault('badField', { field: 'customRoles' }) };
  if (value.length === 0) return { roles: undefined };
  if (value.length > MOST_OWN_ROLES)
    return { fault: fault('tooManyOwnRoles', { roles: value.length, max: MOST_OWN_ROLES }) };
  const wrong = value.map((role) => ownRoleFault(rules, role)).find(Boolean);
  if (wrong) return { fault: wrong };
  const roles: readonly OwnRole[] = value;
  const repeated = roles.find(({ id }, index) => roles.findIndex((each) => each.id === id) < index);
  return repeated ? { fault: fault('repeatedOwnId', { id: repeated.id }) } : { roles };
}
