// When the table is shown one code for all its phones, and what is said then. Nothing here reads a secret.
import type { Seat } from '../../engine/game';
import { say, type Line } from '../../engine/line';
import { isSecret } from '../../engine/step';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { hasPhone } from './owners';
import { presentIn } from '../leavers';
import { isTellingOnly, roundAt } from '../round/layout';
import { taskAt } from '../task';

/**
 * What a code would carry now: the cards of the `deal`, a `whisper`, the `answers` of a night that is passed round,
 * or by day each player's card `again`, with all that they have learnt.
 */
export type CodeUse = 'deal' | 'whisper' | 'answers' | 'again';

export const withPhones = (live: LiveGame): Seat[] =>
  presentIn(live).filter((seat) => hasPhone(live, seat));

export const yetToLook = (live: LiveGame): Seat[] =>
  presentIn(live).filter((seat) => !live.progress.looks[seat]);

/** Gives `null` where there is no code to show, or no phone to read it. */
export function codeUseAt(live: LiveGame): CodeUse | null {
  if (!live.phoneOwners || withPhones(live).length === 0) return null;
  const [step, round] = [stepIn(live), roundAt(live)];
  if (round) return isTellingOnly(round) ? 'answers' : null;
  if (taskAt(live) === 'looking') return step.prompt === 'deal' ? 'deal' : 'whisper';
  return step.phase === 'day' && !isSecret(step) ? 'again' : null;
}

/** Whether everyone must look now, and a player with a phone has yet to be shown the code. */
export function isCodeDue(live: LiveGame): boolean {
  const use = codeUseAt(live);
  return !!use && use !== 'again' && yetToLook(live).some((seat) => hasPhone(live, seat));
}

/** Puts the code in the place of the words that send the device round. Afterwards they are only for those with no phone. */
export function wordedForPhones(lines: Line[], live: LiveGame): Line[] {
  if (!live.phoneOwners) return lines;
  if (isCodeDue(live) && roundAt(live)) return say('say.phones.scan');
  const goingRound = lines.find((line) => line.say === 'say.deal' || line.say === 'say.passRound');
  if (!goingRound) return lines;
  if (isCodeDue(live))
    return lines.flatMap((line) => (line === goingRound ? say('say.phones.scan') : line));
  if (yetToLook(live).length === 0) return [];
  if (goingRound.say === 'say.deal') return say('say.phones.deal');
  return withPhones(live).length > 0 ? say('say.phones.others') : lines;
}
