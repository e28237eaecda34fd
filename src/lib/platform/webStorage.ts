const PREFIX = 'mafia-moderator.';

/** Small values that are needed before the first paint. Losing one loses no game, so faults are ignored. */
function webStorage(storage: () => Storage): {
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  clear(): void;
} {
  function attempt<T>(action: (store: Storage) => T): T | undefined {
    try {
      return action(storage());
    } catch {
      return undefined;
    }
  }
  return {
    get: (key) => attempt((store) => JSON.parse(store.getItem(PREFIX + key) ?? 'null')),
    set: (key, value) => attempt((store) => store.setItem(PREFIX + key, JSON.stringify(value))),
    // Other apps may share the origin, as on GitHub Pages.
    clear: () =>
      attempt((store) =>
        Object.keys(store)
          .filter((key) => key.startsWith(PREFIX))
          .forEach((key) => store.removeItem(key))
      )
  };
}

export const deviceStorage = webStorage(() => localStorage);
export const windowStorage = webStorage(() => sessionStorage);
