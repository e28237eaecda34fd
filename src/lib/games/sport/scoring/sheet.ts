import type { Seat } from '../../../engine/game';
import { isBlack } from '../rules/cards';
import type { Game, Names } from '../rules/facts';

/** A finished game's points depend only on this sheet and on the cards. */
export interface Sheet {
  readonly side: Names['ending'];
  /** This seat was shot on night 1. */
  readonly firstShot: Seat | null;
  /** That player's best move named this many blacks. */
  readonly blacksNamed: number;
  /** These players were removed for fouls, in this order. */
  readonly removed: readonly Seat[];
  /** This player forfeited the game for their side. */
  readonly forfeit: Seat | null;
}

/** A game has no sheet until it is over. */
export const sheetOf = (game: Game): Sheet | null =>
  game.result && {
    side: game.result.side,
    firstShot: game.news.find(({ night }) => night === 1)?.seat ?? null,
    blacksNamed: game.bestMove?.filter((seat) => isBlack(game, seat)).length ?? 0,
    removed: game.deaths.filter(({ cause }) => cause === 'foul').map(({ seat }) => seat),
    forfeit: game.forfeit
  };
