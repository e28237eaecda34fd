import type { Key } from '../messages/keys';
import type { Card, Role } from './cards';
import type { Seat } from './game';

/** A sentence is a phrase, and whom or what it is about. The catalogue says where in its words they stand. */
export interface Sentence {
  /** This key names what is meant, however it is worded. Owners' recordings go by it. */
  readonly say: Key;
  readonly seats?: readonly Seat[];
  readonly roles?: readonly Role[];
  /** These other words are said in its place. Their key is its key, a `~` and a suffix. */
  readonly wording?: Key;
  /** Picks among its wordings, which take turns. It must come from public facts alone. */
  readonly variant?: number;
}

/** A kind says what a line does, for the few lines that a screen, a sound or the moderator treats specially. */
export type LineKind =
  /** It tells the table that the night is over. */
  | 'morning'
  /** It is a story in the morning's news. */
  | 'story'
  /** It tells of a player who leaves the game by day. */
  | 'departure'
  /** It tells the table what to tap. */
  | 'tip'
  /** It names who takes the tablet next. */
  | 'nextPlayer';

/** A line is one thing that the moderator says. */
export interface Line extends Sentence {
  readonly kind?: LineKind;
  readonly card?: Card;
  /** It is left unsaid where it would break into an owner's recordings with another voice. */
  readonly optional?: true;
  /** It is always said in the same words, as a formal game wants. */
  readonly formal?: true;
}

/** A card gets a sentence of its own. */
export function sentencesOf(line: Line): Sentence[] {
  const { card, variant } = line;
  if (!card) return [line];
  const roles = [card.role, ...(card.badge ? [card.badge.role] : [])];
  return [line, { say: 'say.card', roles, variant }];
}

export const formally = (lines: readonly Line[]): Line[] =>
  lines.map((line) => ({ ...line, formal: true }));

/** Moves each line on by this many of its wordings. */
export const varied = (lines: readonly Line[], turns: number): Line[] =>
  lines.map((line) =>
    turns > 0 && !line.formal ? { ...line, variant: (line.variant ?? 0) + turns } : line
  );

export const say = (...keys: (Key | false)[]): Line[] =>
  keys.flatMap((key) => (key ? [{ say: key }] : []));

export const sayAs = (kind: LineKind, key: Key | false): Line[] =>
  key ? [{ say: key, kind }] : [];

/** Says a phrase of a player, if there is one. */
export const naming = (key: Key, seat: Seat | null): Line[] =>
  seat ? [{ say: key, seats: [seat] }] : [];

/** A role that is spoken to takes no article. */
export const spokenTo = (key: Key, role: Role): Line => ({
  say: key,
  roles: [{ ...role, one: role.name }]
});

/** Splits a morning's words into the greeting and the stories of its newspaper. */
export function splitNews(lines: readonly Line[]): { opening: Line[]; stories: Line[] } {
  const first = lines.findIndex(({ kind }) => kind === 'story');
  const at = first < 0 ? lines.length : first;
  return { opening: lines.slice(0, at), stories: lines.slice(at) };
}

/** In any wording, a line is made of phrases, players and a table's own roles. */
export type Utterance = { readonly key: Key; readonly own?: Role } | { readonly seat: Seat };

export const utterancesOf = (line: Line): Utterance[] =>
  sentencesOf(line).flatMap(({ say, seats = [], roles = [] }) => [
    { key: say },
    ...seats.map((seat) => ({ seat })),
    ...roles.map((role) => ({ key: role.name, ...(role.number && { own: role }) }))
  ]);

const wordsOf = (lines: readonly Line[]): (Key | Seat)[] =>
  lines.flatMap(utterancesOf).map((each) => ('key' in each ? each.key : each.seat));

export function soundAlike(one: readonly Line[], other: readonly Line[]): boolean {
  const [first, second] = [wordsOf(one), wordsOf(other)];
  return first.length === second.length && first.every((word, index) => word === second[index]);
}
