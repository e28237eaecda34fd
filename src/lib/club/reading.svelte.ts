import { finishBeforeTaps } from '../platform/tapOrder';

/** Something that a page has read from the store, and may change. `ui/ClubState.svelte` shows its state. */
export class Reading<Value> {
  state: 'unread' | 'read' | 'unreadable' = $state('unread');
  value: Value | undefined = $state.raw();
  /** Whether the last change could not be saved. */
  failed = $state(false);
  #changes = $state(0);
  #latest: Promise<void> | undefined;

  constructor(private readonly load: () => Promise<Value>) {}

  get busy(): boolean {
    return this.#changes > 0;
  }

  /** A read that is overtaken waits for the later one, so whoever awaits it finds a fresh value. */
  readonly read = (): Promise<void> => {
    const reading: Promise<void> = this.load().then(
      (value) => {
        if (reading !== this.#latest) return this.#latest;
        [this.value, this.state] = [value, 'read'];
      },
      () => {
        if (reading !== this.#latest) return this.#latest;
        this.state = 'unreadable';
      }
    );
    return (this.#latest = reading);
  };

  /** Reads again once a change is written, and resolves to whether it was. */
  readonly after = (change: Promise<unknown>): Promise<boolean> => {
    const written = this.#readAfter(change);
    finishBeforeTaps(written);
    return written;
  };

  async #readAfter(change: Promise<unknown>): Promise<boolean> {
    this.#changes++;
    const written = await change.then(
      () => true,
      () => false
    );
    await this.read();
    this.failed = !written;
    this.#changes--;
    return written;
  }
}
