import { idsOf, type Role, type Side } from '../../../engine/cards';
import { picture } from '../../../engine/art/emblem';
import { BOSS, GUNMAN, LAWMAN, TOWNSMAN } from '../../../engine/art/figure';
import { word } from '../words';

export const RED = {
  id: 'town',
  camp: 'town',
  colour: 'red',
  name: word('side.red'),
  emblem: picture('backup')
} as const satisfies Side;

export const BLACK = {
  id: 'mafia',
  camp: 'killers',
  colour: 'black',
  name: word('side.black'),
  emblem: picture('fedora')
} as const satisfies Side;

const CARDS = {
  don: { side: BLACK, emblem: picture('diamond-ring'), figure: BOSS },
  mafia: { side: BLACK, emblem: picture('fedora'), figure: GUNMAN },
  sheriff: { side: RED, emblem: picture('law-star'), figure: LAWMAN },
  citizen: { side: RED, emblem: picture('character'), figure: TOWNSMAN }
} as const satisfies Record<string, Pick<Role, 'side' | 'emblem' | 'figure'>>;

export type RoleId = keyof typeof CARDS;
export type SideId = (typeof CARDS)[RoleId]['side']['id'];

export const ROLE_IDS = idsOf(CARDS);

/** These roles check a player at night, in this order. */
export const CHECKERS = ['don', 'sheriff'] as const;
export type Checker = (typeof CHECKERS)[number];

export const roleCalled = (id: RoleId): Role<RoleId> => ({
  id,
  ...CARDS[id],
  name: word(`role.${id}`),
  does: word(`does.${id}`),
  advice: word(`advice.${id}`),
  book: word(`book.role.${id}`)
});

export const sideOf = (role: RoleId | null): SideId => CARDS[role ?? 'citizen'].side.id;
