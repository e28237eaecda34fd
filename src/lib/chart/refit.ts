import { boxAt, type Box, type Drawing, type Point } from './drawing';

/** Room for an arrow's label to pass beside a state. */
const CLEAR = 100;

type Span = readonly [left: number, right: number];

/** Takes in every box that lies across an edge of the span, because a box and its arrows must move as one. */
function widened([left, right]: Span, rects: readonly { x: number; width: number }[]): Span {
  const across = rects.find(
    ({ x, width }) => x < right && x + width > left && (x < left || x + width > right)
  );
  return across
    ? widened([Math.min(left, across.x), Math.max(right, across.x + across.width)], rects)
    : [left, right];
}

/**
 * Resizes a box after one child's width has changed, without a layout engine. That child was laid out as the widest,
 * so everything else is either within its width and stays, or is beside it and moves with its edge. `moved` is how far
 * a box's left edge has gone to the right.
 */
export function refitted(
  drawing: Drawing,
  box: Box,
  at: number,
  inner: { box: Box; index: number; moved: number }
): { box: Box; moved: number } {
  const rects = box.children.map((child) => ({ ...child, width: boxAt(drawing, child.box).width }));
  const { x: childLeft = 0, width = 0 } = rects[at] ?? {};
  const [left, right] = widened([childLeft, childLeft + width], rects);
  const spans = [
    ...rects.filter((_, index) => index !== at),
    ...box.arrows.flatMap(({ label }) => label ?? []),
    ...box.arrows.flatMap(({ points }) => points.map(([x]) => ({ x, width: 0 })))
  ].filter((span) => span.x + span.width / 2 > left && span.x + span.width / 2 < right);

  const innerLeft = childLeft + inner.moved;
  const newLeft = Math.min(innerLeft, ...spans.map(({ x }) => x - CLEAR));
  const newRight = Math.max(
    innerLeft + inner.box.width,
    ...spans.map((span) => span.x + span.width + CLEAR)
  );
  const moved = newLeft - left;
  const grown = newRight - right - moved;
  const shifted = (x: number, across = 0): number =>
    x + (x + across / 2 <= left ? 0 : x + across / 2 >= right ? grown : -moved);

  return {
    moved,
    box: {
      ...box,
      width: box.width + grown,
      children: rects.map((rect, index) =>
        index === at
          ? { box: inner.index, x: innerLeft - moved, y: rect.y }
          : { box: rect.box, x: shifted(rect.x, rect.width), y: rect.y }
      ),
      arrows: box.arrows.map(({ label, ...arrow }) => ({
        ...arrow,
        points: arrow.points.map(([x, y]): Point => [shifted(x), y]),
        ...(label && { label: { ...label, x: shifted(label.x, label.width) } })
      }))
    }
  };
}
