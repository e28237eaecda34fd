// What a tap does to those parts of a day that make no new move. `null` means that it is refused.
import type { Seat } from '../../engine/game';
import type { Move } from '../../engine/moves';
import { replacedBy, withCorrection } from '../../record/corrections';
import type { LiveGame } from '../../record/liveGame';
import { remembering } from '../../record/places';
import { gameAt, seek, stepId } from '../../record/position';
import { countsWarnings } from '../../views/allowed';
import { condemnedAt, owedBeforeVerdict } from '../../views/condemned';
import { isDeadSpeaking, speechesAt } from '../../views/speeches';
import { namingsAt } from '../../views/votes';
import { rulesOf } from '../ruleSets';
import type { Change } from './change';

function withSpoken(live: LiveGame, seats: readonly Seat[]): LiveGame {
  const { spoken } = live.progress;
  const progress = { ...live.progress, spoken: { round: gameAt(live.position).round, seats } };
  return remembering(live, { ...live, progress }, { spoken });
}

/** The last speech round the table ends the day's talk. Last words lead to it. */
export function nextSpeech(live: LiveGame): LiveGame | null {
  const { spoken = [], waiting = [] } = speechesAt(live) ?? {};
  return waiting.length > 1 || isDeadSpeaking(live)
    ? withSpoken(live, [...spoken, ...waiting.slice(0, 1)])
    : null;
}

export function speechBefore(live: LiveGame): LiveGame | null {
  const { spoken = [] } = speechesAt(live) ?? {};
  return spoken.length > 0 ? withSpoken(live, spoken.slice(0, -1)) : null;
}

export function endSpeeches(live: LiveGame): LiveGame | null {
  const { spoken = [], waiting = [] } = speechesAt(live) ?? {};
  return waiting.length > 0 ? withSpoken(live, [...spoken, ...waiting]) : null;
}

const withCondemned = (live: LiveGame, condemned: Seat | null): LiveGame =>
  remembering(live, { ...live, progress: { ...live.progress, condemned } });

export function lastWordsFirst(live: LiveGame): LiveGame | null {
  const seat = !condemnedAt(live) && owedBeforeVerdict(live);
  return seat ? withCondemned(live, seat) : null;
}

export const backToCount = (live: LiveGame): LiveGame | null =>
  condemnedAt(live) ? withCondemned(live, null) : null;

/** Last words must change no ruling: an oath in them would remove the speaker and bring a second vote. */
export function reopensVote(live: LiveGame, change: Change): boolean {
  if (!condemnedAt(live)) return false;
  if (change.type === 'play.move')
    return (
      change.move.type !== 'declare' &&
      rulesOf(live.record).moves[change.move.type]?.conduct !== 'anyTime'
    );
  return ['play.tap', 'play.hands', 'play.recount'].includes(change.type);
}

export function warn(live: LiveGame, seat: Seat, count: number): LiveGame | null {
  const { warnings } = live.progress;
  if (!countsWarnings(live) || count < 0 || count === (warnings[seat] ?? 0)) return null;
  const progress = { ...live.progress, warnings: { ...warnings, [seat]: count } };
  return remembering(live, { ...live, progress }, { warnings });
}

export function correct(live: LiveGame, move: Move): LiveGame | null {
  const { position, progress } = live;
  const isOpen = namingsAt(position.snapshot).some(
    ({ type, by, target }) => type === move.type && by === move.by && target !== move.target
  );
  const corrected = isOpen && withCorrection(position, move);
  if (!corrected) return null;
  return remembering(
    live,
    {
      ...live,
      position: seek(corrected, stepId(position.snapshot)),
      progress: { ...progress, redo: [] }
    },
    { uncorrected: replacedBy(position, move) }
  );
}
