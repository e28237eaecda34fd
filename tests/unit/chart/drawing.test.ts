import { readFileSync } from 'node:fs';
import drawing from 'virtual:chart';
import { describe, expect, test } from 'vitest';
import { pictures } from '../../../scripts/chart/pictures';
import { cadence, fullTable } from '../../../src/lib/chart/cadence';
import { boxAt, placed, sheetOf } from '../../../src/lib/chart/drawing';
import { DRAWN, TABLE_CHARTS } from '../../../src/lib/chart/tableCharts';
import { RULE_SETS } from '../../../src/lib/machines/ruleSets';
import { nameOf, pathOf, STATES, withDescendants } from '../../../src/lib/simulation/model';

const unfolded = (rules) => placed(drawing, sheetOf(drawing, rules, []));
const CHARTS = [...RULE_SETS, ...TABLE_CHARTS].map(({ id }) => id);
const everything = CHARTS.flatMap(unfolded);

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each(Object.entries(pictures()))('%s is not stale', (path, svg) => {
  expect(readFileSync(path, 'utf8') === svg, `Run “npm run chart”, and commit ${path}`).toBe(true);
});

test('every state and every transition is drawn', () => {
  const paths = everything.map(({ box }) => box.path);
  const drawn = everything.flatMap(({ box }) => [
    ...box.arrows.filter(({ head }) => head).flatMap(({ transitions }) => transitions),
    ...box.lines.map(({ transition }) => transition)
  ]);
  const states = [...STATES, ...TABLE_CHARTS.flatMap(({ root }) => withDescendants(root))];
  expect(states.map(pathOf).filter((path) => !paths.includes(path))).toEqual([]);
  expect(DRAWN.filter((_, index) => !drawn.includes(index)).map(nameOf)).toEqual([]);
});

test.each([
  ['azerbaijani', ['clan', 'don', 'commissar', 'traitor', 'maniac']],
  ['classic', ['mafia', 'doctor', 'officer', 'cupid']]
])("the %s night's regions stand side by side in waking order", (rules, order) => {
  const regions = unfolded(rules).filter(({ box }) => box.turn);
  expect(regions.toSorted((a, b) => a.x - b.x).map(({ box }) => box.turn.caller)).toEqual(order);
  expect(new Set(regions.map(({ y }) => y)).size).toBe(1);
});

test('however the phases are folded, no state or label covers another, or leaves its parent', () => {
  const faults = drawing.boxes.filter((box) => {
    const rects = [
      ...box.children.map((child) => ({ ...boxAt(drawing, child.box), ...child })),
      ...box.arrows.flatMap(({ label }) => label ?? [])
    ];
    return rects.some(
      (rect, index) =>
        rect.x < 0 ||
        rect.x + rect.width > box.width ||
        rect.y + rect.height > box.height ||
        rects.slice(0, index).some((other) => overlap(rect, other))
    );
  });
  expect(faults.map(({ path }) => path)).toEqual([]);
});

describe.each(CHARTS)('the drawing of %s', (rules) => {
  test('an arrow runs unbroken from its source to its target, or to the phase that hides it', () => {
    const { sheets } = drawing.charts[rules];
    for (const sheet of sheets) {
      const boxes = placed(drawing, boxAt(drawing, sheet));
      const shownAs = (state) =>
        boxes.find(({ box }) => box.path === pathOf(state)) ?? shownAs(state.parent);
      const touches = ({ x, y, width, height }, [atX, atY]) =>
        overlap({ x, y, width, height }, { x: atX - 2, y: atY - 2, width: 4, height: 4 });
      for (const [index, transition] of DRAWN.entries()) {
        const parts = boxes.flatMap(({ box, x, y }) =>
          box.arrows
            .filter(({ transitions }) => transitions.includes(index))
            .map(({ points }) => points.map(([atX, atY]) => [x + atX, y + atY]))
        );
        if (parts.length === 0) continue;
        const joins = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) <= 2;
        const starts = parts
          .map((part) => part[0])
          .filter((start) => !parts.some((part) => joins(part.at(-1), start)));
        const ends = parts
          .map((part) => part.at(-1))
          .filter((end) => !parts.some((part) => joins(part[0], end)));
        expect(
          starts.map((start) => touches(shownAs(transition.source), start)),
          nameOf(transition)
        ).toEqual([true]);
        expect(
          ends.map((end) => touches(shownAs(transition.target[0]), end)),
          nameOf(transition)
        ).toEqual([true]);
      }
    }
  });
});

describe.each(RULE_SETS.map(({ id }) => id))('folding %s', (rules) => {
  test('a folded phase hides its own states and no others', () => {
    for (const phase of drawing.charts[rules].phases) {
      const paths = (boxes) => boxes.map(({ box }) => box.path);
      expect(paths(placed(drawing, sheetOf(drawing, rules, [phase])))).toEqual(
        paths(unfolded(rules)).filter((path) => !path.startsWith(`${phase}.`))
      );
    }
  });
});

test.each([
  ['don', {}, 0, [1, 2, 3, 4, 5, 6]],
  ['commissar', {}, 6, [2, 4, 6]],
  ['traitor', {}, 7, [9, 12]],
  ['maniac', { earlyCadence: true }, 1, [1, 4]]
])('the calendar of the %s, with %j, in round %i', (caller, options, round, nights) => {
  const shown = cadence({ ...fullTable('azerbaijani'), options, round }, caller);
  expect(shown.filter(({ wakes }) => wakes).map(({ number }) => number)).toEqual(nights);
});
