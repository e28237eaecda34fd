import { isAlive, living, seatsOf } from '../../../engine/table';
import { livingOn, sideAt } from './cards';
import type { Game, Names } from './facts';

type Ending = Names['ending'];

function ending(game: Game): Ending | null {
  const clan = livingOn(game, 'clan').length;
  const town = livingOn(game, 'town').length;
  const alive = living(game).length;
  if (clan === 0) return town === 0 ? 'draw' : 'town';
  return town === 0 || (alive <= 4 && clan * 2 >= alive) ? 'clan' : null;
}

/** All of a side's players win, dead or alive. A neutral wins by being alive. Choices that wait for dawn are dropped. */
export function endWith(game: Game, side: Ending): Game {
  const winners = seatsOf(game).filter((seat) =>
    sideAt(game, seat) === 'neutral' ? isAlive(game, seat) : sideAt(game, seat) === side
  );
  return { ...game, tonight: [], lastActs: [], result: { side, winners } };
}

export function judge(game: Game): Game {
  const side = game.result ? null : ending(game);
  return side ? endWith(game, side) : game;
}
