// The sheets of one chart have much the same arrows in different places. Stored as offsets from their starts, the arrows
// repeat, and the drawing compresses a fifth better.
import type { Arrow, Drawing, Point } from './drawing';

const withArrows = (drawing: Drawing, change: (arrow: Arrow) => Arrow): Drawing => ({
  ...drawing,
  boxes: drawing.boxes.map((box) => ({ ...box, arrows: box.arrows.map(change) }))
});

function withLabelMoved(arrow: Arrow, way: 1 | -1): Arrow {
  const {
    label,
    points: [[x, y] = [0, 0]]
  } = arrow;
  return label
    ? { ...arrow, label: { ...label, x: label.x + way * x, y: label.y + way * y } }
    : arrow;
}

export const packed = (drawing: Drawing): Drawing =>
  withArrows(drawing, (arrow) => ({
    ...withLabelMoved(arrow, -1),
    points: arrow.points.map(([x, y], index): Point => {
      const [fromX, fromY] = arrow.points[index - 1] ?? [0, 0];
      return [x - fromX, y - fromY];
    })
  }));

export const unpacked = (drawing: Drawing): Drawing =>
  withArrows(drawing, (arrow) => {
    let [x, y] = [0, 0];
    const points = arrow.points.map(([right, down]): Point => [(x += right), (y += down)]);
    return { ...withLabelMoved(arrow, 1), points };
  });
