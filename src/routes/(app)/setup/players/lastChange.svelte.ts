import { draft } from '$lib/setup/draft.svelte';

const seating = (): string => JSON.stringify(draft.names);

/** The last change to the seating, which is described and can be undone until the seating changes again. */
export class LastChange {
  #made: { says: string; before: string[]; after: string } | null = $state.raw(null);

  get says(): string | undefined {
    return this.#made?.after === seating() ? this.#made.says : undefined;
  }

  make(says: string, change: () => void): void {
    const before = [...draft.names];
    change();
    this.#made = { says, before, after: seating() };
  }

  readonly undo = (): void => {
    if (this.#made) draft.names = this.#made.before;
    this.#made = null;
  };
}
