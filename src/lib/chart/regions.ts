// A night whose regions depend on the deck is shipped with one drawing for each shape of region,
// and put together here for the deck in play.
import type { AnyStateNode } from 'xstate';

import type { Chart } from '../machines/game/mount';
import * as GAMES from '../machines/game/games';
import {
  nameOf,
  pathOf,
  STATES,
  TRANSITIONS,
  transitionsOf,
  withDescendants
} from '../simulation/model';
import { boxAt, isWithin, type Box, type Drawing, type Line, type TransitionId } from './drawing';
import { idOf } from './lights';
import { refitted } from './refit';

const DEALT = Object.values(GAMES).flatMap(
  ({ rules, chart }: { rules: { id: string }; chart: Chart }) => (chart.forDeck ? rules.id : [])
);

/** The regions of a machine's nights that come and go with the deck. */
export const dealtRegions = (root: AnyStateNode): AnyStateNode[] =>
  withDescendants(root).filter(
    ({ parent, path: [game = ''] }) => parent?.type === 'parallel' && DEALT.includes(game)
  );

const transitionsIn = (region: AnyStateNode) => withDescendants(region).flatMap(transitionsOf);

/** A key that is equal for two regions that differ only in who wakes, and when. */
export const shapeOf = (region: AnyStateNode): string =>
  transitionsIn(region)
    .map((transition) => nameOf(transition).replace(pathOf(region), ''))
    .join()
    .replaceAll(`: ${region.key}]`, ']');

/** Room beside a region's name for its margin and its number. */
const BESIDE_TITLE = 80;
const TITLE_SIZE = 22;
const MOST_LETTERS = 32;

/** An own role's name can be of any length and script, so it is cut, and squeezed if it may be too wide. */
function titled(line: Line, name: string, width: number): Line {
  const letters = [...name];
  const text = letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join('')}…` : name;
  const ems = [...text].reduce(
    (sum, letter) => sum + (/[ a-ln-vx-zа-ез-лн-ухцчъьэя-]/.test(letter) ? 0.62 : 1),
    0
  );
  const room = width - BESIDE_TITLE;
  return { ...line, text, ...(ems * TITLE_SIZE > room && { length: room }) };
}

type Names = readonly { id: string; name: string }[];

/** The drawing with these regions, in this order, as their games' nights. `names` has those of a table's own roles. */
export const withRegions = (
  whole: Drawing,
  regions: readonly AnyStateNode[],
  names: Names = []
): Drawing =>
  [...new Set(regions.map(({ parent }) => parent))].reduce(
    (drawing, night) =>
      withNight(
        drawing,
        regions.filter(({ parent }) => parent === night),
        names
      ),
    whole
  );

function withNight(whole: Drawing, regions: readonly AnyStateNode[], names: Names): Drawing {
  const path = regions[0]?.parent && pathOf(regions[0].parent);
  const night = whole.boxes.find((box) => box.path === path && box.parallel);
  if (!path || !night) return whole;

  const boxes = [...whole.boxes];
  const add = (box: Box): number => boxes.push(box) - 1;
  const samples = [...new Set(night.children.map(({ box }) => box))].flatMap((index) => {
    const box = boxAt(whole, index);
    const state = STATES.find((each) => pathOf(each) === box.path);
    return state ? { box, state, shape: shapeOf(state) } : [];
  });

  function regionBox(region: AnyStateNode, order: number): Box {
    const shape = shapeOf(region);
    const sample = samples.find((each) => each.shape === shape);
    if (!sample) throw new Error(`No drawing fits ${pathOf(region)}`);
    const [theirs, ours] = [transitionsIn(sample.state), transitionsIn(region)];
    const mine = (id: TransitionId): TransitionId => {
      const transition = ours[theirs.findIndex((each) => each === TRANSITIONS[Number(id)])];
      return transition ? idOf(transition) : id;
    };
    const copy = (box: Box): Box => ({
      ...box,
      path: pathOf(region) + box.path.slice(sample.box.path.length),
      lines: box.lines.map((line) =>
        line.transition === undefined ? line : { ...line, transition: mine(line.transition) }
      ),
      arrows: box.arrows.map((arrow) => ({ ...arrow, transitions: arrow.transitions.map(mine) })),
      children: box.children.map((child) => ({ ...child, box: add(copy(boxAt(whole, child.box))) }))
    });
    const box = copy(sample.box);
    const name = names.find(({ id }) => id === region.key)?.name ?? region.key;
    const lines = box.lines.map((line) => {
      if (line.voice === 'title') return titled(line, name, box.width);
      return line.voice === 'about' ? { ...line, text: region.description ?? '' } : line;
    });
    return { ...box, lines, turn: box.turn && { ...box.turn, caller: region.key, order } };
  }

  let width = 0;
  const children = regions.map((region, index) => {
    const box = regionBox(region, index + 1);
    const child = { box: add(box), x: width, y: night.children[0]?.y ?? 0 };
    width += box.width;
    return child;
  });

  /** Resizes a box to fit the new night, and says how far its left edge has moved. */
  function fitted(box: Box): { box: Box; moved: number } {
    if (box === night && night)
      return { box: { ...night, width, children }, moved: Math.round((night.width - width) / 2) };
    const at = box.children.findIndex((child) =>
      isWithin(path ?? '', boxAt(whole, child.box).path)
    );
    const holder = box.children[at];
    if (!holder) return { box, moved: 0 };
    const inner = fitted(boxAt(whole, holder.box));
    if (inner.box === boxAt(whole, holder.box)) return { box, moved: 0 };
    return refitted(whole, box, at, { ...inner, index: add(inner.box) });
  }

  const charts = Object.entries(whole.charts).map(([id, chart]) => [
    id,
    isWithin(path, id)
      ? { ...chart, sheets: chart.sheets.map((sheet) => add(fitted(boxAt(whole, sheet)).box)) }
      : chart
  ]);
  return { boxes, charts: Object.fromEntries(charts) };
}
