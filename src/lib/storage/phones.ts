// The evening's keys for players' phones. They have a place of their own, which no export, backup or rescue copy reads.
import { deviceStorage } from '../platform/webStorage';

const KEY = 'phones';

export interface StoredPhones {
  /** When the keys are deleted, in milliseconds since 1970. */
  readonly endsAt: number;
  readonly tableKey: string;
  /** Each linked phone's key, by its owner. */
  readonly keys: Readonly<Record<string, string>>;
}

/** Where storage is barred or full, the keys still last as long as the window. */
let inMemory: StoredPhones | null = null;

export function storePhones(phones: StoredPhones | null): void {
  const isStored = !!phones && deviceStorage.trySet(KEY, phones);
  // An older copy must not stay behind, as it may hold a key that has been withdrawn.
  if (!isStored) deviceStorage.remove(KEY);
  inMemory = isStored ? null : phones;
}

/** Gives tonight's keys. Those of an evening that is over are deleted instead. */
export function storedPhones(): StoredPhones | null {
  const stored: Partial<StoredPhones> = inMemory ?? deviceStorage.get(KEY) ?? {};
  const { endsAt = 0, tableKey, keys } = stored;
  if (endsAt > Date.now() && tableKey && keys) return { endsAt, tableKey, keys };
  storePhones(null);
  return null;
}
