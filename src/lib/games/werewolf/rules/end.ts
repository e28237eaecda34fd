import { DRAW, type Ending } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import { holding, living, seatsOf, titled } from '../../../engine/table';
import { SIDES } from '../roles/cards';
import { LIBRARY } from '../roles/library';
import { word } from '../words';
import { TITLES, type Game, type Names } from './facts';
import { cardAt, hasPowers, isWolf, sideAt } from './village';

type Id = Names['ending'];
type Loner = 'angel' | 'piper' | 'whitewolf';

const alone = (id: Loner): Ending & { id: Id } => ({
  id,
  camp: 'neutral',
  name: word(`role.${id}`),
  trophy: LIBRARY[id].emblem,
  says: word(`say.wins.${id}`)
});

export const ENDINGS: readonly (Ending & { id: Id })[] = [
  { ...SIDES.wolves, trophy: SIDES.wolves.emblem, says: word('say.wins.wolves') },
  { ...SIDES.village, trophy: SIDES.village.emblem, says: word('say.wins.village') },
  {
    id: 'lovers',
    camp: 'neutral',
    name: word('side.lovers'),
    says: word('say.wins.lovers'),
    trophy: TITLES.lover.emblem,
    acrossSides: true
  },
  alone('angel'),
  alone('piper'),
  alone('whitewolf'),
  DRAW
];

/** Gives the side whose win a player shares. A Piper who has become a wolf wins with the wolves. */
function winsWith(game: Game, seat: Seat): Id | null {
  const { side, playsAlone } = LIBRARY[cardAt(game, seat)];
  const now = sideAt(game, seat);
  return playsAlone && now === side ? null : now;
}

/** Everyone on the side wins, living or dead, unless the winners are named. */
export function endWith(game: Game, side: Id, named?: readonly Seat[]): Game {
  const winners = named ?? seatsOf(game).filter((seat) => winsWith(game, seat) === side);
  return { ...game, due: [], lastActs: [], tie: null, result: { side, winners } };
}

function wonBy(game: Game, role: Loner): Game | false {
  const winners = holding(game, role).filter(
    (seat) => hasPowers(game, seat) && LIBRARY[role].winsAlone?.(game, seat)
  );
  return winners.length > 0 && endWith(game, role, winners);
}

function wonByLovers(game: Game, alive: readonly Seat[]): Game | false {
  const [one = 0, other = 0] = alive;
  const areLast = alive.length === 2 && alive.every((seat) => titled(game, 'lover').includes(seat));
  return areLast && isWolf(game, one) !== isWolf(game, other) && endWith(game, 'lovers', alive);
}

/** The first ending that holds decides. */
export function judge(game: Game): Game {
  if (game.result) return game;
  const alive = living(game);
  return (
    (alive.length === 0 && endWith(game, 'draw')) ||
    wonBy(game, 'angel') ||
    wonByLovers(game, alive) ||
    wonBy(game, 'piper') ||
    wonBy(game, 'whitewolf') ||
    (alive.every((seat) => winsWith(game, seat) === 'wolves') && endWith(game, 'wolves')) ||
    (!alive.some((seat) => isWolf(game, seat)) && endWith(game, 'village')) ||
    game
  );
}
