import { expect, test } from 'vitest';
import { FORMS, ringShape } from '../../src/lib/ui/seats/ringShape';

const TABLETS = [
  [1180, 820],
  [820, 1180],
  [1024, 768],
  [768, 1024],
  [1280, 720]
];
const under = (bar, width, height) => ({ width: width / 16 - 0.8, height: height / 16 - bar });
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function faults(count, space, form) {
  const { seat, places, middle } = ringShape(count, space, form);
  const boxes = places.map(({ x, y }) => ({
    x: x - seat.width / 2,
    y: y - seat.height / 2,
    ...seat
  }));
  // From the bottom, clockwise on the screen.
  const bearings = places.map(
    ({ x, y }) =>
      (Math.atan2(space.width / 2 - x, y - space.height / 2) + 2 * Math.PI) % (2 * Math.PI)
  );
  return Object.entries({
    missing: boxes.length !== count,
    outside: boxes.some(
      ({ x, y }) =>
        Math.min(x, y, space.width - x - seat.width, space.height - y - seat.height) < -0.001
    ),
    overlapping: boxes.some((box, index) =>
      [middle, ...boxes.slice(0, index)].some((other) => overlap(box, other))
    ),
    outOfOrder: bearings.some((bearing, index) => bearing <= bearings[index - 1])
  }).flatMap(([fault, found]) => (found ? [`${count} seats: ${fault}`] : []));
}

test.each(TABLETS)('every table has a ring at %i × %i, with room for each seat', (x, y) => {
  for (let seats = 4; seats <= 30; seats++)
    for (const form of [FORMS.token, FORMS.twoWay])
      expect(faults(seats, under(4.3, x, y), form)).toEqual([]);
  expect(faults(10, under(7.6, x, y), FORMS.judged)).toEqual([]);
});

test('a small table gets larger tokens than a large one', () => {
  for (const [x, y] of TABLETS.slice(0, 2)) {
    const [seven, twenty, thirty] = [7, 20, 30].map(
      (seats) => ringShape(seats, under(4.3, x, y), FORMS.token).seat.height
    );
    expect(seven).toBeGreaterThan(twenty * 1.15);
    expect(twenty).toBeGreaterThan(thirty * 1.15);
  }
});

test('a phone gets a grid', () => {
  expect(ringShape(8, under(4.3, 390, 844), FORMS.token)).toBeNull();
  expect(ringShape(8, under(4.3, 844, 390), FORMS.token)).toBeNull();
});
