/**
 * Holds players' names, or a record that has them, where no inspector can see: a private field
 * is in no copy that JSON or a message to another window makes.
 */
export class Sealed<T> {
  readonly #contents: T;

  constructor(contents: T) {
    this.#contents = contents;
  }

  open(): T {
    return this.#contents;
  }

  toJSON(): string {
    return 'sealed';
  }
}
