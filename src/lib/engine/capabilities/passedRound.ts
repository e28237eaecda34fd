import type { Key } from '../../messages/keys';
import type { Secret } from '../cards';
import type { Game, Names, Seat } from '../game';

/** How the tablet goes round tonight. Everyone's look follows it, so it may depend on no secret. */
export interface Rounds {
  /** How many questions each player is asked in the first round. */
  readonly questions: number;
  /** Somebody may have to decide something on the first round's last screen, so everyone is asked there. */
  readonly endsWithChoice?: boolean;
  /** What a second round brings, if there is one. It is a single screen. */
  readonly second: 'news' | 'question' | null;
}

/** How a game's night is played with eyes open and the tablet passed round. */
export interface PassedRoundNight<N extends Names = Names> {
  /** Asked at dusk. `null` where nobody has anything to do or to learn. */
  rounds(game: Game<N>): Rounds | null;
  /** What of a caller's turn must wait for the second round, because picks made after theirs could change it. */
  waits(game: Game<N>, caller: N['caller']): 'turn' | 'answer' | null;
  question(game: Game<N>, caller: N['caller']): Key;
  /** Whom a player would have seen with their eyes open. Their card names them instead. */
  partners(game: Game<N>, seat: Seat): Secret | null;
  /** The roles that have nothing to do when all eyes are open. */
  readonly idleRoles: readonly N['role'][];
}
