import { DRAW, TOWN_WINS, type Ending } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import { isAlive, living, seatsOf, titled } from '../../../engine/table';
import type { Game, Names } from './facts';
import { sideAt } from '../roles/roles';
import { SIDES, type SideId } from '../roles/traits';
import { word } from '../words';

type Id = Names['ending'];

export const ENDINGS: readonly (Ending & { id: Id })[] = [
  { ...SIDES.mafia, says: word('say.wins.mafia') },
  TOWN_WINS,
  { ...SIDES.maniac, says: word('say.wins.maniac') },
  { ...SIDES.jester, says: word('say.wins.jester') },
  {
    id: 'lovers',
    camp: 'neutral',
    name: word('side.lovers'),
    says: word('say.wins.lovers'),
    acrossSides: true
  },
  DRAW
];

/** Everyone on the side wins, unless the winners are named. Each living neutral wins too. */
export function endWith(game: Game, side: Id, named?: readonly Seat[]): Game {
  const winners = seatsOf(game).filter(
    (seat) =>
      (named ? named.includes(seat) : sideAt(game, seat) === side) ||
      (sideAt(game, seat) === 'neutral' && isAlive(game, seat))
  );
  return { ...game, lastShots: [], tied: null, result: { side, winners } };
}

/** The lovers, while both live and may win against their own sides. */
function loversAcrossSides(game: Game): Seat[] | null {
  const lovers = game.options.loversWin ? titled(game, 'lover') : [];
  const sides = new Set(lovers.map((seat) => sideAt(game, seat)));
  return sides.size > 1 && lovers.every((seat) => isAlive(game, seat)) ? lovers : null;
}

export function judge(game: Game): Game {
  if (game.result) return game;
  const alive = living(game).map((seat) => sideAt(game, seat));
  const count = (side: SideId): number => alive.filter((each) => each === side).length;
  const [mafia, maniacs, lovers] = [count('mafia'), count('maniac'), loversAcrossSides(game)];
  if (alive.length === 0) return endWith(game, 'draw');
  if (lovers && alive.length === 2) return endWith(game, 'lovers', lovers);
  if (mafia + maniacs === 0) return endWith(game, 'town');
  if (lovers) return game;
  const needed = game.options.playOn ? alive.length - count('neutral') : alive.length / 2;
  if (maniacs >= needed) return endWith(game, 'maniac');
  return maniacs === 0 && mafia >= needed ? endWith(game, 'mafia') : game;
}
