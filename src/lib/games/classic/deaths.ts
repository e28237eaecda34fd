import type { Seat } from '../../engine/game';
import {
  bury,
  isAlive,
  living,
  livingAs,
  roleOf,
  seatsOf,
  showCard,
  titled
} from '../../engine/table';
import type { Cause, Game } from './facts';
import { sideOf } from './roles';

/** A death, and that of a lover who follows. */
export function kill(before: Game, seat: Seat, cause: Cause): Game {
  const game = bury(before, seat, cause);
  const lovers = game.options.loversDieTogether ? titled(game, 'lover') : [];
  const bereaved = lovers.includes(seat) && lovers.find((lover) => isAlive(game, lover));
  return bereaved ? bury(game, bereaved, 'grief') : game;
}

/** Whoever dies by day has their role shown. */
export function killByDay(before: Game, seat: Seat, cause: Cause): Game {
  const game = kill(before, seat, cause);
  return game.deaths
    .slice(before.deaths.length)
    .reduce((each, death) => showCard(each, death.seat), game);
}

export function judge(game: Game): Game {
  const mafia = livingAs(game, 'mafia').length;
  if (mafia > 0 && mafia * 2 < living(game).length) return game;
  const side = mafia > 0 ? 'mafia' : 'town';
  const winners = seatsOf(game).filter((seat) => sideOf(roleOf(game, seat)) === side);
  return { ...game, result: { side, winners } };
}
