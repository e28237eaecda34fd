import { phraseOf, type Key } from '../messages/keys';
import type { Card, Role } from './cards';
import type { Seat } from './game';

/**
 * One thing to say: a whole phrase, then whom or what it is about. A name never stands inside
 * a sentence, so it needs no case ending, and a recording of the phrase fits any table.
 */
export interface Line {
  readonly say: Key;
  readonly seats?: readonly Seat[];
  readonly roles?: readonly Role[];
  readonly card?: Card;
}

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

/** What is voiced in one breath: a phrase, a player, or a table's own role. */
export type Utterance = { readonly key: Key; readonly own?: Role } | { readonly seat: Seat };

export function utterancesOf({ say, seats = [], roles = [], card }: Line): Utterance[] {
  const onCard = card ? [card.role, ...(card.badge ? [card.badge.role] : [])] : [];
  const spoken = (role: Role): Utterance => ({ key: role.name, ...(role.number && { own: role }) });
  return [
    { key: say },
    ...seats.map((seat) => ({ seat })),
    ...roles.map(spoken),
    ...(card ? [{ key: 'say.card' } as const] : []),
    ...onCard.map(spoken)
  ];
}

const wordsOf = (lines: readonly Line[]): (Key | Seat)[] =>
  lines.flatMap(utterancesOf).map((each) => ('key' in each ? each.key : each.seat));

export function soundAlike(one: readonly Line[], other: readonly Line[]): boolean {
  const [first, second] = [wordsOf(one), wordsOf(other)];
  return first.length === second.length && first.every((word, index) => word === second[index]);
}
