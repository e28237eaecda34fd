// Some moves, such as a player's leaving, can be asked for at any moment but made only once the day is open, or just
// before a winner would be named. Until then they wait in `progress.waitingMoves`, and the record does not have them.
import type { Move } from '../engine/moves';
import { rulesOf } from '../machines/game/ruleSets';
import { stepIn, type LiveGame } from '../record/liveGame';
import { isBeforeEnd, isLegal } from '../record/position';
import { condemnedAt } from './condemned';
import { isLeaversLastAct } from './leavers';

/** The day is open while the table talks or votes: after the news and any last acts, and before any last words. */
export function isDayOpen(live: LiveGame): boolean {
  const { phase, awaits, prompt } = stepIn(live);
  return phase === 'day' && !!awaits && prompt !== 'pick' && !condemnedAt(live);
}

/** Whether this move would wait if it were asked for now. */
export function mustWait(live: LiveGame, move: Move): boolean {
  const fitsAnyStep = rulesOf(live.record).moves[move.type]?.conduct === 'inPlace';
  const isMadeInPlace = fitsAnyStep && stepIn(live).phase === 'day' && isLegal(live.position, move);
  return !isMadeInPlace && !isDayOpen(live);
}

export const isSameMove = (one: Move, other: Move): boolean =>
  Object.keys({ ...one, ...other }).every(
    (field) => String(Reflect.get(one, field)) === String(Reflect.get(other, field))
  );

export const isWaiting = ({ progress }: LiveGame, move: Move): boolean =>
  progress.waitingMoves.some((each) => isSameMove(each, move));

/** The table never rests where this holds: the move is made, or a leaver's last act is passed over, in the same tap. */
export const isWaitingMoveDue = (live: LiveGame): boolean =>
  live.progress.waitingMoves.length > 0 &&
  (isDayOpen(live) || isBeforeEnd(live.position.snapshot) || isLeaversLastAct(live));
