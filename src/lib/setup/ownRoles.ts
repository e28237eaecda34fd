import type { Role } from '../engine/cards';
import { ownEmblem } from '../engine/art/emblem';
import { withDefaults } from '../engine/options';
import {
  MOST_OWN_ROLES,
  OWN_PREFIX,
  withOwnRoles,
  type OwnRole
} from '../engine/capabilities/ownRoles';
import { roleIn, type RuleSet } from '../engine/ruleSet';
import { RULE_SETS } from '../machines/game/ruleSets';
import { randomId } from '../platform/chance';
import { lineageOf, versionOf, type Lineage } from '../record/versions/lineage';
import { shownName, shownText } from '../record/names';
import { ownRoleFault } from '../record/ownRoles';

/** A device keeps more roles than one game may hold, so that two devices' roles can be put together. */
export const MOST_KEPT = 5 * MOST_OWN_ROLES;

/** The game that the editor makes roles for. */
export const EDITED_GAME: RuleSet | undefined = RULE_SETS.find(({ ownRoles }) => ownRoles);

const NUMBERS = Array.from({ length: MOST_OWN_ROLES }, (_, index) => index + 1);

export const newRoleId = (): string => OWN_PREFIX + randomId().slice(0, 12);

/** The lowest number that is free or, once all are taken, that is shared least. */
export function nextNumber(roles: readonly OwnRole[]): number {
  const holders = NUMBERS.map((each) => roles.filter(({ number }) => number === each).length);
  return holders.indexOf(Math.min(...holders)) + 1;
}

/** A role that can be played, with no field that we do not know and no text too long for a card. */
function readRole(value: unknown): OwnRole[] {
  if (!EDITED_GAME?.ownRoles || ownRoleFault(EDITED_GAME, value)) return [];
  const { traits, fields } = EDITED_GAME.ownRoles;
  const role = value as OwnRole;
  const text = shownText(role.text ?? '');
  const formerly = Array.isArray(role.formerly)
    ? role.formerly.filter((each) => typeof each === 'string')
    : [];
  return [
    {
      id: role.id,
      name: shownName(role.name),
      ...(text && { text }),
      emblem: ownEmblem(role.emblem),
      number: NUMBERS.find((number) => number === role.number),
      ...fields(withDefaults(traits, role)),
      ...(formerly.length > 0 && { formerly })
    }
  ];
}

export const readEachRole = (value: unknown): OwnRole[] =>
  Array.isArray(value) ? value.flatMap(readRole) : [];

export function readRoles(value: unknown, most = MOST_KEPT): OwnRole[] {
  const roles: OwnRole[] = [];
  for (const role of readEachRole(value))
    if (roles.length < most && !roles.some(({ id }) => id === role.id))
      roles.push({ ...role, number: role.number ?? nextNumber(roles) });
  return roles;
}

const essenceOf = (role: OwnRole): object => ({ ...role, id: null, number: null, formerly: null });

/** Whether two roles that have been read say and do the same, whatever their ids and numbers. */
export const isLike = (role: OwnRole) => (other: OwnRole) =>
  versionOf(essenceOf(role)) === versionOf(essenceOf(other));

/** The versions that a role has been, by which an import tells a later edit from an earlier one. */
export const lineageOfRole = (role: OwnRole): Lineage =>
  lineageOf({ formerly: role.formerly }, essenceOf(role));

/** A role after an edit, which notes the version that it was made to. */
export const asNextVersion = (before: OwnRole, after: OwnRole): OwnRole => ({
  ...after,
  formerly: isLike(before)(after) ? before.formerly : lineageOfRole(before)
});

/** Each card is made separately, because two roles with one number would be renumbered in a list. */
export const cardsFor = (rules: RuleSet, roles: readonly OwnRole[]): Role[] =>
  roles.flatMap((role) => roleIn(withOwnRoles(rules, [role]), role.id) ?? []);
