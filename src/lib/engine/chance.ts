/** Draws a random whole number from 0 up to, but not including, `below`. */
export type Draw = (below: number) => number;

/** The same seed always gives the same draws (a Weyl sequence through an integer hash). A real deal never uses this. */
export function seeded(seed: number): Draw {
  const mix = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let state = mix(seed + 1);
  return (below) => {
    state = (state + 0x9e3779b9) | 0;
    return Math.floor((mix(state) / 2 ** 32) * below);
  };
}

export function drawOne<T>(items: readonly T[], draw: Draw): T {
  const item = items[draw(items.length)];
  if (item === undefined) throw new Error('There is nothing to draw from');
  return item;
}

/** Draws among the wanted items, or among all if none is. */
export function drawPreferring<T>(
  items: readonly T[],
  wanted: (item: T) => boolean,
  draw: Draw
): T {
  const best = items.filter(wanted);
  return drawOne(best.length > 0 ? best : items, draw);
}

/** Draws without replacement, so every order is as likely as `draw` is fair. */
export function shuffled<T>(items: readonly T[], draw: Draw): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(draw(rest.length), 1));
}
