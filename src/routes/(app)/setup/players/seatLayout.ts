// Where the seats of a table being set up stand. All sizes are in rem.
import {
  ringShape,
  type Point,
  type RingShape,
  type SeatForm,
  type Size
} from '$lib/ui/seats/ringShape';

export interface SeatLayout extends Pick<RingShape, 'space' | 'seat' | 'places'> {
  /** Left out where no ring fits, and the seats stand in rows. */
  readonly ring?: RingShape;
  /** Whether the ring's middle has room for the name field and the tools. */
  readonly surroundsControls: boolean;
}

const ROUND_THE_CONTROLS: SeatForm = {
  smallest: { width: 4.6, height: 4.2 },
  largest: { width: 8.4, height: 7.2 },
  middle: { width: 25, height: 19, area: 0 },
  tightest: { width: 25, height: 18, area: 0 },
  crowding: 0.5
};
const BENEATH_THE_CONTROLS: SeatForm = {
  smallest: ROUND_THE_CONTROLS.smallest,
  largest: { width: 5.4, height: 4.8 },
  middle: { width: 9, height: 6, area: 0 },
  tightest: { width: 9, height: 6, area: 0 },
  crowding: 0.5
};
const IN_ROWS = { width: 5.4, height: 4.9 };

/** Fewer seats than this take the first places of a ring for this many, so that it looks unfinished. */
const FEWEST = 4;

function inRows(count: number, width: number): SeatLayout {
  const columns = Math.max(1, Math.floor(width / IN_ROWS.width));
  const seat = { width: width / columns, height: IN_ROWS.height };
  const places = Array.from({ length: count }, (_, index) => ({
    x: ((index % columns) + 0.5) * seat.width,
    y: (Math.floor(index / columns) + 0.5) * seat.height
  }));
  const height = Math.ceil(count / columns) * seat.height;
  return { space: { width, height }, seat, places, surroundsControls: false };
}

/**
 * Tries a ring round the controls, then a ring beneath them, then rows. A ring may be taller than
 * `room`, and scroll.
 */
export function seatLayout(count: number, room: Size): SeatLayout {
  const { middle, smallest } = ROUND_THE_CONTROLS;
  const surroundsControls = room.width >= middle.width + 2 * smallest.width + 1;
  for (const stretch of [1, 1.15, 1.3, 1.5]) {
    const space = { width: room.width, height: room.height * stretch };
    const ring = ringShape(
      Math.max(FEWEST, count),
      space,
      surroundsControls ? ROUND_THE_CONTROLS : BENEATH_THE_CONTROLS
    );
    if (ring) return { ...ring, places: ring.places.slice(0, count), ring, surroundsControls };
  }
  return inRows(count, room.width);
}

export function nearestPlace({ places }: SeatLayout, to: Point): number {
  const distances = places.map(({ x, y }) => Math.hypot(x - to.x, y - to.y));
  return distances.indexOf(Math.min(...distances));
}
