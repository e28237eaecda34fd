import type { Seat } from '../../../engine/game';
import { bury } from '../../../engine/table';
import type { Game } from './facts';
import type { Sanction } from './moves';

export const SILENCING_FOUL = 3;
export const LAST_FOUL = 4;

export const foulsOf = (game: Game, seat: Seat): number => game.fouls[seat - 1] ?? 0;

/** A removal cancels one vote: today's if that is still to be decided, and else the next day's. */
const remove = (game: Game, seat: Seat): Game => ({
  ...bury(game, seat, 'foul'),
  cancelledDay: game.stage === 'night' ? game.round + 1 : game.round
});

function giveFoul(before: Game, seat: Seat, speaking: boolean): Game {
  const count = foulsOf(before, seat) + 1;
  const game = {
    ...before,
    fouls: before.fouls.map((each, index) => (index === seat - 1 ? count : each))
  };
  if (count === LAST_FOUL) return remove(game, seat);
  if (count !== SILENCING_FOUL) return game;
  return {
    ...game,
    silenced: [...game.silenced, seat],
    speakingOn: speaking ? seat : game.speakingOn
  };
}

export const sanctionedBy = (move: Sanction): Seat =>
  move.type === 'foul' ? move.by : move.target;

export const sanction = (game: Game, move: Sanction): Game =>
  move.type === 'foul' ? giveFoul(game, move.by, !!move.speaking) : remove(game, move.target);
