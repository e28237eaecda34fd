export interface Size {
  readonly width: number;
  readonly height: number;
}
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface RingShape {
  readonly space: Size;
  readonly seat: Size;
  /** The centre of each seat, clockwise from the moderator's place at the bottom. */
  readonly places: readonly Point[];
  /** The step's room, from its top left corner. */
  readonly middle: Point & Size;
  /** The table's edge, from -1 to 1 each way. */
  readonly outline: readonly Point[];
}

/** The range of a seat's size, and the least room that the middle keeps before seats may grow. */
export interface SeatForm {
  readonly smallest: Size;
  readonly largest: Size;
  readonly middle: Size & { readonly area: number };
  /** The smallest middle that will do, for a ring with no step inside it. */
  readonly tightest?: SeatForm['middle'];
  /** How fast the largest size falls, above eight seats. */
  readonly crowding: number;
}

export const FORMS = {
  /** A token with the name beneath it. */
  token: {
    smallest: { width: 5.9, height: 4.6 },
    largest: { width: 11.5, height: 11 },
    middle: { width: 28, height: 27, area: 1000 },
    crowding: 0.7
  },
  /** A name printed both ways up. The middle must hold an answer. */
  twoWay: {
    smallest: { width: 6.2, height: 4 },
    largest: { width: 20, height: 8.5 },
    middle: { width: 26, height: 30, area: 0 },
    crowding: 0
  },
  /** A token with a judge's foul button beside it. */
  judged: {
    smallest: { width: 8.5, height: 4.6 },
    largest: { width: 11, height: 7.5 },
    middle: { width: 25, height: 27, area: 1000 },
    crowding: 0
  }
} as const satisfies Record<string, SeatForm>;

const TIGHTEST_MIDDLE = { width: 25, height: 22, area: 0 };
const WIDEST_MIDDLE = 50;
const GAP = 0.25;
/** The height that a seat's name takes. The rest is the token, whose size is what people notice. */
const NAME_HEIGHT = 2.8;
const SAMPLES = 96;
const PASSES = 3;

/** A rounder table is worth slightly smaller seats. */
const OUTLINES = [2.4, 3.2, 5, 24].map((squareness, index) => ({
  worth: 1 - index * 0.07,
  outline: Array.from({ length: SAMPLES + 1 }, (_, sample): Point => {
    const angle = (sample / SAMPLES) * 2 * Math.PI;
    const [x, y] = [-Math.sin(angle), Math.cos(angle)];
    const reach = (Math.abs(x) ** squareness + Math.abs(y) ** squareness) ** (-1 / squareness);
    return { x: x * reach, y: y * reach };
  })
}));

/** The distance between two seats, measured in seat sizes. Below 1 they overlap. */
const apart = (a: Point, b: Point, seat: Size): number =>
  Math.max(Math.abs(a.x - b.x) / (seat.width + GAP), Math.abs(a.y - b.y) / (seat.height + GAP));

const sum = (numbers: readonly number[]): number => numbers.reduce((all, each) => all + each, 0);

const between = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Spaces seats along the outline at equal straight-line distances, which are shorter round a corner. */
function spread(count: number, outline: readonly Point[], seat: Size, space: Size): Point[] {
  const path = outline.map(({ x, y }) => ({
    x: (space.width + x * (space.width - seat.width)) / 2,
    y: (space.height + y * (space.height - seat.height)) / 2
  }));
  const legs = path.slice(1).map((to, index) => {
    const from = path[index] ?? to;
    return { from, to, length: apart(from, to, seat) };
  });
  const round = sum(legs.map(({ length }) => length));

  /** Each stride leads to a seat from the one before it, so the first spans the moderator's place. */
  function walk(strides: readonly number[]): Point[] {
    const scale = round / sum(strides);
    const places: Point[] = [];
    let ahead = ((strides[0] ?? 0) * scale) / 2;
    for (const { from, to, length } of legs) {
      while (ahead <= length && places.length < count) {
        places.push({
          x: between(from.x, to.x, ahead / length),
          y: between(from.y, to.y, ahead / length)
        });
        ahead += (strides[places.length] ?? 0) * scale;
      }
      ahead -= length;
    }
    return places;
  }

  let strides = Array.from({ length: count }, () => 1);
  for (let pass = 0; pass < PASSES; pass++) {
    const gaps = gapsOf(walk(strides), seat);
    strides = strides.map((stride, index) => stride / (gaps[index] ?? 1));
  }
  return walk(strides);
}

const gapsOf = (places: readonly Point[], seat: Size, back = 1): number[] =>
  places.map((place, index) => apart(place, places.at(index - back) ?? place, seat));

const touch = (places: readonly Point[], seat: Size): boolean =>
  Math.min(...gapsOf(places, seat), ...gapsOf(places, seat, 2)) < 0.99;

/** The largest box between the seats that is no smaller than `least`. */
function middleOf(
  places: readonly Point[],
  seat: Size,
  space: Size,
  least: SeatForm['middle']
): RingShape['middle'] | null {
  let best: RingShape['middle'] | null = null;
  for (let { width } = least; width <= Math.min(WIDEST_MIDDLE, space.width); width++) {
    let [top, bottom] = [0, space.height];
    for (const { x, y } of places) {
      if (Math.abs(x - space.width / 2) >= (width + seat.width) / 2 + GAP) continue;
      if (y < space.height / 2) top = Math.max(top, y + seat.height / 2 + GAP);
      else bottom = Math.min(bottom, y - seat.height / 2 - GAP);
    }
    const height = bottom - top;
    if (height >= least.height && width * height >= (best ? best.width * best.height : least.area))
      best = { x: (space.width - width) / 2, y: top, width, height };
  }
  return best;
}

/** The ring with the largest seats for a space, or `null` if none fits and they must go in a grid. */
export function ringShape(count: number, space: Size, form: SeatForm): RingShape | null {
  const { smallest, largest } = form;
  // A large table keeps its room for the step, whose words have more names in them.
  const most = Math.min(1, (8 / count) ** form.crowding);
  let best: { shape: RingShape; score: number } | null = null;
  for (const { outline, worth } of OUTLINES) {
    const ringAt = (share: number, least: SeatForm['middle']): RingShape | null => {
      const seat = {
        width: between(smallest.width, largest.width, share),
        height: between(smallest.height, largest.height, share)
      };
      const places = spread(count, outline, seat, space);
      const middle = !touch(places, seat) && middleOf(places, seat, space, least);
      return middle ? { space, seat, places, middle, outline } : null;
    };
    let shape = ringAt(0, form.tightest ?? TIGHTEST_MIDDLE);
    for (let [share, step] = [0, most / 2]; shape && step > 0.02; step /= 2) {
      const larger = ringAt(share + step, form.middle);
      if (larger) [shape, share] = [larger, share + step];
    }
    if (!shape) continue;
    const { seat, middle } = shape;
    const score =
      (seat.height - NAME_HEIGHT) * worth * Math.min(1, middle.height / form.middle.height);
    if (!best || score > best.score) best = { shape, score };
  }
  return best?.shape ?? null;
}
