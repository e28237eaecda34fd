/** How many seats stand on each side of the table, clockwise from the top, and a seat's size in rem. */
export interface RingShape {
  readonly sides: readonly [top: number, right: number, bottom: number, left: number];
  readonly width: number;
  readonly height: number;
}

const GAP = 0.4;
const LARGEST = { width: 10.5, height: 5.5 };
const SMALLEST = { width: 6.5, height: 4 };
const SMALLEST_MIDDLE = { width: 25, height: 22 };

/** The roomiest ring for a space, in rem, or `null` if none fits and the seats must go in a grid. */
export function ringShape(seats: number, across: number, down: number): RingShape | null {
  let best: (RingShape & { room: number }) | null = null;
  for (let top = 1; top * 2 <= seats - 2; top++) {
    const right = Math.ceil(seats / 2 - top);
    const width = Math.min(LARGEST.width, across / top - GAP, (across - SMALLEST_MIDDLE.width) / 2);
    const height = Math.min(
      LARGEST.height,
      down / (right + 2) - GAP,
      (down - SMALLEST_MIDDLE.height) / 2
    );
    // Where seats are at their largest either way, spread them evenly.
    const spread = Math.min(
      across / top / LARGEST.width,
      (down - 2 * height) / right / LARGEST.height
    );
    const room = width * height + spread;
    if (width < SMALLEST.width || height < SMALLEST.height || (best && best.room >= room)) continue;
    best = { sides: [top, right, top, seats - 2 * top - right], width, height, room };
  }
  return best;
}

const LARGEST_AT_NIGHT = { width: 21, height: 9 };
/** A held answer needs this much. */
const MIDDLE_AT_NIGHT = { width: 26, height: 30 };

/** The same seats in the same places, each as large as the space allows. */
export function grown(
  { sides, width, height }: RingShape,
  across: number,
  down: number
): RingShape {
  const [top, right] = sides;
  const widest = Math.min(
    LARGEST_AT_NIGHT.width,
    across / top - GAP,
    (across - MIDDLE_AT_NIGHT.width) / 2
  );
  const tallest = Math.min(
    LARGEST_AT_NIGHT.height,
    down / (right + 2) - GAP,
    (down - MIDDLE_AT_NIGHT.height) / 2
  );
  return { sides, width: Math.max(width, widest), height: Math.max(height, tallest) };
}
