import type { Seat } from '../../engine/game';
import { dealtTo, livingAs, pickedTonight } from '../../engine/table';
import type { Game } from './facts';
import { TURNS, type Caller } from './roles';

export const beginNight = (game: Game): Game => ({ ...game, round: game.round + 1, tally: null });

/** A role is called until the table has seen all of its cards: silence would tell of a death. */
export function calledOn(game: Game, night: number): Caller[] {
  const unseen = (seat: Seat): boolean => !game.shown.some((shown) => shown.seat === seat);
  return TURNS.filter(
    ({ role, firstNightOnly }) =>
      (!firstNightOnly || night === 1) && dealtTo(game, role).some(unseen)
  ).map(({ role }) => role);
}

export const awake = (game: Game, caller: Caller): Seat[] => livingAs(game, caller);

export const newLovers = (game: Game): readonly Seat[] => pickedTonight(game, 'pair');
