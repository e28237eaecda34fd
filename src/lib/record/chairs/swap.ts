// Two players sat in each other's chairs. Swapping the same two again, in the same way, gives the game back.
import { isRecorded } from '../../engine/capabilities/realCards';
import type { Game } from '../../engine/game';
import type { Move } from '../../engine/moves';
import { rulesOf } from '../../machines/game/ruleSets';
import { replayWithCards, type LiveGame } from '../liveGame';
import { advanceToStep, gameAt, stepId, type Position } from '../position';
import { exchanged, otherOf, renumberedMove, renumberedProgress, type Pair } from './renumber';

export interface ChairSwap {
  readonly seats: Pair;
  /** Each player has the card that the record gives their name. Otherwise each has the card of their chair. */
  readonly withCards: boolean;
}

/** The game with the two cards exchanged and these moves made, or `null` if one of them is refused. */
function retold({ position }: LiveGame, seats: Pair, moves: readonly Move[]): Position | null {
  const end = replayWithCards(position, exchanged(seats, gameAt(position).roles), moves);
  return end.movesMade === position.movesMade
    ? advanceToStep(end, stepId(position.snapshot))
    : null;
}

/** Some rulings go by the order of the seats, so the same moves might now put another player out. */
const haveSameDead = (seats: Pair, before: Game, after: Game): boolean =>
  before.deaths.length === after.deaths.length &&
  before.deaths.every(({ seat }) =>
    after.deaths.some((each) => each.seat === otherOf(seats, seat))
  );

/** Gives `null` if the game so far could not have been played from those chairs. */
export function withChairsSwapped(
  live: LiveGame,
  { seats, withCards }: ChairSwap
): LiveGame | null {
  const { record, position, progress } = live;
  if (seats[0] === seats[1] || !seats.every((seat) => seat - 1 in record.players)) return null;
  // A record takes its cards from the position, whatever these players hold.
  const renamed = { ...live, record: { ...record, players: exchanged(seats, record.players) } };
  if (!withCards) return renamed;

  const rules = rulesOf(record);
  const moves = position.moves.filter(isRecorded);
  // What was said of a number was meant for that chair, and what was said of a name was meant for that person.
  if (rules.callsSeatsByNumber) {
    const after = retold(live, seats, moves);
    return after && { ...renamed, position: after };
  }
  const after = retold(
    live,
    seats,
    moves.map((move) => renumberedMove(rules, seats, move))
  );
  return after && haveSameDead(seats, gameAt(position), gameAt(after))
    ? { ...renamed, position: after, progress: renumberedProgress(rules, seats, progress) }
    : null;
}
