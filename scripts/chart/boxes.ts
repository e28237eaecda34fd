import type { AnyStateNode } from 'xstate';
import { cadence, fullTable } from '../../src/lib/chart/cadence';
import type { Arrow, Box, Line, Point, Shape } from '../../src/lib/chart/drawing';
import type { Step } from '../../src/lib/engine/step';
import { findRules } from '../../src/lib/machines/game/ruleSets';
import { childrenOf, pathOf } from '../../src/lib/simulation/model';
import type { Arranged, Flow, Piece } from './arrange';
import type { Link } from './links';
import { bodyOf, headingOf, typeset } from './text';

const PAD = 22;
const LEAF_WIDTH = 170;
const HEADING_WIDTH = 420;
const REGION_WIDTH = 230;
/** Room for a region's name, two lines on when it is due, and its calendar. */
const CALENDAR_TOP = 104;
const REGION_HEADING = 146;
const CALENDAR_CAPTION: Line = { text: 'Wakes on nights', voice: 'guard', y: CALENDAR_TOP - 7 };

const gameOf = ({ path: [id] }: AnyStateNode) => findRules(id);

function keepsCalendar(state: AnyStateNode): boolean {
  const rules = gameOf(state);
  return !!rules && cadence(fullTable(rules.id), state.key).length > 0;
}

export type Place = (piece: Piece, corner: Point) => Box['children'][number];

function pieceOf(
  state: AnyStateNode,
  box: Pick<Box, 'shape' | 'width' | 'height' | 'lines'> & Partial<Box>
): Piece {
  const initial = state.parent?.type === 'compound' && state.parent.initial.target[0] === state;
  return {
    state,
    box: {
      path: pathOf(state),
      initial,
      parallel: state.type === 'parallel',
      children: [],
      arrows: [],
      ...box
    },
    entrances: new Map(),
    exits: new Map()
  };
}

function shapeOf(state: AnyStateNode): Shape {
  const step: Step | undefined = state.meta;
  if (state.type === 'final') return 'final';
  if (!step && state.always) return 'passing';
  return step?.awaits ? 'decision' : 'announcement';
}

export function leaf(state: AnyStateNode): Piece {
  const { lines, width, height } = typeset(
    [...headingOf(state, 'name'), ...bodyOf(state)],
    LEAF_WIDTH,
    7
  );
  return pieceOf(state, { shape: shapeOf(state), lines, width: width + 28, height: height + 10 });
}

export function folded(state: AnyStateNode): Piece {
  const { lines, width, height } = typeset(headingOf(state, 'title'), HEADING_WIDTH, 10);
  return pieceOf(state, {
    shape: 'folded',
    lines,
    width: Math.max(width + 90, 300),
    height: height + 16
  });
}

/** Draws a compound state round its arranged children, and extends the links that cross its border. */
export function group(
  state: AnyStateNode,
  pieces: readonly Piece[],
  links: readonly Link[],
  inside: Arranged,
  flow: Flow,
  place: Place
): Piece {
  const order = state.parent?.type === 'parallel' ? childrenOf(state.parent).indexOf(state) + 1 : 0;
  // The root is drawn one game at a time, so its own description would mislead.
  const phrases =
    state.parent || pathOf(state) ? [...headingOf(state, 'title'), ...bodyOf(state)] : [];
  const heading = typeset(
    phrases,
    order ? Math.max(inside.width, REGION_WIDTH - 2 * PAD) : HEADING_WIDTH,
    10
  );
  const turnsDown = flow === 'RIGHT' && links.some(({ to }) => !to);
  const top = Math.max(order && gameOf(state) ? REGION_HEADING : 0, heading.height + 14);
  const width =
    Math.max(inside.width, heading.width + (order ? 0 : 50), order ? REGION_WIDTH - 2 * PAD : 0) +
    2 * PAD;
  const height =
    top +
    inside.height +
    (turnsDown ? 30 : 0) +
    (flow === 'DOWN' && links.some(({ to }) => !to) ? 0 : PAD);
  const left = Math.round((width - inside.width) / 2);
  const moved = ([x, y]: Point): Point => [x + left, y + top];

  const entrances = new Map<AnyStateNode, number>();
  const exits = new Map<AnyStateNode, number>();
  const arrows = inside.arrows.map((arrow, index): Arrow => {
    const link = links[index];
    const points = arrow.points.map(moved);
    const [[startX] = [0], [endX] = [0]] = [points[0], points.at(-1)];
    if (link && !link.from) {
      entrances.set(link.target, startX);
      points.unshift([startX, 0]);
    }
    if (link && !link.to) {
      // Arrows leave a row from the middle of its bottom edge, so that rows stack one under another.
      const gap =
        exits.get(link.target) ?? (turnsDown ? Math.round(width / 2) + exits.size * PAD : endX);
      exits.set(link.target, gap);
      if (turnsDown) points.push([endX, height - PAD], [gap, height - PAD]);
      points.push([gap, height]);
    }
    const { label } = arrow;
    return {
      ...arrow,
      points,
      ...(label && { label: { ...label, x: label.x + left, y: label.y + top } })
    };
  });

  const piece = pieceOf(state, {
    shape: order ? 'region' : state.parent ? 'group' : 'sheet',
    width,
    height,
    lines: [...heading.lines, ...(order > 0 && keepsCalendar(state) ? [CALENDAR_CAPTION] : [])],
    children: pieces.map((each, index) => place(each, moved(inside.corners[index] ?? [0, 0]))),
    arrows,
    ...(order > 0 && { turn: { caller: state.key, order, y: CALENDAR_TOP } })
  });
  return { ...piece, entrances, exits };
}

/** Regions stand side by side as declared, which is their waking order. ELK would reorder them. */
export function parallel(state: AnyStateNode, regions: readonly Piece[], place: Place): Piece {
  const heading = typeset([...headingOf(state, 'title'), ...bodyOf(state)], HEADING_WIDTH, 10);
  const top = heading.height + 12;
  const height = Math.max(...regions.map(({ box }) => box.height));
  let width = 0;
  const tall = new Map(
    regions.map((region) => [region, { ...region, box: { ...region.box, height } }])
  );
  const children = regions.map((region) => {
    const child = place(tall.get(region) ?? region, [width, top]);
    width += region.box.width;
    return child;
  });
  return pieceOf(state, {
    shape: 'group',
    width,
    height: top + height,
    lines: heading.lines,
    children
  });
}
