/**
 * One shape of a portrait, on a sheet 200 wide and 200 high with the eyes at (100, 92). A `line` has no fill.
 * Shapes that are `behind` go under the whole figure.
 */
export type Stroke = readonly [ink: Ink, path: string, place?: 'behind'];
export type Ink = 'light' | 'dark' | 'side' | 'line' | 'gleam';
export type Drawings<Name extends string | undefined> = Record<
  NonNullable<Name>,
  readonly Stroke[]
>;

export const dot = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

export const dots = (radius: number, ...places: readonly [number, number][]): string =>
  places.map(([x, y]) => dot(x, y, radius)).join('');

/** Adds a path's mirror image. The path must be written in absolute points, as whole `x y` pairs. */
export const mirrored = (path: string): string =>
  path + path.replace(/(\d+) (\d+)/g, (_, x: string, y: string) => `${200 - Number(x)} ${y}`);
