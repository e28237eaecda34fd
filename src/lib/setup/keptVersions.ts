// A game or a favourite carries copies of its own roles. The table plays each as this device has it today.
import type { OwnRole } from '../engine/capabilities/ownRoles';
import { nameKey } from '../record/names';
import { withRoles, type Draft } from './draft.svelte';

export const hasNameOf = (role: OwnRole) => (other: OwnRole) =>
  nameKey(role.name) === nameKey(other.name);

/** A role keeps its id through edits. One that was deleted and made again is known by its name. */
export const keptVersionOf = (role: OwnRole, kept: readonly OwnRole[]): OwnRole | undefined =>
  kept.find(({ id }) => id === role.id) ?? kept.find(hasNameOf(role));

/** A role that the device does not have stays as it came. */
export const withKeptRoles = (table: Draft, kept: readonly OwnRole[]): Draft =>
  withRoles(table, (id) => {
    const role = [table, ...Object.values(table.setAside)]
      .flatMap(({ customRoles }) => customRoles)
      .find((each) => each.id === id);
    return role && keptVersionOf(role, kept);
  });
