import type { Fault } from '../../engine/faults';
import type { Seat } from '../../engine/game';
import { living, roleOf } from '../../engine/table';
import { votedOut, type Ballot } from '../../engine/votes';
import { killByDay } from './deaths';
import type { Game } from './facts';
import type { Move, MoveType } from './moves';
import { word } from './words';

export function targets(game: Game, type: MoveType): Seat[] {
  const noDoctors = type === 'save' && !game.options.doctorSelfSave;
  return living(game).filter((seat) => !noDoctors || roleOf(game, seat) !== 'doctor');
}

export function ballot(game: Game): Ballot {
  const candidates = living(game);
  return { candidates, voters: candidates.length, compulsory: false };
}

export const objection = (game: Game, { type }: Move): Fault | null =>
  type === 'catch' && !game.roles.includes('child')
    ? { says: word('fault.noChild'), values: {} }
    : null;

export function play(game: Game, move: Move): Game {
  if (move.type === 'expel') return killByDay(game, move.target, move.reason);
  if (move.type !== 'vote') return { ...game, tonight: [...game.tonight, move] };
  const voted = { ...game, tally: move.tally };
  const seat = votedOut(move.tally);
  return seat ? killByDay(voted, seat, 'vote') : voted;
}
