import type { Key } from '../messages/keys';
import type { Seat } from './game';

/** A tally counts the votes on each seat. A seat that is left out has none. */
export type Tally = Readonly<Record<string, number>>;

/** These fields of a move mean the same in every game. */
export interface Move {
  readonly type: string;
  readonly by?: Seat;
  readonly role?: string;
  readonly target?: Seat | null;
  readonly seats?: readonly Seat[];
  readonly tally?: Tally;
  /** This many hands were raised for a motion. */
  readonly hands?: number;
  /** The move had waited for the morning, and was made just before a winner would have been named. */
  readonly beforeEnd?: true;
}

interface FieldValues {
  seat: Seat;
  seatOrNobody: Seat | null;
  seats: readonly Seat[];
  twoSeats: readonly [Seat, Seat];
  tally: Tally;
  switch: boolean;
  count: number;
  /** A flag is written only when it is true. */
  flag: true;
  /** A caller field holds the role that has been called. */
  caller: string;
  /** Only some moves of the type name a role. */
  optionalRole: string;
  /** A voter whose hand counts twice raised it against this player. It is left out if they did not vote. */
  doubleVote: Seat | null;
}

/** This says what a field holds. A list means that it holds one of the listed values. */
export type Field = keyof FieldValues | readonly (string | number | null)[];

/** A game declares each type of move like this. The move's schema, picker and line in the story are made from it. */
export interface MoveKind {
  readonly fields: Readonly<Record<string, Field>>;
  /** This labels the button that confirms a pick, and may use `{names}`. */
  readonly confirm?: Key;
  /** This is the move's line in the story, and may use `{role}`, `{by}` and `{target}`. Without one, the story tells only the result. */
  readonly told?: Key;
  /** This is its line in the story when it names nobody or says no. */
  readonly toldOfNone?: Key;
  /** Undo calls the move this, where its fields do not describe it. It may use `{by}`. */
  readonly undone?: Key;
  /** With these fields and a `target`, the move takes out a player who has left the table. One move of each game has this. */
  readonly forLeaver?: Readonly<Record<string, string>>;
  /** The move is made for all to see and shows no secret, so a table with no host may undo it. */
  readonly open?: true;
  /** Only a person who hosts may make the move. */
  readonly needsHost?: true;
  /** A host who notices a slip late may take this move back, or put another seat in this field. */
  readonly correctable?: 'by' | 'target';
  /**
   * Other moves answer a step, and conduct interrupts one. `whileWaiting` is allowed while a move
   * is awaited. `anyTime` is also allowed during an announcement, if it ends the game. `inPlace` is
   * allowed at any step, and the game stays on that step.
   */
  readonly conduct?: 'whileWaiting' | 'anyTime' | 'inPlace';
}

export type MoveKinds = Readonly<Record<string, MoveKind>>;

type ValueOf<F> = F extends keyof FieldValues
  ? FieldValues[F]
  : F extends readonly (infer Word)[]
    ? Word
    : never;

/** A move may leave out a field of these kinds. */
export const OPTIONAL = ['flag', 'optionalRole', 'doubleVote'] as const;
type Optional = (typeof OPTIONAL)[number];

type Filled<Fields> = {
  readonly [Name in keyof Fields as Fields[Name] extends Optional ? never : Name]: ValueOf<
    Fields[Name]
  >;
} & {
  readonly [Name in keyof Fields as Fields[Name] extends Optional ? Name : never]?: ValueOf<
    Fields[Name]
  >;
};

/** This is the union of a game's moves. */
export type MoveOf<Kinds extends MoveKinds> = {
  [Type in keyof Kinds & string]: { readonly type: Type } & Filled<Kinds[Type]['fields']>;
}[keyof Kinds & string];

export const PICK = { target: 'seat' } as const;
export const PICK_OR_NOBODY = { target: 'seatOrNobody' } as const;

/** Names the field for the one player whom a move picks. It is `target`, unless the game has its own word. */
export function pickedField(kind: MoveKind | undefined): string | undefined {
  // The odds ask this at every turn of thousands of games, so it makes no list.
  for (const field in kind?.fields) {
    const holds = kind.fields[field];
    if (field !== 'by' && (holds === 'seat' || holds === 'seatOrNobody')) return field;
  }
}

export const doubleVoteField = (kind: MoveKind | undefined): string | undefined =>
  Object.keys(kind?.fields ?? {}).find((field) => kind?.fields[field] === 'doubleVote');

export const mayPickNobody = (kind: MoveKind | undefined): boolean =>
  kind?.fields[pickedField(kind) ?? ''] === 'seatOrNobody';

/** Lists every seat that a move is aimed at. */
export function targetsOf(move: Move, kind?: MoveKind): readonly Seat[] {
  const { seats, tally } = move;
  if (seats) return seats;
  const target: unknown = Reflect.get(move, pickedField(kind) ?? 'target');
  if (!tally) return typeof target === 'number' ? [target] : [];
  return Object.keys(tally)
    .filter((seat) => tally[seat] !== 0)
    .map(Number);
}

/** Makes the move that names these players, or `null` if they are not as many as it takes. */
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
