import type { Seat } from '../../../engine/game';
import { isBlack } from '../rules/cards';
import type { Game, Names } from '../rules/facts';

/** All that a finished game's points depend on, besides its cards. */
export interface Sheet {
  readonly side: Names['ending'];
  /** The seat shot on night 1. */
  readonly firstShot: Seat | null;
  /** How many blacks their best move named. */
  readonly blacksNamed: number;
  /** Those who are out by fouls, in the order in which they left. */
  readonly removed: readonly Seat[];
  /** Who lost the game for their side. */
  readonly forfeit: Seat | null;
}

/** `null` until the game is over. */
export const sheetOf = (game: Game): Sheet | null =>
  game.result && {
    side: game.result.side,
    firstShot: game.news.find(({ night }) => night === 1)?.seat ?? null,
    blacksNamed: game.bestMove?.filter((seat) => isBlack(game, seat)).length ?? 0,
    removed: game.deaths.filter(({ cause }) => cause === 'foul').map(({ seat }) => seat),
    forfeit: game.forfeit
  };
