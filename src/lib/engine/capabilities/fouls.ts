import type { Game, Names, Seat } from '../game';
import type { Scene } from '../step';

/** A game declares this if its rules count fouls. The host gives one with a button on the player's seat. */
export interface Fouls<N extends Names = Names> {
  /** This many fouls remove a player. */
  readonly limit: number;
  count(game: Game<N>, seat: Seat): number;
  /** Whether fouls have cost this player a speech that is still to come. */
  isSilenced(game: Game<N>, seat: Seat): boolean;
  /** Makes the move that gives this player a foul now. */
  move(scene: Scene<N>, seat: Seat): N['move'];
}
