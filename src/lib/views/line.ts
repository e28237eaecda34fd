import type { SpokenKey } from '../messages/keys';
import type { Card, Role, Seat } from '../rules/game';

/**
 * One thing to say: a whole phrase, then whom or what it is about. A name never stands inside
 * a sentence, so it needs no case ending, and a recording of the phrase fits any table.
 */
export interface Line {
  readonly say: SpokenKey;
  readonly seats?: readonly Seat[];
  readonly roles?: readonly Role[];
  readonly card?: Card;
}

/** What is voiced in one breath: a phrase, or a player. */
export type Utterance = { readonly key: SpokenKey } | { readonly seat: Seat };

export const rolesOn = ({ role, badge }: Card): Role[] => (badge ? [role, 'commissar'] : [role]);

export function utterancesOf({ say, seats = [], roles = [], card }: Line): Utterance[] {
  const spoken = (role: Role): Utterance => ({ key: `role.${role}` });
  return [
    { key: say },
    ...seats.map((seat) => ({ seat })),
    ...roles.map(spoken),
    ...(card ? [{ key: 'say.card' } as const, ...rolesOn(card).map(spoken)] : [])
  ];
}
