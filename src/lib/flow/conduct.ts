import type { Seat } from '../engine/game';
import type { Move } from '../engine/moves';
import type { Conduct } from '../engine/ruleSet';
import { stepOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { LiveGame } from '../record/liveGame';
import { decide, gameAt, isLegal, settle, undo, type Position } from '../record/position';
import { condemnedAt } from './condemned';

/**
 * Where conduct that may come at any time is recorded. A replay makes a move after the announcements,
 * so one made during the night's last answer would follow the dawn. Nothing pending takes effect, so
 * that last choice is dropped instead.
 */
function beforeDawn(position: Position): Position {
  const deaths = (at: Position): number => gameAt(at).deaths.length;
  return (deaths(settle(position)) > deaths(position) && undo(position)) || position;
}

/** The position at which the table would make this move. */
export function positionFor(position: Position, { type }: Move): Position {
  return rulesOf(position.setup).moves[type]?.conduct === 'anyTime'
    ? beforeDawn(position)
    : position;
}

/** Last words must change no ruling: an oath in them would remove the speaker and bring a second vote. */
export const wouldReopenVote = (live: LiveGame, { type }: Move): boolean =>
  !!condemnedAt(live) &&
  type !== 'declare' &&
  rulesOf(live.record).moves[type]?.conduct !== 'anyTime';

/** A judge has fouls instead. */
export const countsWarnings = ({ record, progress }: LiveGame): boolean =>
  progress.habits.warnings && !rulesOf(record).judging;

/** The conduct that can be recorded against a seat now. It is the same whatever a living player's role. */
export function conductAt(position: Position, seat: Seat): Conduct[] {
  const rules = rulesOf(position.setup);
  const { awaits, phase } = stepOf(position.snapshot);
  return rules.view.conduct(seat).filter(({ move }) => {
    const when = rules.moves[move.type]?.conduct;
    // By night it must not come and go with a choice, which would show how far a turn has got.
    if (awaits && !(when === 'anyTime' && phase === 'night')) return position.snapshot.can(move);
    if (when === 'inPlace') return isLegal(position, move);
    // It would skip the announcements, so it is offered only if it ends the game.
    const after = when === 'anyTime' && decide(beforeDawn(position), move);
    return after && gameAt(after).result;
  });
}
