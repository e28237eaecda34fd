import { expect, test } from 'vitest';
import { fitted, framed, kept, zoomed } from '../../../src/lib/chart/camera';

const window = { width: 800, height: 600 };
const phase = { x: 0, y: 1000, width: 2000, height: 400 };
const sheet = { x: 0, y: 0, width: 2000, height: 5000 };
const step = (x, y) => ({ x, y, width: 100, height: 50 });

test('a zoom keeps the point under the finger, and has limits', () => {
  expect(zoomed({ x: 500, y: 500, scale: 1 }, 2, [200, -100])).toEqual({
    x: 600,
    y: 450,
    scale: 2
  });
  expect(zoomed({ x: 0, y: 0, scale: 1 }, 1e9).scale).toBe(2.5);
  expect(zoomed({ x: 0, y: 0, scale: 1 }, 0).scale).toBeGreaterThan(0);
});

test('the chart cannot be dragged out of sight', () => {
  expect(kept({ x: -900, y: 9000, scale: 1 }, sheet)).toEqual({ x: 0, y: 5000, scale: 1 });
});

test('fitting shows the whole, and never enlarges', () => {
  expect(fitted(sheet, window).scale * sheet.height).toBeLessThan(window.height);
  expect(fitted(step(0, 0), window)).toEqual({ x: 50, y: 25, scale: 1 });
});

test('the view stands still along a side on which the phase fits, and follows along the other', () => {
  const [first, second] = [step(700, 1020), step(1200, 1300)].map((each) =>
    framed([each, phase, sheet], 1, window)
  );
  expect(first.y).toBe(second.y);
  expect([first.x, second.x]).toEqual([750, 1250]);
});

test('a step at the edge of its phase is shown with the phase, not with the void beside it', () => {
  expect(framed([step(0, 1020), phase, sheet], 1, window).x).toBe(384);
});

test("a tall phase's name stays in view for as long as the step does", () => {
  const tall = { ...phase, height: 2000 };
  const topWith = (y) => framed([step(700, y), tall, sheet], 1, window).y - window.height / 2;
  expect(topWith(1350)).toBeLessThan(tall.y);
  expect(topWith(2000) + window.height).toBeGreaterThan(2050);
});
