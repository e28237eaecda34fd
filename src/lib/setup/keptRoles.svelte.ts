import type { OwnRole } from '../engine/capabilities/ownRoles';
import { combine } from '../record/versions/edits';
import { StoredList } from '../storage/keyValue';
import { draft, keepDraft } from './draft.svelte';
import { hasNameOf, keptVersionOf, withKeptRoles } from './keptVersions';
import { asNextVersion, MOST_KEPT, nextNumber, readRoles } from './ownRoles';

export const storedRoles = new StoredList<OwnRole>('ownRoles', readRoles);

/** Combines this window's edits with another's. If the result can't be played, this window's version wins. */
function edited(before: OwnRole, ours: OwnRole, stored: OwnRole): OwnRole {
  const [tidied = ours] = readRoles([ours]);
  return readRoles([combine(before, tidied, stored).value])[0] ?? ours;
}

type Refusal = 'own.nameTaken' | 'own.full';

/** Adds or changes a role in the list, or says why it can't. A new role keeps its number if that is free. */
function withRole(all: readonly OwnRole[], role: OwnRole, before?: OwnRole): OwnRole[] | Refusal {
  const stored = all.find(({ id }) => id === role.id);
  const isNumberTaken = all.some(({ number }) => number === role.number);
  const now = stored
    ? asNextVersion(stored, edited(before ?? stored, role, stored))
    : { ...role, number: isNumberTaken ? nextNumber(all) : role.number };
  const keepsItsName = !!stored && hasNameOf(stored)(now);
  if (!keepsItsName && all.some(hasNameOf(now))) return 'own.nameTaken';
  if (stored) return all.map((each) => (each === stored ? now : each));
  return all.length < MOST_KEPT ? [...all, now] : 'own.full';
}

/** The own roles saved on this device. Loading or saving also updates their copies in the draft. */
export class KeptRoles {
  all: readonly OwnRole[] = $state.raw([]);
  loaded = $state(false);
  problem: Refusal | 'own.unreadable' | 'evening.notWritten' | null = $state(null);

  async load(): Promise<void> {
    try {
      this.all = await storedRoles.load();
      [this.loaded, this.problem] = [true, null];
      this.#updateTable();
    } catch {
      this.problem = 'own.unreadable';
    }
  }

  versionOf(role: OwnRole): OwnRole | undefined {
    return keptVersionOf(role, this.all);
  }

  /**
   * Makes or changes a role, and gives it as it was kept.
   * `before` is the role as the editor opened it, so that another window's changes since then stay.
   */
  async save(role: OwnRole, before?: OwnRole): Promise<OwnRole | undefined> {
    let refusal: Refusal | undefined;
    const done = await this.#change((all) => {
      const changed = withRole(all, role, before);
      if (typeof changed !== 'string') return changed;
      refusal = changed;
      return all;
    });
    this.problem = refusal ?? this.problem;
    if (!done || refusal) return undefined;
    this.#updateTable();
    return this.versionOf(role);
  }

  remove(role: OwnRole): Promise<boolean> {
    return this.#change((all) => all.filter(({ id }) => id !== role.id));
  }

  /** Saves a role that came with a game or a favourite, without undoing another window's edits to it. */
  adopt(role: OwnRole): Promise<OwnRole | undefined> {
    return this.save(role, role);
  }

  #updateTable(): void {
    const { deck, customRoles, setAside } = withKeptRoles($state.snapshot(draft), this.all);
    Object.assign(draft, { deck, customRoles, setAside });
    keepDraft();
  }

  async #change(change: (all: readonly OwnRole[]) => readonly OwnRole[]): Promise<boolean> {
    const changed = await storedRoles.change((all) => readRoles(change(all))).catch(() => null);
    if (changed) this.all = changed.items;
    this.problem = changed ? null : 'evening.notWritten';
    return !!changed;
  }
}
