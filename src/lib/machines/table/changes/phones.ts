import { codeUseAt, withPhones } from '../../../flow/phones/code';
import { roundAt } from '../../../flow/round/layout';
import type { LiveGame } from '../../../record/liveGame';
import { withProgress } from './progress';
import { endNight } from './replies';

/**
 * The app can't know who has scanned a code, so everyone with a phone counts as having looked. Any look at their seat
 * on this device is then a second look.
 */
export function countScans(live: LiveGame): LiveGame | null {
  const use = codeUseAt(live);
  if (!use || use === 'again') return null;
  const scans = Object.fromEntries(withPhones(live).map((seat) => [seat, 1]));
  const after = withProgress(live, { looks: { ...scans, ...live.progress.looks } });
  return use === 'answers' && !roundAt(after) ? endNight(after) : after;
}
