const PREFIX = 'mafia-moderator.';

/** Small values that are needed before the first paint, or while IndexedDB fails. Nothing here throws. */
function webStorage(storage: () => Storage): {
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  /** Sets a value, and returns whether that worked. */
  trySet(key: string, value: unknown): boolean;
  remove(key: string): void;
  keysBeginning(start: string): string[];
  clear(): void;
} {
  function attempt<T>(action: (store: Storage) => T): T | undefined {
    try {
      return action(storage());
    } catch {
      return undefined;
    }
  }
  const trySet = (key: string, value: unknown): boolean =>
    attempt((store) => {
      store.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    }) ?? false;
  const remove = (key: string): void => attempt((store) => store.removeItem(PREFIX + key));
  // Other apps may share the origin, as on GitHub Pages.
  const keysBeginning = (start: string): string[] =>
    (attempt(Object.keys) ?? []).flatMap((key) =>
      key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []
    );
  return {
    get: (key) => attempt((store) => JSON.parse(store.getItem(PREFIX + key) ?? 'null')),
    set: (key, value) => void trySet(key, value),
    trySet,
    remove,
    keysBeginning,
    clear: () => keysBeginning('').forEach(remove)
  };
}

export const deviceStorage = webStorage(() => localStorage);
export const windowStorage = webStorage(() => sessionStorage);
