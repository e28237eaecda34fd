import type { Key } from '../../messages/keys';
import type { Game, Names, Seat } from '../game';
import type { Scene } from '../step';

/** Those who stand to be voted on, in the order of their nomination. */
export interface Nominees {
  readonly seats: readonly Seat[];
  /** Why they won't be, if that is known already. */
  readonly note: Key | null;
}

/** What a judge keeps track of. A game that has one is never run by the tablet, and its seats go by number. */
export interface Judging<N extends Names = Names> {
  /** The foul that removes a player. */
  readonly lastFoul: number;
  fouls(game: Game<N>, seat: Seat): number;
  /** Whether fouls have cost this player a speech that is still to come. */
  isSilenced(game: Game<N>, seat: Seat): boolean;
  /** The move that gives this player a foul now. */
  foul(scene: Scene<N>, seat: Seat): N['move'];
  nominees(scene: Scene<N>): Nominees;
  /** The time that the rules give this step, if they time it. */
  seconds(scene: Scene<N>): number | null;
  /** What ending a speech leads to, if the speaker names this player: the words on its button. */
  onward(scene: Scene<N>, named: Seat | null): Key;
  /** Those who are out, though the table has yet to be told. */
  untold(scene: Scene<N>): readonly Seat[];
}
