import type { Key, SharedKey } from '../messages/keys';

/** Why something is refused. */
export interface Fault {
  readonly says: Key;
  readonly values: Readonly<Record<string, string | number>>;
  /** The name of `values.role`, for a screen to put in its place. */
  readonly role?: Key;
}

type CodeOf<K> = K extends `fault.${infer Code}` ? Code : never;

/** A fault that any game can have. A game words its own. */
export const fault = (code: CodeOf<SharedKey>, values: Fault['values'] = {}): Fault => ({
  says: `fault.${code}`,
  values
});
