import type { Key, SharedKey } from '../messages/keys';

/** A fault says why something is refused. */
export interface Fault {
  readonly says: Key;
  readonly values: Readonly<Record<string, string | number>>;
  /** A screen shows this name in place of `values.role`. */
  readonly role?: Key;
  /** A newer release of the app would accept what was refused. */
  readonly needsUpdate?: true;
}

type CodeOf<K> = K extends `fault.${infer Code}` ? Code : never;

/** Makes a fault that any game can have. A game has its own messages for the others. */
export const fault = (code: CodeOf<SharedKey>, values: Fault['values'] = {}): Fault => ({
  says: `fault.${code}`,
  values
});
