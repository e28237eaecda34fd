/** A deck says how many cards there are of each role. */
export type Deck<Role extends string = string> = Readonly<Partial<Record<Role, number>>>;

export const deckSize = (deck: Deck): number =>
  Object.values(deck).reduce((sum: number, count = 0) => sum + count, 0);

export function deckOf(cards: readonly (string | null)[]): Deck {
  const deck: Record<string, number> = {};
  for (const role of cards) if (role) deck[role] = (deck[role] ?? 0) + 1;
  return deck;
}

interface Table {
  readonly roles: readonly (string | null)[];
  readonly deck?: Deck;
}

/** Gives the cards on a table, whether or not the host has learnt who holds them. */
export const deckInPlay = ({ roles, deck }: Table, usual: (players: number) => Deck): Deck =>
  roles.includes(null) ? (deck ?? usual(roles.length)) : deckOf(roles);

export const cardsOf = (deck: Deck): string[] =>
  Object.entries(deck).flatMap(([role, count = 0]) => Array<string>(count).fill(role));

/** Whoever gets no other card gets the `plain` one. */
export function filledUp<Role extends string>(
  deck: Deck<Role>,
  plain: Role,
  players: number
): Deck<Role> {
  const others = deckSize({ ...deck, [plain]: 0 });
  return { ...deck, [plain]: Math.max(0, players - others) };
}

/** Gives one card for each of these sizes that the table has reached. */
export const cardsFrom = (sizes: readonly number[], players: number): number =>
  sizes.filter((size) => players >= size).length;

/** Gives one card of each role whose smallest table, in `from`, this table has reached. */
export const rolesFrom = (from: Deck, players: number): Deck =>
  Object.fromEntries(
    Object.entries(from).flatMap(([role, least = 0]) => (players >= least ? [[role, 1]] : []))
  );
