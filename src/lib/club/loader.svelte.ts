import { finishBeforeTaps } from '../platform/tapOrder';

/** A value that a page loads from the store, and loads again after each change. */
export class Loader<Value> {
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

  /** A read that a later one overtakes waits for that one, so the caller always gets a fresh value. */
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

  /** Waits for a change to be written, then reads again. Resolves to whether the write succeeded. */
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
