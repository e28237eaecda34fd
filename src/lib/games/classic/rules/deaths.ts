import { isRemoval } from '../../../engine/common/expel';
import { bereavedBy } from '../../../engine/common/lovers';
import type { Seat } from '../../../engine/game';
import { bury, living, showOnce } from '../../../engine/table';
import type { Game } from './facts';
import type { Hit } from './hits';
import { traitsAt } from '../roles/roles';

const griefAfter = (game: Game, hits: readonly Hit[]): Hit[] =>
  bereavedBy(game, game.options.loversDieTogether ? hits.map(({ seat }) => seat) : []).map(
    (seat) => ({ seat, cause: 'grief' })
  );

const buried = (game: Game, hits: readonly Hit[]): Game =>
  hits.reduce((each, { seat, cause }) => bury(each, seat, cause), game);

/** Deaths that take effect together, then any grief. Cards are shown, and last shots lined up. */
export function kill(before: Game, hits: readonly Hit[], time: 'day' | 'night'): Game {
  const struck = buried(before, hits);
  const grief = griefAfter(struck, hits);
  const dead = [...hits, ...grief];
  const { reveal } = before.options;
  const shown = dead.filter(
    ({ cause }) => reveal === 'always' || reveal === time || cause === 'caught'
  );
  const shooters = dead.filter(
    ({ seat, cause }) => traitsAt(before, seat).lastShot && !isRemoval(cause)
  );
  return {
    ...shown.reduce((game, { seat }) => showOnce(game, seat), buried(struck, grief)),
    lastShots: [...before.lastShots, ...shooters.map(({ seat }) => seat)]
  };
}

/** Whose last shot is next, if there is anybody to shoot at. */
export const shooter = (game: Game): Seat | null =>
  (!game.result && living(game).length > 0 && game.lastShots[0]) || null;

/** A last shot is taken openly, so the card is shown whatever the house rule. */
export function openLastShot(game: Game): Game {
  const seat = shooter(game);
  return seat ? showOnce(game, seat) : game;
}

export const takeLastShot = (game: Game, target: Seat | null): Game =>
  kill(
    { ...game, lastShots: game.lastShots.slice(1) },
    target ? [{ seat: target, cause: 'blast' }] : [],
    'day'
  );
