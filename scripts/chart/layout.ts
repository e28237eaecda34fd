import Elk from 'elkjs/lib/elk.bundled.js';
import type { AnyStateNode } from 'xstate';
import { isWithin, type Box, type Drawing } from '../../src/lib/chart/drawing';
import { packed } from '../../src/lib/chart/packed';
import { dealtRegions, shapeOf } from '../../src/lib/chart/regions';
import { gameMachine } from '../../src/lib/machines/game/wholeChart';
import { TABLE_CHARTS } from '../../src/lib/chart/tableCharts';
import { findRules } from '../../src/lib/machines/game/ruleSets';
import { childrenOf, pathOf } from '../../src/lib/simulation/model';
import { arrange, type Flow, type Piece } from './arrange';
import { folded, group, leaf, parallel, type Place } from './boxes';
import { linksIn, type Link } from './links';

const isLeaf = (state: AnyStateNode): boolean => childrenOf(state).length === 0;

/** The phases are the compound states that stand beside the night, or beside what holds it. */
const phasesIn = (state: AnyStateNode): AnyStateNode[] =>
  childrenOf(state)
    .filter((child) => !isLeaf(child))
    .flatMap((child) =>
      childrenOf(child).some(({ type }) => type === 'parallel') ? phasesIn(child) : [child]
    );

/** Each foldable phase doubles the drawings that are shipped, so only the last five can fold. */
const MOST_FOLDS = 5;

const DEALT = dealtRegions(gameMachine.root);

/** Regions of one shape share the first one's drawing, which the page copies for the deck in play. */
const sampleOf = (state: AnyStateNode): AnyStateNode =>
  (DEALT.includes(state) &&
    DEALT.find((other) => other.parent === state.parent && shapeOf(other) === shapeOf(state))) ||
  state;

/** Time runs down the page. Only a short run of steps, entered at its start, is set as a row. */
function flowOf(state: AnyStateNode, links: readonly Link[]): Flow {
  const children = childrenOf(state);
  const isRow =
    children.every(isLeaf) &&
    children.length <= 6 &&
    links.every(({ from }) => from) &&
    state.machine === gameMachine;
  return isRow && state.parent?.type !== 'parallel' ? 'RIGHT' : 'DOWN';
}

/**
 * Draws the charts that run a table, and the game in every way that its phases can be folded, so that the browser needs no layout
 * engine. Each state is laid out alone, from the inside out, and stored once however often it appears.
 */
export async function drawMachine(): Promise<Drawing> {
  const elk = new Elk();
  const boxes: Box[] = [];
  const drawn = new Map<string, Piece>();
  const indexOf = (box: Box): number =>
    boxes.includes(box) ? boxes.indexOf(box) : boxes.push(box) - 1;
  const place: Place = ({ box }, [x, y]) => ({ box: indexOf(box), x, y });

  async function open(
    state: AnyStateNode,
    children: AnyStateNode[],
    shut: string[]
  ): Promise<Piece> {
    const pieces: Piece[] = [];
    for (const child of children) pieces.push(await draw(sampleOf(child), shut));
    if (state.type === 'parallel') return parallel(state, pieces, place);
    const links = linksIn(state).filter(({ to }) => !to || children.includes(to));
    const flow = flowOf(state, links);
    return group(state, pieces, links, await arrange(elk, pieces, links, flow), flow, place);
  }

  async function draw(state: AnyStateNode, shut: string[]): Promise<Piece> {
    const path = pathOf(state);
    const key = [path, ...shut.filter((phase) => isWithin(phase, path))].join();
    const piece =
      drawn.get(key) ??
      (isLeaf(state)
        ? leaf(state)
        : shut.includes(path)
          ? folded(state)
          : await open(state, childrenOf(state), shut));
    drawn.set(key, piece);
    return piece;
  }

  const { root } = gameMachine;
  const charts = [];
  for (const rules of childrenOf(root).filter(({ key }) => findRules(key))) {
    const shown = childrenOf(root).filter((state) => state === rules || !findRules(state.key));
    const phases = phasesIn(rules).map(pathOf).slice(-MOST_FOLDS);
    const sheets: number[] = [];
    for (let bits = 0; bits < 2 ** phases.length; bits++) {
      const shut = phases.filter((_, bit) => bits & (2 ** bit));
      sheets.push(indexOf((await open(root, shown, shut)).box));
    }
    charts.push([rules.key, { phases, sheets }]);
  }
  for (const { id, root } of TABLE_CHARTS)
    charts.push([id, { phases: [], sheets: [indexOf((await draw(root, [])).box)] }]);
  return packed({ boxes, charts: Object.fromEntries(charts) });
}
