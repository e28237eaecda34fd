import type { PassedRoundNight } from '../../../engine/capabilities/passedRound';
import { seatsOf } from '../../../engine/table';
import { sideAt } from '../rules/cards';
import type { Names } from '../rules/facts';
import { dueTonight, TURNS } from '../rules/night';
import { CLAN } from '../rules/roles';
import { word } from '../words';

export const passedRound: PassedRoundNight<Names> = {
  // The tablet goes round in the introduction too, because the Mayor picks then.
  rounds(game) {
    const due = game.round === 0 ? ['mayor'] : dueTonight(game);
    return due.length > 0
      ? { questions: 1, endsWithChoice: due.includes('traitor'), second: null }
      : null;
  },
  // Everything is judged as it stood at dusk, so no pick can change an answer.
  waits: () => null,
  question: (_, caller) =>
    word(`say.ask.${TURNS.find(({ role }) => role === caller)?.role ?? 'mayor'}`),
  partners(game, seat) {
    if (sideAt(game, seat) !== 'clan') return null;
    const seats = seatsOf(game).filter((each) => each !== seat && sideAt(game, each) === 'clan');
    return { says: 'round.partners', emblem: CLAN.emblem, seats };
  },
  idleRoles: []
};
