/**
 * Hides players' names, or a game that has them, from the inspector, which is another site's page. Neither JSON nor a
 * message to another window copies a private field.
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
