export type Point = readonly [x: number, y: number];

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type TextStyle = 'title' | 'name' | 'about' | 'event' | 'guard' | 'action';

/** An index into `DRAWN`. The region of a table's own role is not there, so its transitions go by name. */
export type TransitionId = number | string;

export interface Line {
  readonly text: string;
  readonly voice: TextStyle;
  /** The text's baseline, from the top of its box or label. */
  readonly y: number;
  /** The transition that it stands for, where one is written inside its state. */
  readonly transition?: TransitionId;
  /** The width that it is squeezed to. */
  readonly length?: number;
}

/** The part of some transitions that runs inside one box. */
export interface Arrow {
  readonly transitions: readonly TransitionId[];
  readonly points: readonly Point[];
  readonly eventless: boolean;
  /** An arrow has no head where it only reaches the edge of a box and goes on beyond. */
  readonly head: boolean;
  readonly label?: Rect & { readonly lines: readonly Line[] };
}

export type Shape =
  'sheet' | 'group' | 'region' | 'folded' | 'announcement' | 'decision' | 'passing' | 'final';

/** A state as drawn. All within it is placed from its own corner, so it can stand in many drawings. */
export interface Box {
  readonly path: string;
  readonly shape: Shape;
  readonly width: number;
  readonly height: number;
  readonly lines: readonly Line[];
  readonly initial: boolean;
  readonly parallel: boolean;
  readonly children: readonly { readonly box: number; readonly x: number; readonly y: number }[];
  readonly arrows: readonly Arrow[];
  /** For a region of the night: who wakes, in which turn, and where their calendar goes. */
  readonly turn?: { readonly caller: string; readonly order: number; readonly y: number };
}

export interface Drawing {
  readonly boxes: readonly Box[];
  /** By the id of a game, or of one of the charts that run a table. */
  readonly charts: Readonly<
    Record<
      string,
      {
        /** The states that can be folded. */
        readonly phases: readonly string[];
        /** The outermost box for each way to fold them: bit N of the index folds phase N. */
        readonly sheets: readonly number[];
      }
    >
  >;
}

export const isWithin = (path: string, outer: string): boolean =>
  outer === '' || path === outer || path.startsWith(`${outer}.`);

export function boxAt({ boxes }: Drawing, index: number | undefined): Box {
  const box = boxes[index ?? -1];
  if (!box) throw new Error(`The drawing has no box ${index}`);
  return box;
}

export function sheetOf(drawing: Drawing, chart: string, folded: readonly string[]): Box {
  const { phases, sheets } = drawing.charts[chart] ?? { phases: [], sheets: [] };
  const index = phases.reduce((sum, path, bit) => sum + (folded.includes(path) ? 2 ** bit : 0), 0);
  return boxAt(drawing, sheets[index]);
}

export interface Placed extends Rect {
  readonly box: Box;
}

/** A box and all inside it, each with its place on the sheet, outer ones first. */
export const placed = (drawing: Drawing, box: Box, x = 0, y = 0): Placed[] => [
  { box, x, y, width: box.width, height: box.height },
  ...box.children.flatMap((child) =>
    placed(drawing, boxAt(drawing, child.box), x + child.x, y + child.y)
  )
];
