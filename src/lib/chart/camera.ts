import type { Point, Rect } from './drawing';

/** Which part of the sheet is in the window: the point at its middle, and how large it is drawn. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The smallest type on the chart is 13 px, and is still read with ease at this scale. */
export const READING_SCALE = 0.9;
/** Below this the small type can't be read, so only the states' names are drawn, and larger. */
export const DETAIL_SCALE = 0.7;
/** A night with every role in it fits a phone. */
const MIN_SCALE = 0.04;
const MAX_SCALE = 2.5;
const MARGIN = 16;
/** Enough to see where a step leads. */
const LOOK_AHEAD = 130;

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** The middle of the window never leaves the sheet, so the chart can't be lost. */
export const kept = ({ x, y, scale }: View, sheet: Size): View => ({
  x: clamp(x, 0, sheet.width),
  y: clamp(y, 0, sheet.height),
  scale
});

export const panned = ({ x, y, scale }: View, [right, down]: Point): View => ({
  x: x - right / scale,
  y: y - down / scale,
  scale
});

/** Zooms about a point, measured from the middle of the window, which stays under the finger. */
export function zoomed(view: View, factor: number, [right, down]: Point = [0, 0]): View {
  const scale = clamp(view.scale * factor, MIN_SCALE, MAX_SCALE);
  const shift = 1 / view.scale - 1 / scale;
  return { x: view.x + right * shift, y: view.y + down * shift, scale };
}

export function fitted({ x, y, width, height }: Rect, window: Size): View {
  const room = Math.min(window.width / (width + 2 * MARGIN), window.height / (height + 2 * MARGIN));
  return { x: x + width / 2, y: y + height / 2, scale: clamp(room, MIN_SCALE, 1) };
}

/**
 * Shows a step with as much of what holds it as there is room for, so that the view stands still
 * while play stays in one phase. `nest` runs from the step outwards.
 */
export function framed(nest: readonly Rect[], scale: number, window: Size): View {
  function middle(start: 'x' | 'y', length: 'width' | 'height'): number {
    const half = window[length] / scale / 2;
    let inner: { centre: number; end: number } | null = null;
    for (const rect of nest) {
      const [from, to] = [rect[start] - MARGIN, rect[start] + rect[length] + MARGIN];
      // The extra pixel keeps a phase that was fitted exactly from failing by a rounding error.
      if (inner && to - from > 2 * half + 1) {
        // Names are at the top, so the view goes no further down than it must.
        const wanted =
          start === 'y' ? Math.min(inner.centre, inner.end + LOOK_AHEAD - half) : inner.centre;
        return clamp(wanted, from + half, to - half);
      }
      inner = { centre: (from + to) / 2, end: to };
    }
    return inner?.centre ?? 0;
  }
  return { x: middle('x', 'width'), y: middle('y', 'height'), scale };
}
