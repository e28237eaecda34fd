import { expect, test } from 'vitest';
import { grown, ringShape } from '../../src/lib/ui/ringShape';

const TABLETS = [
  [1180, 820],
  [820, 1180],
  [1024, 768],
  [768, 1024],
  [1280, 720]
];

test.each(TABLETS)(
  'every table has a ring at %i × %i, with each seat in it once',
  (width, height) => {
    const [across, down] = [width / 16 - 1.2, height / 16 - 4.5];
    for (let seats = 4; seats <= 30; seats++) {
      const { sides, width, height } = ringShape(seats, across, down);
      expect(sides.reduce((sum, side) => sum + side)).toBe(seats);
      expect(Math.min(...sides)).toBeGreaterThan(0);
      expect(sides[0] * width).toBeLessThanOrEqual(across);
      expect((sides[1] + 2) * height).toBeLessThanOrEqual(down);
    }
  }
);

test.each(TABLETS)('at night the seats grow in their places, and still fit %i × %i', (x, y) => {
  const [across, down] = [x / 16 - 1.2, y / 16 - 4.5];
  for (let seats = 4; seats <= 30; seats++) {
    const day = ringShape(seats, across, down);
    const { sides, width, height } = grown(day, across, down);
    expect([sides, width >= day.width, height >= day.height]).toEqual([day.sides, true, true]);
    expect(sides[0] * width).toBeLessThanOrEqual(across);
    expect((sides[1] + 2) * height).toBeLessThanOrEqual(down);
  }
});

test('a phone gets a grid', () => {
  expect(ringShape(8, 390 / 16, 844 / 16)).toBeNull();
  expect(ringShape(8, 844 / 16, 390 / 16)).toBeNull();
});
