import { idsOf, TOWN, type Role, type Side, type Title } from '../../engine/cards';
import { picture } from '../../engine/emblem';
import type { MoveType } from './moves';
import { word } from './words';

export const MAFIA = {
  id: 'mafia',
  camp: 'killers',
  name: word('side.mafia'),
  emblem: picture('fedora')
} as const satisfies Side;

interface Definition extends Pick<Role, 'side' | 'emblem' | 'since'> {
  /** The move that it makes when it wakes. Left out, it sleeps all night. */
  readonly move?: MoveType;
  readonly firstNightOnly?: true;
  /** The smallest table whose usual deck has one. */
  readonly usualFrom?: number;
}

/** In waking order. The night's regions, the deck, the cards and the rule book are made from this. */
const CARDS = {
  mafia: { side: MAFIA, emblem: picture('fedora'), move: 'attack' },
  doctor: { side: TOWN, emblem: picture('medical-pack'), move: 'save', usualFrom: 4 },
  officer: { side: TOWN, emblem: picture('police-badge'), move: 'investigate', usualFrom: 6 },
  cupid: {
    side: TOWN,
    emblem: picture('cupidon-arrow'),
    move: 'pair',
    firstNightOnly: true,
    usualFrom: 10
  },
  child: { side: TOWN, emblem: picture('bear-face'), usualFrom: 12 },
  citizen: { side: TOWN, emblem: picture('house') }
} as const satisfies Record<string, Definition>;

export type RoleId = keyof typeof CARDS;
/** The roles that wake. */
export type Caller = {
  [Id in RoleId]: (typeof CARDS)[Id] extends { move: string } ? Id : never;
}[RoleId];

export const ROLE_IDS = idsOf(CARDS);

export const definitionOf = (id: RoleId): Definition => CARDS[id];

export const TURNS = ROLE_IDS.filter((id): id is Caller => 'move' in CARDS[id]).map((role) => ({
  role,
  move: CARDS[role].move,
  firstNightOnly: !!definitionOf(role).firstNightOnly
}));

export function roleCalled(id: RoleId): Role<RoleId> {
  const { side, emblem, since } = definitionOf(id);
  return {
    id,
    side,
    emblem,
    since,
    name: word(`role.${id}`),
    does: word(`does.${id}`),
    book: word(`book.role.${id}`)
  };
}

export const sideOf = (role: RoleId | null): 'mafia' | 'town' => CARDS[role ?? 'citizen'].side.id;

export const TITLES = {
  lover: { name: word('title.lover'), emblem: picture('hearts') }
} satisfies Record<string, Title>;
