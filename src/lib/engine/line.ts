import { phraseOf, type Key } from '../messages/keys';
import type { Card, Role } from './cards';
import type { Seat } from './game';

/** A phrase, and whom or what it is about. The catalogue says where in its words they stand. */
export interface Sentence {
  /** What is meant, however it is worded. Code and owners' recordings go by this. */
  readonly say: Key;
  readonly seats?: readonly Seat[];
  readonly roles?: readonly Role[];
  /** Other words for it, under its key and a `~`. */
  readonly wording?: Key;
  /** Picks among its wordings, which take turns. It must come from public facts alone. */
  readonly variant?: number;
}

/** One thing to say. */
export interface Line extends Sentence {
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

/** Says a phrase of a player, if there is one. */
export const naming = (key: Key, seat: Seat | null): Line[] =>
  seat ? [{ say: key, seats: [seat] }] : [];

/** A morning's words, apart from the stories in its newspaper. */
export function splitNews(lines: readonly Line[]): { opening: Line[]; stories: Line[] } {
  const first = lines.findIndex((line) => phraseOf(line.say).startsWith('say.news.'));
  const at = first < 0 ? lines.length : first;
  return { opening: lines.slice(0, at), stories: lines.slice(at) };
}

/** What a line is made of, in any wording: a phrase, a player, or a table's own role. */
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
