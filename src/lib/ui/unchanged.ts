const isData = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isData(one) || !isData(other)) return false;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => key in other && isSame(one[key], other[key]))
  );
}

/**
 * Views are made anew at each move. This gives back a list's last items where the new ones are
 * equal, which saves drawing 30 seats for a change to one.
 */
export function keepingUnchanged<T>(): (items: readonly T[]) => readonly T[] {
  let last: readonly T[] = [];
  return (items) => {
    const kept = items.map((item, index) =>
      isSame(last[index], item) ? (last[index] as T) : item
    );
    const isWhole =
      kept.length === last.length && kept.every((item, index) => item === last[index]);
    return (last = isWhole ? last : kept);
  };
}
