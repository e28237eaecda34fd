/** Something that a page has read from the store, and may change. `ui/ClubState.svelte` shows its state. */
export class Reading<Value> {
  state: 'unread' | 'read' | 'unreadable' = $state('unread');
  value: Value | undefined = $state.raw();
  /** Whether the last change could not be saved. */
  failed = $state(false);
  #changes = $state(0);
  #latest = 0;

  constructor(private readonly load: () => Promise<Value>) {}

  get busy(): boolean {
    return this.#changes > 0;
  }

  readonly read = async (): Promise<void> => {
    const turn = ++this.#latest;
    try {
      const value = await this.load();
      if (turn === this.#latest) [this.value, this.state] = [value, 'read'];
    } catch {
      if (turn === this.#latest) this.state = 'unreadable';
    }
  };

  /** Reads again once a change is written, and resolves to whether it was. */
  readonly after = async (change: Promise<unknown>): Promise<boolean> => {
    this.#changes++;
    const written = await change.then(
      () => true,
      () => false
    );
    await this.read();
    this.failed = !written;
    this.#changes--;
    return written;
  };
}
