import type { Key, Text } from '../messages/keys';
import { picture, type Emblem } from './art/emblem';
import type { Figure } from './art/figure';
import type { Seat } from './game';
import type { Gesture } from './art/gestures';

/** What a side is to the town. It sets the side's colour. */
export type Camp = 'town' | 'killers' | 'neutral';

export interface Side {
  readonly id: string;
  readonly camp: Camp;
  /** For a side that its players know by a colour, which then stands in for its camp's. */
  readonly colour?: 'red' | 'black';
  readonly name: Key;
  readonly emblem: Emblem;
}

/** A way for a game to end: mostly, a side that has won. */
export interface Ending extends Omit<Side, 'emblem'> {
  readonly says: Key;
  /** Its winners are of no one side. */
  readonly acrossSides?: true;
}

export interface Role<Id extends string = string> {
  readonly id: Id;
  readonly side: Side;
  readonly emblem: Emblem;
  /** The character on its card. */
  readonly figure: Figure;
  readonly name: Key;
  /** What a sentence calls it, where that is not its name with "the": "a Citizen". */
  readonly one?: Key;
  /** What its holder reads on the card. */
  readonly does: Text;
  /** Its entry in the rule book. */
  readonly book: Text;
  /** What other tables call it. */
  readonly alias?: Key;
  /** Only a table's own role has one. It is on the card, for a clip to call it by. */
  readonly number?: number;
  /** A person must rule on what it does. */
  readonly needsHost?: boolean;
}

/** Another role's card, in the hands of its heir. */
export interface Badge {
  readonly role: Role;
  readonly held: Key;
  /** Names a card with the badge beside it. */
  readonly beside: Key;
}

/** A card reads as dealt. */
export interface Card {
  readonly role: Role;
  readonly badge?: Badge;
}

export interface Title {
  readonly name: Key;
  readonly emblem: Emblem;
  /** Its line in the story, unless the move that gave it tells of it. */
  readonly told?: Key;
}

/** Something that only some players are shown. */
export interface Secret {
  readonly says: Key;
  readonly emblem: Emblem;
  readonly seats: readonly Seat[];
  readonly card?: Card;
  /** The side that it gives away, where it shows no card. */
  readonly side?: Side;
  /** How a host can pass it on. Left out, they must show it. */
  readonly gesture?: Gesture;
  /** A second secret that is shown with it. */
  readonly also?: Secret;
}

export const TOWN = {
  id: 'town',
  camp: 'town',
  name: 'side.town',
  emblem: picture('backup')
} as const satisfies Side;
export const NEUTRALS = {
  id: 'neutral',
  camp: 'neutral',
  name: 'side.neutral',
  emblem: picture('domino-mask')
} as const satisfies Side;

export const TOWN_WINS = { ...TOWN, says: 'say.wins.town' } as const satisfies Ending;
export const DRAW = {
  id: 'draw',
  camp: 'neutral',
  name: 'standings.draw',
  says: 'say.wins.draw'
} as const satisfies Ending;

export const cardSecret = (seat: Seat, card: Card): Secret => ({
  says: 'secret.card',
  emblem: card.role.emblem,
  seats: [seat],
  card
});

/** The ids of a table of definitions, in the order in which they are written. */
export const idsOf = <Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] =>
  Object.keys(table) as Id[];
