import type { Secret } from '../../../engine/cards';
import { EMBLEMS, picture } from '../../../engine/art/emblem';
import type { Secrets } from '../../../engine/ruleSet';
import type { Answer, Names } from '../rules/facts';
import { failedShots, picks } from './picks';
import { BLACK, RED, roleCalled } from '../rules/roles';
import { word } from '../words';

/** The Sheriff's pictures are the judge's own signs. */
function shown({ role, saw }: Answer): Omit<Secret, 'seats'> {
  if (saw === 'sheriff')
    return {
      says: word('secret.sheriff'),
      emblem: roleCalled('sheriff').emblem,
      side: RED,
      gesture: 'nod'
    };
  if (role === 'don')
    return { says: word('secret.notSheriff'), emblem: EMBLEMS.no, gesture: 'shake' };
  return saw === 'mafia'
    ? {
        says: word('secret.black'),
        emblem: picture('thumb-down'),
        side: BLACK,
        gesture: 'thumbDown'
      }
    : { says: word('secret.red'), emblem: picture('thumb-up'), side: RED, gesture: 'thumbUp' };
}

export const secrets: Secrets<Names> = {
  at({ game, step }) {
    const answer = game.answers.find(
      ({ night, role }) => night === game.round && role === step.caller
    );
    return answer ? { ...shown(answer), seats: [answer.seat] } : null;
  },
  picks,
  failedShots,
  titles: () => []
};
