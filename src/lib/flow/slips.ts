// A slip is an earlier foul, nomination or warning that was entered wrongly. A host can take it back, or give it another seat.
import type { Seat } from '../engine/game';
import type { Move } from '../engine/moves';
import { seatsOf } from '../engine/table';
import { sceneOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { Edit } from '../record/corrections';
import { stepIn, type LiveGame } from '../record/liveGame';
import { isLegal, rewind, skipAnnouncements } from '../record/position';

/**
 * The edit that gives the move at `index` this seat or, with `null`, takes it back. A nomination that is taken back
 * becomes a pass, because its speech was still given. It is `null` if that changes nothing or was not legal then.
 */
export function editFor(live: LiveGame, index: number, seat: Seat | null): Edit | null {
  const { position } = live;
  const rules = rulesOf(live.record);
  const made = position.moves[index];
  const kind = made && rules.moves[made.type];
  const field = kind?.correctable;
  if (!made || !field || made[field] === seat) return null;
  if (!seat && kind.fields[field] !== 'seatOrNobody') return { index, drop: 1, put: [] };

  const before = rewind(position, index);
  // A record does not say at which announcement a foul was given. If a speech has begun since, it counts as given in that.
  const hasGoneOn =
    stepIn(live).awaits ||
    position.moves.slice(index).some(({ type }) => !rules.moves[type]?.conduct);
  const foul =
    seat &&
    rules.fouls?.move(sceneOf((hasGoneOn ? skipAnnouncements(before) : position).snapshot), seat);
  // A flag describes the player whom the move named, so none is carried over to another.
  const unflagged = Object.entries(made).filter(([name]) => kind.fields[name] !== 'flag');
  const plain: Move =
    foul && foul.type === made.type
      ? foul
      : { ...Object.fromEntries(unflagged), type: made.type, [field]: seat };
  const move = rules.untoldDeaths?.asRecorded(sceneOf(before.snapshot), plain) ?? plain;
  return isLegal(before, move) ? { index, drop: 1, put: [move] } : null;
}

/** The other seats that the move at `index` could have named. */
export const seatsForSlip = (live: LiveGame, index: number): Seat[] =>
  seatsOf(live.position.setup).filter((seat) => editFor(live, index, seat));
