import type { Key, Text } from '../messages/keys';
import { picture, type Emblem } from './art/emblem';
import type { Figure } from './art/figure';
import type { Seat } from './game';
import type { Gesture } from './art/gestures';

/** A camp says what a side is to the town, and sets the side's colour. */
export type Camp = 'town' | 'killers' | 'neutral';

export interface Side {
  readonly id: string;
  readonly camp: Camp;
  /** If players know the side by a colour, that colour replaces its camp's. */
  readonly colour?: 'red' | 'black';
  readonly name: Key;
  readonly emblem: Emblem;
}

/** A team is what a player plays for: a side, or an ending that has no side, such as the lovers'. */
export type Team = Omit<Side, 'emblem'>;

/** An ending is a way for a game to end. Most endings are a win for one side. */
export interface Ending extends Team {
  readonly says: Key;
  /** The end shows this until the cards turn over. Without it, the end shows laurels. */
  readonly trophy?: Emblem;
  /** Its winners are of no one side. */
  readonly acrossSides?: true;
}

export interface Role<Id extends string = string> {
  readonly id: Id;
  readonly side: Side;
  readonly emblem: Emblem;
  /** This character is drawn on the role's card. */
  readonly figure: Figure;
  readonly name: Key;
  /** A sentence calls the role this, as in "a Citizen". Without it, the name takes "the". */
  readonly one?: Key;
  /** The role's holder reads this on the card. */
  readonly does: Text;
  /** Says how to play the role well, on its card and in the rule book. Only a table's own role has none. */
  readonly advice: Key | null;
  /** This is the role's entry in the rule book. */
  readonly book: Text;
  /** Other tables know the role by this name. */
  readonly alias?: Key;
  /** Only a table's own role has one. It is on the card, for a clip to call it by. */
  readonly number?: number;
  /** Set-up turns this house rule on for a deck that has the role, unless the table has set it. */
  readonly turnsOn?: string;
  /** A deck has exactly this many of the card, or none. Left out, it may have any number. */
  readonly copies?: number;
  /** Set-up lists it one tap further than the game's basic roles. */
  readonly isExtra?: boolean;
  /** Its holder has no share in its side's win, and plays for the ending that has the role's id. */
  readonly playsAlone?: true;
  /** A person must rule on what it does. */
  readonly needsHost?: boolean;
}

/** A badge marks a player who has taken over another role. */
export interface Badge {
  readonly role: Role;
  readonly held: Key;
  /** Names a card with the badge beside it. */
  readonly beside: Key;
}

/** A card always shows the role that was dealt. */
export interface Card {
  readonly role: Role;
  readonly badge?: Badge;
}

export interface Title {
  readonly name: Key;
  readonly emblem: Emblem;
  /** This is the title's line in the story. It is left out if the move that gave the title has one. */
  readonly told?: Key;
}

/** A secret is shown to only some of the players. */
export interface Secret {
  readonly says: Key;
  readonly emblem: Emblem;
  readonly seats: readonly Seat[];
  readonly card?: Card;
  /** A secret that shows no card may give away this side. */
  readonly side?: Side;
  /** A host can pass the secret on with this gesture. Without one, they must show the screen. */
  readonly gesture?: Gesture;
  /** This second secret is shown with the first. */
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

/** Names the ending that a role plays for: its own, if it can win alone, and otherwise its side's. */
export const playsFor = ({ id, side }: Role, endings: readonly Ending[]): string =>
  endings.some((ending) => ending.id === id) ? id : side.id;

export const cardSecret = (seat: Seat, card: Card): Secret => ({
  says: 'secret.card',
  emblem: card.role.emblem,
  seats: [seat],
  card
});

/** Lists the ids of a table of definitions, in the order in which they are written. */
export const idsOf = <Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] =>
  Object.keys(table) as Id[];
