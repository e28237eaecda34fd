// Joins a backup's own roles to this device's. A role is known by its id, which an edit keeps.
import type { OwnRole } from '../engine/capabilities/ownRoles';
import { freeName } from './freeName';
import { kinship } from '../record/versions/lineage';
import { nameKey } from '../record/names';
import { asNextVersion, isLike, lineageOfRole, MOST_KEPT, nextNumber } from '../setup/ownRoles';

/** Every list after `added` holds role names, for the report. */
export interface JoinedRoles {
  readonly roles: readonly OwnRole[];
  /** What each of the file's roles is here, by the id that it came with. */
  readonly became: ReadonlyMap<string, OwnRole>;
  readonly added: number;
  /** Roles of which the file has a later edit. */
  readonly updated: readonly string[];
  /** Roles edited on both sides, of which this device's version stays. */
  readonly kept: readonly string[];
  /** Roles that got another name or number, because a different role here has theirs. */
  readonly relabelled: readonly string[];
  /** Roles for which there was no room. */
  readonly leftOut: readonly string[];
}

export function joinedRoles(ours: readonly OwnRole[], theirs: readonly OwnRole[]): JoinedRoles {
  const roles = new Map(ours.map((role) => [role.id, role]));
  const idsHere = new Map<string, string>();
  const arrived = new Map<string, OwnRole>();
  const [kept, leftOut]: [string[], string[]] = [[], []];
  for (const role of theirs) {
    const known = roles.get(role.id) ?? [...roles.values()].find(isLike(role));
    const relation = known && kinship(lineageOfRole(known), lineageOfRole(role));
    if (!known && roles.size >= MOST_KEPT) leftOut.push(role.name);
    else if (!known || relation === 'later') {
      arrived.set(role.id, role);
      // The number is printed on this device's cards, so an edit leaves it alone.
      roles.set(role.id, { ...role, number: known?.number });
    } else if (relation === 'conflict') kept.push(known.name);
    idsHere.set(role.id, known?.id ?? role.id);
  }

  // Names are settled last, because a later edit may have freed the name that a new role has.
  const settled = ours.filter(({ id }) => !arrived.has(id));
  const names = new Set(settled.map(({ name }) => nameKey(name)));
  const relabelled: string[] = [];
  for (const [id, role] of arrived) {
    const name = freeName(role.name, names);
    names.add(nameKey(name));
    const all = [...roles.values()];
    const own = roles.get(id)?.number;
    const isFree = !!role.number && !all.some(({ number }) => number === role.number);
    const number = own ?? (isFree ? role.number : nextNumber(all));
    roles.set(id, asNextVersion(role, { ...role, name, number }));
    if (name !== role.name || (!own && role.number && !isFree)) relabelled.push(name);
  }

  const here = (id: string): OwnRole[] => [roles.get(id) ?? []].flat();
  return {
    roles: [...roles.values()],
    became: new Map([...idsHere].flatMap(([id, now]) => here(now).map((role) => [id, role]))),
    added: roles.size - ours.length,
    updated: ours.flatMap(({ id }) => (arrived.has(id) ? here(id) : [])).map(({ name }) => name),
    kept,
    relabelled,
    leftOut
  };
}
