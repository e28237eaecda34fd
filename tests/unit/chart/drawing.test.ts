import { readFileSync } from 'node:fs';
import whole from 'virtual:chart';
import { describe, expect, test } from 'vitest';
import { pictures } from '../../../scripts/chart/pictures';
import { cadence, fullTable } from '../../../src/lib/chart/cadence';
import { boxAt, placed, sheetOf } from '../../../src/lib/chart/drawing';
import { DRAWN, TABLE_CHARTS } from '../../../src/lib/chart/tableCharts';
import { eventLogOf, playedOut } from '../../../src/lib/chart/eventLog';
import { idOf } from '../../../src/lib/chart/lights';
import { dealtRegions, withRegions } from '../../../src/lib/chart/regions';
import { seeded } from '../../../src/lib/engine/chance';
import { machineFor } from '../../../src/lib/machines/game';
import { gameMachine } from '../../../src/lib/machines/game/wholeChart';
import { begin } from '../../../src/lib/record/position';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import {
  nameOf,
  pathOf,
  STATES,
  transitionsOf,
  withDescendants
} from '../../../src/lib/simulation/model';

const drawing = withRegions(whole, dealtRegions(gameMachine.root));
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
  [
    'classic',
    'consort escort mafia don lawyer silencer maniac vigilante doctor bodyguard witch officer custom-role cupid'.split(
      ' '
    )
  ]
])("the %s night's regions stand side by side in waking order", (rules, order) => {
  const regions = unfolded(rules).filter(({ box }) => box.turn);
  expect(regions.toSorted((a, b) => a.x - b.x).map(({ box }) => box.turn.caller)).toEqual(order);
  expect(new Set(regions.map(({ y }) => y)).size).toBe(1);
});

const crowded = (drawing) =>
  drawing.boxes
    .filter((box) => {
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
    })
    .map(({ path }) => path);

test('however the phases are folded, no state or label covers another, or leaves its parent', () => {
  expect(crowded(drawing)).toEqual([]);
});

function expectUnbroken(drawing, rules, transitions) {
  const { sheets } = drawing.charts[rules];
  for (const sheet of sheets) {
    const boxes = placed(drawing, boxAt(drawing, sheet));
    const shownAs = (state) =>
      boxes.find(({ box }) => box.path === pathOf(state)) ?? shownAs(state.parent);
    const touches = ({ x, y, width, height }, [atX, atY]) =>
      overlap({ x, y, width, height }, { x: atX - 2, y: atY - 2, width: 4, height: 4 });
    for (const [index, transition] of transitions) {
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
}

test.each(CHARTS)(
  'in %s an arrow runs unbroken from its source to its target, or to the phase that hides it',
  (rules) => expectUnbroken(drawing, rules, [...DRAWN.entries()])
);

const own = (number, fields) => ({
  id: `custom-${number}`,
  name: `<b>Role</b> ${number}`,
  side: 'town',
  ability: 'block',
  ...fields
});
const table = (roles, customRoles = []) => ({
  rules: 'classic',
  options: {},
  customRoles,
  roles: [...roles, ...customRoles.map(({ id }) => id), 'citizen', 'citizen']
});
const drawingOf = (setup) =>
  withRegions(whole, dealtRegions(machineFor(setup).root), setup.customRoles);
const TWELVE = Array.from({ length: 12 }, (_, index) => own(index, { ability: 'point' }));
const TIMED = table(
  ['cupid', 'mafia'],
  [
    own(1, { nights: 'even', ability: 'save' }),
    own(2, { nights: 'odd' }),
    own(3, { nights: 'first' })
  ]
);

describe.each([
  ['the Mafia alone', table(['mafia', 'hunter']), ['mafia']],
  ['own roles', TIMED, ['<b>Role</b> 2', '<b>Role</b> 3', 'mafia', '<b>Role</b> 1', 'cupid']],
  [
    'more regions than the whole chart',
    table(['witch', 'officer', 'don', 'escort', 'mafia'], TWELVE),
    ['escort', 'mafia', 'don', 'witch', 'officer', ...TWELVE.map(({ name }) => name)]
  ]
])('a deck with %s', (_, setup, titles) => {
  const dealt = drawingOf(setup);
  const boxes = placed(dealt, sheetOf(dealt, 'classic', []));
  const states = withDescendants(machineFor(setup).root);

  test('has its own regions, in waking order, which fill the night', () => {
    const regions = boxes.filter(({ box }) => box.turn);
    const night = boxes.find(({ box }) => box.parallel);
    expect(regions.map(({ box }) => [box.turn.order, box.lines[0].text])).toEqual(
      titles.map((title, index) => [index + 1, title])
    );
    expect([...regions.map(({ x }) => x), night.x + night.width]).toEqual([
      night.x,
      ...regions.map(({ x, width }) => x + width)
    ]);
    expect(boxes.map(({ box }) => box.path).sort()).toEqual(states.map(pathOf).sort());
  });

  test('is drawn with nothing covered, and no arrow broken', () => {
    expect(crowded(dealt)).toEqual([]);
    const { sheets } = dealt.charts.classic;
    const few = {
      ...dealt,
      charts: { classic: { sheets: sheets.filter((_, index) => index % 9 === 0) } }
    };
    expectUnbroken(
      few,
      'classic',
      states.flatMap(transitionsOf).map((each) => [idOf(each), each])
    );
  });
});

test("an event in one own role's region lights no arrow of another's", () => {
  const dealt = drawingOf(TIMED);
  const { lights } = playedOut(eventLogOf(begin(TIMED)), seeded(1)).find(
    ({ event }) => event.role === 'custom-2'
  );
  const lit = placed(dealt, sheetOf(dealt, 'classic', [])).flatMap(({ box }) =>
    box.arrows
      .filter(({ transitions }) => transitions.some((id) => lights.taken.has(id)))
      .map(() => box.path)
  );
  expect(lit).toEqual(['classic.night.custom-2']);
});

test.each([
  ['custom-1', [2, 4, 6]],
  ['custom-2', [1, 3, 5]],
  ['custom-3', [1]],
  ['cupid', [1]]
])('the calendar of %s', (caller, nights) => {
  const shown = cadence(begin(TIMED).snapshot.context.game, caller);
  expect(shown.filter(({ wakes }) => wakes).map(({ number }) => number)).toEqual(nights);
});

test('regions of one shape are shipped once', () => {
  expect(
    whole.boxes
      .filter(({ path, turn }) => turn && path.startsWith('classic.'))
      .map(({ turn }) => turn.caller)
  ).toEqual(['consort', 'mafia', 'doctor', 'witch', 'officer', 'cupid']);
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
