import type { Seat } from '../../../engine/game';
import { dealtTo, entitle, isAlive, livingAs, titled } from '../../../engine/table';
import type { Game } from './facts';
import type { RoleId } from './roles';

/** Finds the living player who acts as this role: its latest heir, or else whoever was dealt it. */
export function holder(game: Game, role: RoleId): Seat | null {
  const heirs = role === 'don' || role === 'commissar' ? titled(game, role) : [];
  const seat = heirs.at(-1) ?? dealtTo(game, role)[0];
  return seat && isAlive(game, seat) ? seat : null;
}

export const isProtected = (game: Game, seat: Seat): boolean =>
  titled(game, 'ward').includes(seat) && holder(game, 'mayor') !== null;

/** The Commissar can appoint only one Vice in a game, even if that Vice dies. */
export const mayAppointVice = (game: Game): boolean => titled(game, 'vice').length === 0;

export function vice(game: Game): Seat | null {
  const [seat] = titled(game, 'vice');
  return seat && isAlive(game, seat) && seat !== holder(game, 'commissar') ? seat : null;
}

/** Lists the Mafiosi who could become Don. There are none while a Don is alive. */
export const heirs = (game: Game): Seat[] => (holder(game, 'don') ? [] : livingAs(game, 'mafioso'));

export const crownOnlyHeir = (game: Game): Game => entitle(game, 'don', ...heirs(game));

export const isMourning = (game: Game): boolean =>
  !holder(game, 'commissar') && vice(game) !== null;

export const promoteVice = (game: Game): Game =>
  entitle(game, 'commissar', ...titled(game, 'vice'));
