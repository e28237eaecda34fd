import type { Game, Names } from '../game';
import type { Scene } from '../step';

/** A game declares this if a player can be dead before the table is told. Until then they must seem alive in every way. */
export interface UntoldDeaths<N extends Names = Names> {
  /** Gives the game as the table believes it to be. */
  asBelieved(scene: Scene<N>): Game<N>;
  /** Gives the move as it is recorded. One against such a player is taken like any other, and changes no ruling. */
  asRecorded(scene: Scene<N>, move: N['move']): N['move'];
}
