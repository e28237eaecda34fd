import type { Seat } from '../engine/game';
import type { Move } from '../engine/moves';
import type { Conduct } from '../engine/ruleSet';
import { stepOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { LiveGame } from '../record/liveGame';
import {
  playMove,
  gameAt,
  isLegal,
  skipAnnouncements,
  undo,
  type Position
} from '../record/position';
import { condemnedAt } from './condemned';

/**
 * The position at which conduct that may come at any time is recorded. A replay makes each move after the
 * announcements, so conduct during the night's last answer would come after the dawn. The rules say that nothing
 * pending takes effect, so the night's last choice is dropped instead.
 */
function beforeDawn(position: Position): Position {
  const deaths = (at: Position): number => gameAt(at).deaths.length;
  return (deaths(skipAnnouncements(position)) > deaths(position) && undo(position)) || position;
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

export const mayAskFor = ({ record }: LiveGame, { type }: Move): boolean =>
  record.moderator === 'host' || !rulesOf(record).moves[type]?.needsHost;

/** A game that has fouls counts no warnings. */
export const countsWarnings = ({ record, progress }: LiveGame): boolean =>
  progress.habits.warnings && !rulesOf(record).fouls;

/** The conduct that can be recorded against a seat now. It is the same whatever a living player's role. */
export function conductAt(position: Position, seat: Seat): Conduct[] {
  const rules = rulesOf(position.setup);
  const { awaits, phase } = stepOf(position.snapshot);
  return rules.view.conduct(seat).filter(({ move }) => {
    const when = rules.moves[move.type]?.conduct;
    // At night the offer must not change with a role's choice, which would show how far the turn has got.
    if (awaits && !(when === 'anyTime' && phase === 'night')) return position.snapshot.can(move);
    if (when === 'inPlace') return isLegal(position, move);
    // The move would skip the announcements, so it is offered only if it ends the game.
    const after = when === 'anyTime' && playMove(beforeDawn(position), move);
    return after && gameAt(after).result;
  });
}

/**
 * With no host, a name never gets another's card, which its player could then look at. Nor are chairs swapped once
 * anyone is out, or after a night in a game where neighbours matter, because a refusal could then tell a secret.
 */
export const maySwapChairs = (live: LiveGame, withCards: boolean): boolean =>
  live.record.moderator === 'host' ||
  (withCards &&
    stepOf(live.position.snapshot).phase !== 'night' &&
    gameAt(live.position).deaths.length === 0 &&
    !(rulesOf(live.record).dealing && gameAt(live.position).round > 0));
