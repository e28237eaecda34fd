/**
 * Keeps players' names, or a game that has them, from the inspector, which is another site's page.
 * A private field is in no copy that JSON or a message to another window makes.
 */
export class Hidden<T> {
  readonly #value: T;

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  toJSON(): string {
    return 'hidden';
  }
}
