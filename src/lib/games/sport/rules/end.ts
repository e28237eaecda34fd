import type { Seat } from '../../../engine/game';
import { living, roleOf, seatsOf } from '../../../engine/table';
import { isBlack } from './cards';
import type { Game, Names } from './facts';
import { dueAtNight } from './night';
import { sideOf } from './roles';

function end(game: Game, side: Names['ending']): Game {
  const winners = seatsOf(game).filter((seat) => sideOf(roleOf(game, seat)) === side);
  return { ...game, result: { side, winners } };
}

export const forfeit = (game: Game, seat: Seat): Game =>
  end({ ...game, forfeit: seat }, isBlack(game, seat) ? 'town' : 'mafia');

/** A game is stuck once three nights, and the two days between them, have put nobody out. */
const isStalemate = (game: Game): boolean =>
  game.stage === 'night' && !dueAtNight(game) && game.aliveAtShots.at(-3) === living(game).length;

export function judge(game: Game): Game {
  if (game.result) return game;
  const alive = living(game);
  const blacks = alive.filter((seat) => isBlack(game, seat)).length;
  if (blacks === 0) return end(game, 'town');
  if (blacks * 2 >= alive.length) return end(game, 'mafia');
  return isStalemate(game) ? end(game, 'draw') : game;
}
