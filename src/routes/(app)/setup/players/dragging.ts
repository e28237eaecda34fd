// Dragging a seat, by mouse, pen or finger. Where the seats can scroll, a finger that sets off up or
// down scrolls them, and one that rests for a moment or sets off sideways lifts the seat.
import type { Point } from '$lib/ui/seats/ringShape';

/** A finger lifts a seat by resting this many milliseconds, or by moving this many pixels. */
const HOLD = 250;
const SLOP = 8;

export interface Dragged {
  /** The seat at this index is held at this point of the window. */
  over(index: number, point: Point): void;
  drop(): void;
  cancel(): void;
}

interface Press {
  readonly pointerId: number;
  readonly index: number;
  readonly start: Point;
  readonly mayScroll: boolean;
  readonly timer: ReturnType<typeof setTimeout>;
  lifted: boolean;
}

/** Listens on the element that holds the seats, each of which has its number in `data-chair`. */
export function dragSeats(room: HTMLElement, dragged: Dragged): () => void {
  let press: Press | null = null;
  /** The click that ends a drag must not count as a tap. */
  let travelled = false;

  function lift(point: Point): void {
    if (!press) return;
    press.lifted = true;
    dragged.over(press.index, point);
  }

  function end(how: 'drop' | 'cancel'): void {
    clearTimeout(press?.timer);
    if (press?.lifted) dragged[how]();
    press = null;
  }

  function down({ target, button, isPrimary, pointerId, pointerType, x, y }: PointerEvent): void {
    end('cancel');
    travelled = false;
    const chair = target instanceof Element && target.closest<HTMLElement>('[data-chair]');
    if (!chair || button !== 0 || !isPrimary) return;
    press = {
      pointerId,
      index: Number(chair.dataset.chair) - 1,
      start: { x, y },
      mayScroll: pointerType !== 'mouse' && getComputedStyle(chair).touchAction !== 'none',
      timer: setTimeout(() => press?.lifted || lift({ x, y }), HOLD),
      lifted: false
    };
  }

  function move({ pointerId, x, y }: PointerEvent): void {
    if (press?.pointerId !== pointerId) return;
    const [across, along] = [Math.abs(x - press.start.x), Math.abs(y - press.start.y)];
    travelled ||= Math.hypot(across, along) >= SLOP;
    if (!travelled) return;
    if (!press.lifted && press.mayScroll && along > across) end('cancel');
    else lift({ x, y });
  }

  function holdStill(event: Event): void {
    if (press?.lifted && event.cancelable) event.preventDefault();
  }

  function swallow(event: MouseEvent): void {
    if (travelled && event.detail > 0) event.stopPropagation();
  }

  const listening = new AbortController();
  const { signal } = listening;
  room.addEventListener('pointerdown', down, { signal });
  // Safari lets a touch be kept from scrolling only by a listener that was there before it began.
  room.addEventListener('touchmove', holdStill, { signal, passive: false });
  room.addEventListener('contextmenu', holdStill, { signal });
  room.addEventListener('click', swallow, { signal, capture: true });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', () => end('drop'), { signal });
  addEventListener('pointercancel', () => end('cancel'), { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && end('cancel'), { signal });
  return () => {
    clearTimeout(press?.timer);
    listening.abort();
  };
}
