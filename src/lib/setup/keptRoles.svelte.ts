import type { OwnRole } from '../engine/ownRoles';
import { combine } from '../record/edits';
import { StoredList } from '../storage/keyValue';
import { draft, keepDraft, withRoles } from './draft.svelte';
import { asNextVersion, isLike, merged, MOST_KEPT, nextNumber, readRoles } from './ownRoles';

export const storedRoles = new StoredList<OwnRole>('ownRoles', readRoles);

/** If the two windows' changes make no playable role together, the role is kept as this one shows it. */
function edited(before: OwnRole, ours: OwnRole, stored: OwnRole): OwnRole {
  const [tidied = ours] = readRoles([ours]);
  return readRoles([combine(before, tidied, stored).value])[0] ?? ours;
}

/** The roles on this device, for a screen. The table being set up follows each change. */
export class KeptRoles {
  all: readonly OwnRole[] = $state.raw([]);
  loaded = $state(false);
  problem: 'own.unreadable' | 'own.full' | 'evening.notWritten' | null = $state(null);

  async load(): Promise<void> {
    try {
      this.all = await storedRoles.load();
      [this.loaded, this.problem] = [true, null];
    } catch {
      this.problem = 'own.unreadable';
    }
  }

  /** This device's copy of a role, whatever its id is here. */
  like(role: OwnRole): OwnRole | undefined {
    return this.all.find(isLike(role));
  }

  /**
   * Makes or changes a role, and gives it as it was kept. A new one keeps its number if that is free.
   * `before` is the role as the editor opened it, so that another window's changes since then stay.
   */
  async save(role: OwnRole, before?: OwnRole): Promise<OwnRole | undefined> {
    const done = await this.#change((all) => {
      if (all.some(({ id }) => id === role.id))
        return all.map((each) =>
          each.id === role.id ? asNextVersion(each, edited(before ?? each, role, each)) : each
        );
      const isTaken = all.some(({ number }) => number === role.number);
      const numbered = { ...role, number: isTaken ? nextNumber(all) : role.number };
      return all.length < MOST_KEPT ? [...all, numbered] : all;
    });
    const saved = done ? this.all.find(({ id }) => id === role.id) : undefined;
    if (saved) this.#follow(saved.id, saved);
    else this.problem ??= 'own.full';
    return saved;
  }

  remove(role: OwnRole): Promise<boolean> {
    return this.#change((all) => all.filter(({ id }) => id !== role.id));
  }

  /** Keeps a role that came with a game or a favourite, and gives it as it was kept. */
  async adopt(role: OwnRole): Promise<OwnRole | undefined> {
    const done = await this.#change((all) => merged(all, [role]).roles);
    const kept = done ? this.like(role) : undefined;
    if (!kept) this.problem ??= 'own.full';
    else if (draft.customRoles.some(isLike(role))) this.#follow(role.id, kept);
    return kept;
  }

  #follow(id: string, role: OwnRole): void {
    Object.assign(
      draft,
      withRoles($state.snapshot(draft), (each) => (each === id ? role : undefined))
    );
    keepDraft();
  }

  async #change(change: (all: readonly OwnRole[]) => readonly OwnRole[]): Promise<boolean> {
    const changed = await storedRoles.change((all) => readRoles(change(all))).catch(() => null);
    if (changed) this.all = changed.items;
    this.problem = changed ? null : 'evening.notWritten';
    return !!changed;
  }
}
