// What the table sees beside its code, and what the code carries for each player's phone.
import type { Secret } from '../engine/cards';
import type { Seat } from '../engine/game';
import { seatsOf } from '../engine/table';
import { presentIn } from '../flow/leavers';
import { codeUseAt, isCodeDue, yetToLook, type CodeUse } from '../flow/phones/code';
import { screensTonight } from '../flow/round/layout';
import type { LiveGame } from '../record/liveGame';
import { hasPhone } from '../flow/phones/owners';
import { lookView, type LookView } from './holder';
import { roundScreenView } from './roundScreen';

export interface CodeView {
  readonly use: CodeUse;
  /** The code is being shown for the first time, with the step's own words. */
  readonly isDue: boolean;
  /** Those who must take their look on this device afterwards. */
  readonly withoutPhone: readonly Seat[];
}

export function codeView(live: LiveGame): CodeView {
  const use = codeUseAt(live) ?? 'again';
  const withoutPhone =
    use === 'again' ? [] : yetToLook(live).filter((seat) => !hasPhone(live, seat));
  return { use, isDue: isCodeDue(live), withoutPhone };
}

/** All that a player would read on their last screen of the night, as one piece of news. */
function answersFor(live: LiveGame, seat: Seat): LookView {
  const index = screensTonight(live).findLastIndex((screen) => screen.seat === seat);
  const secret = roundScreenView(live, index).notes.reduceRight<Secret | null>(
    (also, note) => ({ ...note, ...(also && { also }) }),
    null
  );
  return { kind: 'news', seat, secret };
}

/** One secret for each seat. The dead, and those who have left, get `null`. */
export function looksInCode(live: LiveGame): (LookView | null)[] {
  const [use, present] = [codeUseAt(live), presentIn(live)];
  return seatsOf(live.position.setup).map((seat) => {
    if (!use || !present.includes(seat)) return null;
    return use === 'answers'
      ? answersFor(live, seat)
      : lookView(live, { seat, again: use === 'again' });
  });
}
