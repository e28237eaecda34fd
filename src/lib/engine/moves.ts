import type { Key } from '../messages/keys';
import type { Seat } from './game';

/** Votes by seat. A seat left out has none. */
export type Tally = Readonly<Record<string, number>>;

/** A move of any game, with the fields that mean the same in all of them. */
export interface Move {
  readonly type: string;
  readonly by?: Seat;
  readonly role?: string;
  readonly target?: Seat | null;
  readonly seats?: readonly Seat[];
  readonly tally?: Tally;
  /** The hands raised for a motion. */
  readonly hands?: number;
}

interface FieldValues {
  seat: Seat;
  seatOrNobody: Seat | null;
  seats: readonly Seat[];
  twoSeats: readonly [Seat, Seat];
  tally: Tally;
  switch: boolean;
  count: number;
  /** Written only where it holds. */
  flag: true;
  /** The role that has been called. */
  caller: string;
}

/** What a field holds. A list is a choice among its words. */
export type Field = keyof FieldValues | readonly string[];

/** A type of move. Its schema, its picker and its line in the story are made from this. */
export interface MoveKind {
  readonly fields: Readonly<Record<string, Field>>;
  /** On the button that confirms a pick, with `{names}`. */
  readonly confirm?: Key;
  /** Its line in the story, with `{role}`, `{by}` and `{target}`. Left out, what follows tells of it. */
  readonly told?: Key;
  /** The same, where it names nobody or says no. */
  readonly toldOfNone?: Key;
  /** What undo calls it, with `{by}`, where its fields do not say. */
  readonly undone?: Key;
  /** Made for all to see and with nothing learnt by it, so a table with no host may undo it. */
  readonly open?: true;
  /**
   * It interrupts a step, where other moves answer one: while a move is awaited, at any time if it
   * ends the game, or in place. That is for conduct that comes to the same before an announcement
   * as after it, and so cuts none short.
   */
  readonly conduct?: 'whileWaiting' | 'anyTime' | 'inPlace';
}

export type MoveKinds = Readonly<Record<string, MoveKind>>;

type ValueOf<F> = F extends keyof FieldValues
  ? FieldValues[F]
  : F extends readonly (infer Word)[]
    ? Word
    : never;

type Filled<Fields> = {
  readonly [Name in keyof Fields as Fields[Name] extends 'flag' ? never : Name]: ValueOf<
    Fields[Name]
  >;
} & { readonly [Name in keyof Fields as Fields[Name] extends 'flag' ? Name : never]?: true };

/** The union of a game's moves. */
export type MoveOf<Kinds extends MoveKinds> = {
  [Type in keyof Kinds & string]: { readonly type: Type } & Filled<Kinds[Type]['fields']>;
}[keyof Kinds & string];

export const PICK = { target: 'seat' } as const;
export const PICK_OR_NOBODY = { target: 'seatOrNobody' } as const;

/** The field for the one player whom a move picks. It is `target`, unless the game has its own word. */
export function pickedField(kind: MoveKind | undefined): string | undefined {
  // The odds ask this at every turn of thousands of games, so it makes no list.
  for (const field in kind?.fields) {
    const holds = kind.fields[field];
    if (field !== 'by' && (holds === 'seat' || holds === 'seatOrNobody')) return field;
  }
}

export const mayPickNobody = (kind: MoveKind | undefined): boolean =>
  kind?.fields[pickedField(kind) ?? ''] === 'seatOrNobody';

/** Every seat that a move names as its object. */
export function targetsOf(move: Move, kind?: MoveKind): readonly Seat[] {
  const { seats, tally } = move;
  if (seats) return seats;
  const target: unknown = Reflect.get(move, pickedField(kind) ?? 'target');
  if (!tally) return typeof target === 'number' ? [target] : [];
  return Object.keys(tally)
    .filter((seat) => tally[seat] !== 0)
    .map(Number);
}

/** The move that names these players, or `null` if they are not as many as it takes. */
export function moveNaming(
  type: string,
  kind: MoveKind,
  seats: readonly Seat[],
  caller?: string
): Move | null {
  const { fields } = kind;
  const move = { type, ...(fields.role === 'caller' && { role: caller }) };
  if (fields.seats)
    return fields.seats === 'seats' || seats.length === 2 ? { ...move, seats } : null;
  const picked = pickedField(kind);
  if (!picked || seats.length > 1) return null;
  return seats[0] || mayPickNobody(kind) ? { ...move, [picked]: seats[0] ?? null } : null;
}
