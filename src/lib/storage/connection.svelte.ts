/** A database can't be opened. Once Safari has lost its storage process, none can until the page is reloaded. */
export class ConnectionLost extends Error {}

/** Which databases can't be opened in this page. */
class Connection {
  #lost: readonly string[] = $state.raw([]);
  #everOpened: readonly string[] = [];

  get isLost(): boolean {
    return this.#lost.length > 0;
  }

  /** Whether a lost database did open earlier in this page, so that a reload is likely to bring it back. */
  get workedEarlier(): boolean {
    return this.#lost.some((name) => this.#everOpened.includes(name));
  }

  opened(name: string): void {
    if (!this.#everOpened.includes(name)) this.#everOpened = [...this.#everOpened, name];
    if (this.#lost.includes(name)) this.#lost = this.#lost.filter((each) => each !== name);
  }

  failed(name: string): void {
    if (!this.#lost.includes(name)) this.#lost = [...this.#lost, name];
  }
}

export const connection = new Connection();
