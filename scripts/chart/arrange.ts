import type { ELK, ElkExtendedEdge, ElkNode } from 'elkjs';
import type { AnyStateNode } from 'xstate';
import type { Arrow, Box, Point } from '../../src/lib/chart/drawing';
import { DRAWN } from '../../src/lib/chart/tableCharts';
import { pathOf } from '../../src/lib/simulation/model';
import { phrasesOf, type Link } from './links';
import { typeset } from './text';

/** A drawn state. `entrances` and `exits` say where the arrow to each target crosses its top or bottom border. */
export interface Piece {
  readonly state: AnyStateNode;
  readonly box: Box;
  readonly entrances: ReadonlyMap<AnyStateNode, number>;
  readonly exits: ReadonlyMap<AnyStateNode, number>;
}

export type Flow = 'DOWN' | 'RIGHT';

export interface Arranged {
  readonly width: number;
  readonly height: number;
  readonly corners: readonly Point[];
  /** One for each link, in the same order. */
  readonly arrows: readonly Arrow[];
}

const LABEL_WIDTH = 150;
const GAP = 70;

const optionsFor = (flow: Flow): Record<string, string> => ({
  'elk.algorithm': 'layered',
  'elk.direction': flow,
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'elk.separateConnectedComponents': 'false',
  'elk.spacing.nodeNode': '26',
  'elk.spacing.edgeNode': '18',
  'elk.spacing.edgeEdge': '16',
  'elk.layered.spacing.nodeNodeBetweenLayers': '17',
  'elk.layered.spacing.edgeNodeBetweenLayers': '14',
  // States are declared in the order of play, so an arrow to an earlier one is the way back.
  'elk.layered.cycleBreaking.strategy': 'MODEL_ORDER',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX'
});

const wallId = ({ from, target }: Link): string => `${from ? 'out' : 'in'} ${pathOf(target)}`;

/** Arrows from inside an open state must meet the gaps in its border. Its own arrows take free places beside them. */
function nodeOf({ state, box, entrances, exits }: Piece, links: readonly Link[]): ElkNode {
  const node = { id: state.key, width: box.width, height: box.height };
  if (box.children.length === 0) return node;
  function ports(end: 'from' | 'to', gaps: Piece['exits']) {
    const mine = links.filter((link) => link[end] === state);
    const gapOf = (link: Link) => (end === 'from' && link.own ? undefined : gaps.get(link.target));
    const free = mine.filter((link) => gapOf(link) === undefined);
    const first =
      gaps.size > 0 ? Math.max(...gaps.values()) + GAP : (box.width - (free.length - 1) * GAP) / 2;
    return mine.map((link) => ({
      id: `${end} ${links.indexOf(link)}`,
      x:
        gapOf(link) ??
        Math.min(
          first + free.indexOf(link) * GAP,
          box.width - 20 * (free.length - free.indexOf(link))
        ),
      y: end === 'from' ? box.height : 0,
      layoutOptions: { 'elk.port.side': end === 'from' ? 'SOUTH' : 'NORTH' }
    }));
  }
  return {
    ...node,
    layoutOptions: { 'elk.portConstraints': 'FIXED_POS' },
    ports: [...ports('to', entrances), ...ports('from', exits)]
  };
}

/** Places the children of one state, and routes the links between them. */
export async function arrange(
  elk: ELK,
  pieces: readonly Piece[],
  links: readonly Link[],
  flow: Flow
): Promise<Arranged> {
  const boxOf = (state: AnyStateNode | null) => pieces.find((piece) => piece.state === state)?.box;
  const isOpen = (state: AnyStateNode | null) => (boxOf(state)?.children.length ?? 0) > 0;
  const turnOf = (state: AnyStateNode | null) => pieces.findIndex((piece) => piece.state === state);
  const isSpine = ({ from, to }: Link) => from !== null && turnOf(to) === turnOf(from) + 1;
  const labels = links.map((link) =>
    typeset(phrasesOf(link, boxOf(link.from)?.shape === 'folded'), LABEL_WIDTH)
  );

  const edges = links.map((link, index): ElkExtendedEdge => {
    const end = (side: 'from' | 'to') =>
      isOpen(link[side]) ? `${side} ${index}` : (link[side]?.key ?? wallId(link));
    const { width = 0, height = 0 } = labels[index] ?? {};
    const label = {
      text: ' ',
      width: width + 8,
      height,
      layoutOptions: { 'elk.edgeLabels.inline': 'true' }
    };
    return {
      id: `link ${index}`,
      sources: [end('from')],
      targets: [end('to')],
      labels: height > 0 ? [label] : [],
      layoutOptions: { 'elk.layered.priority.straightness': isSpine(link) ? '20' : '1' }
    };
  });
  const walls = (side: 'from' | 'to', layer: string): ElkNode[] =>
    [...new Set(links.filter((link) => !link[side]).map(wallId))].map((id) => ({
      id,
      width: 0,
      height: 0,
      layoutOptions: { 'elk.layered.layering.layerConstraint': layer }
    }));

  const graph = await elk.layout<ElkNode>({
    id: 'graph',
    layoutOptions: optionsFor(flow),
    children: [
      ...walls('from', 'FIRST_SEPARATE'),
      ...pieces.map((piece) => nodeOf(piece, links)),
      ...walls('to', 'LAST_SEPARATE')
    ],
    edges
  });

  const point = ({ x = 0, y = 0 }: { x?: number; y?: number } = {}): Point => [
    Math.round(x),
    Math.round(y)
  ];
  const arrows = links.map((link, index): Arrow => {
    const { sections: [section] = [], labels: [label] = [] } = graph.edges?.[index] ?? {};
    const [x, y] = point(label);
    return {
      transitions: link.transitions.map((transition) => DRAWN.indexOf(transition)),
      points: [section?.startPoint, ...(section?.bendPoints ?? []), section?.endPoint].map(point),
      eventless: link.transitions.every(({ eventType }) => eventType === ''),
      head: link.to !== null && (link.to === link.target || !isOpen(link.to)),
      ...(label && {
        label: {
          x,
          y,
          width: label.width ?? 0,
          height: label.height ?? 0,
          lines: labels[index]?.lines ?? []
        }
      })
    };
  });
  const corners = pieces.map(({ state }) =>
    point(graph.children?.find(({ id }) => id === state.key))
  );
  return {
    width: Math.ceil(graph.width ?? 0),
    height: Math.ceil(graph.height ?? 0),
    corners,
    arrows
  };
}
