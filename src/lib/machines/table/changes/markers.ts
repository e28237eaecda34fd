// A host's markers: their own words on a seat. They change no ruling, and Undo leaves them alone.
import type { Seat } from '../../../engine/game';
import type { LiveGame } from '../../../record/liveGame';
import { isNamed, shownName } from '../../../record/names';
import { withProgress } from './progress';

export const removeMarker = (live: LiveGame, seat: Seat, text: string): LiveGame =>
  withProgress(live, {
    markers: live.progress.markers.filter((each) => each.seat !== seat || each.text !== text)
  });

export function putMarker(live: LiveGame, seat: Seat, typed: string): LiveGame | null {
  if (!isNamed(typed)) return null;
  const text = shownName(typed);
  const { markers } = removeMarker(live, seat, text).progress;
  return withProgress(live, { markers: [...markers, { seat, text }] });
}
