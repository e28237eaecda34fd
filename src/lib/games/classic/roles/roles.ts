import { idsOf, type Title } from '../../../engine/cards';
import { picture } from '../../../engine/art/emblem';
import type { Seat, Setup } from '../../../engine/game';
import { isOwn, type OwnRole } from '../../../engine/capabilities/ownRoles';
import { roleOf } from '../../../engine/table';
import type { Game } from '../rules/facts';
import { LIBRARY, type Definition, type LibraryRole, type RoleId, type Waker } from './library';
import type { SideId, Traits } from './traits';
import { word } from '../words';

/** Where a table's own roles are looked up. */
export type Box = Pick<Setup, 'customRoles'>;

export const LIBRARY_IDS = idsOf(LIBRARY);

export const inLibrary = (id: string): id is LibraryRole => !isOwn(id);

export const definitionOf = (id: LibraryRole): Definition => LIBRARY[id];

export function isWaker(id: RoleId): id is Waker {
  const { ability, meets }: Partial<Traits> = inLibrary(id) ? definitionOf(id) : {};
  return id === 'mafia' || !!ability || !!meets;
}

/** The reader has checked a table's own roles against the traits. */
const ownTraits = (role: OwnRole): Traits => role as OwnRole & Traits;

const LIBRARY_TRAITS = new Map<string, Traits>(Object.entries(LIBRARY));

export function traitsOf({ customRoles }: Box, id: RoleId | null): Traits {
  const traits = LIBRARY_TRAITS.get(id ?? 'citizen');
  if (traits) return traits;
  const role = customRoles?.find((each) => each.id === id);
  if (!role) throw new Error(`There is no role ${id}`);
  return ownTraits(role);
}

export const traitsAt = (game: Game, seat: Seat): Traits => traitsOf(game, roleOf(game, seat));

export const sideAt = (game: Game, seat: Seat): SideId => traitsAt(game, seat).side;

export const TITLES = {
  lover: { name: word('title.lover'), emblem: picture('hearts') },
  silenced: { name: word('title.silenced'), emblem: picture('silence') },
  vestUsed: { name: word('title.vestUsed'), emblem: picture('kevlar-vest') },
  noted: { name: word('title.noted'), emblem: picture('pointing') }
} satisfies Record<string, Title>;
