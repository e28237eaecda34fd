import type { Attachment } from 'svelte/attachments';
import type { Point } from '$lib/chart/drawing';

export interface Gestures {
  pan(by: Point): void;
  /** `about` and `at` are measured from the middle of the element. */
  zoom(factor: number, about?: Point): void;
  tap(target: Element, at: Point): void;
}

/** A finger that moves fewer pixels than this is tapping. */
const SLOP = 6;
const STRIDE = 80;
export const ZOOM_STEP = 1.25;

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [STRIDE, 0],
  ArrowRight: [-STRIDE, 0],
  ArrowUp: [0, STRIDE],
  ArrowDown: [0, -STRIDE]
};
const ZOOMS: Readonly<Record<string, number>> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP
};

const distance = ([x, y]: Point, [toX, toY]: Point): number => Math.hypot(toX - x, toY - y);

export const gestures =
  ({ pan, zoom, tap }: Gestures): Attachment<HTMLElement> =>
  (element) => {
    const fingers = new Map<number, Point>();
    let tapping: Element | null = null;

    function pointOf({ clientX, clientY }: MouseEvent): Point {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [clientX - left - width / 2, clientY - top - height / 2];
    }

    function press(event: PointerEvent): void {
      if (event.button !== 0) return;
      tapping = fingers.size === 0 && event.target instanceof Element ? event.target : null;
      fingers.set(event.pointerId, pointOf(event));
      element.setPointerCapture(event.pointerId);
    }

    function move(event: PointerEvent): void {
      const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
      if (!from || (tapping && distance(from, to) < SLOP)) return;
      tapping = null;
      fingers.set(event.pointerId, to);
      pan([(to[0] - from[0]) / fingers.size, (to[1] - from[1]) / fingers.size]);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (!other || distance(from, other) === 0) return;
      const between: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
      zoom(distance(to, other) / distance(from, other), between);
    }

    function lift(event: PointerEvent): void {
      fingers.delete(event.pointerId);
      if (tapping && event.type === 'pointerup') tap(tapping, pointOf(event));
      tapping = null;
    }

    function wheel(event: WheelEvent): void {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20;
      // A pinch on a touchpad arrives as a wheel with Ctrl held.
      if (event.ctrlKey)
        zoom(2 ** -Math.max(-0.3, Math.min((event.deltaY * pixels) / 100, 0.3)), pointOf(event));
      else pan([-event.deltaX * pixels, -event.deltaY * pixels]);
    }

    function key(event: KeyboardEvent): void {
      const [by, factor] = [ARROWS[event.key], ZOOMS[event.key]];
      if (event.ctrlKey || event.metaKey || event.altKey || (!by && !factor)) return;
      event.preventDefault();
      if (by) pan(by);
      if (factor) zoom(factor);
    }

    const ending = new AbortController();
    const options = { signal: ending.signal, passive: false };
    element.addEventListener('pointerdown', press, options);
    element.addEventListener('pointermove', move, options);
    element.addEventListener('pointerup', lift, options);
    element.addEventListener('pointercancel', lift, options);
    element.addEventListener('wheel', wheel, options);
    element.addEventListener('keydown', key, options);
    return () => ending.abort();
  };
