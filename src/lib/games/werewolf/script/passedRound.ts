import type { PassedRoundNight } from '../../../engine/capabilities/passedRound';
import { holding, seatsOf } from '../../../engine/table';
import { SIDES } from '../roles/cards';
import { isRole, LIBRARY } from '../roles/library';
import type { Turn } from '../roles/role';
import { calledOn } from '../rules/calls';
import { rolesIn } from '../rules/deck';
import type { Caller, Names, RoleId } from '../rules/facts';
import { cardAt, isWolf } from '../rules/village';

const turnOf = (caller: Caller): Turn | undefined =>
  isRole(caller) ? LIBRARY[caller].turn : undefined;

const waits = (caller: Caller): boolean => turnOf(caller)?.passedRound === 'second';

/** A wolf with a turn of their own picks for the pack as well. */
function questionsFor(role: RoleId): number {
  const { side, turn } = LIBRARY[role];
  if (!turn || waits(role)) return 0;
  return (turn.count ?? 1) + (side === 'wolves' && role !== 'werewolf' ? 1 : 0);
}

export const passedRound: PassedRoundNight<Names> = {
  rounds(game) {
    const called = calledOn(game, game.round);
    return {
      questions: Math.max(...called.map(questionsFor)),
      second: called.some(waits) ? 'question' : null
    };
  },
  waits: (_, caller) => (waits(caller) ? 'turn' : null),
  question(_, caller) {
    const words = turnOf(caller)?.words;
    return words?.askPassedRound ?? words?.ask ?? 'pick.prompt';
  },
  partners(game, seat) {
    const role = cardAt(game, seat);
    const pack = isWolf(game, seat) ? seatsOf(game).filter((each) => isWolf(game, each)) : [];
    const siblings = LIBRARY[role].meets ? holding(game, role) : [];
    const seats = [...new Set([...pack, ...siblings])].filter((each) => each !== seat);
    const { emblem } = pack.length > 0 ? SIDES.wolves : LIBRARY[role];
    return seats.length > 0 ? { says: 'round.partners', emblem, seats } : null;
  },
  idleRoles: ['girl'],
  // The second round has one question, and with the White Wolf's victim the Witch can need two.
  unfitRoles: (deck) =>
    rolesIn(deck).filter(
      (role) => turnOf(role)?.passedRound === 'never' || (role === 'whitewolf' && !!deck.witch)
    )
};
