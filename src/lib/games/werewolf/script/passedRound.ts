import type { PassedRoundNight } from '../../../engine/capabilities/passedRound';
import { holding, seatsOf } from '../../../engine/table';
import { SIDES } from '../roles/cards';
import { isRole, LIBRARY } from '../roles/library';
import type { Turn } from '../roles/role';
import { calledOn } from '../rules/calls';
import { rolesIn, wholeDeck } from '../rules/deck';
import type { Caller, Names, RoleId } from '../rules/facts';
import { cardAt, isWolf } from '../rules/village';

const turnOf = (caller: Caller): Turn | undefined =>
  isRole(caller) ? LIBRARY[caller].turn : undefined;

const waits = (caller: Caller): boolean => turnOf(caller)?.passedRound === 'second';

/** These roles can't be passed round together with those listed, whose questions would depend on their pick. */
const CLASHES: Partial<Record<RoleId, readonly RoleId[]>> = {
  father: ['whitewolf', 'witch', 'piper'],
  bigwolf: ['witch'],
  // His pick is known in time, but with a second victim she could need two questions, and that round has one.
  whitewolf: ['witch']
};

/** A wolf with a turn of their own picks for the pack as well, and so does anyone who has been bitten. */
function questionsFor(role: RoleId, mayBeBitten: boolean): number {
  const { side, turn } = LIBRARY[role];
  if (!turn || waits(role)) return 0;
  const picksTwice = role !== 'werewolf' && (side === 'wolves' || mayBeBitten);
  return (turn.count ?? 1) + (picksTwice ? 1 : 0);
}

export const passedRound: PassedRoundNight<Names> = {
  rounds(game) {
    const called = calledOn(game, game.round);
    const mayBeBitten = game.round > 1 && !!wholeDeck(game).father;
    return {
      questions: Math.max(...called.map((role) => questionsFor(role, mayBeBitten))),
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
  unfitRoles: (deck, fromNight = 1) =>
    rolesIn(deck).filter((role) => {
      const turn = turnOf(role);
      const isOver = turn?.nights === 'first' && fromNight > 1;
      return (
        (turn?.passedRound === 'never' && !isOver) || CLASHES[role]?.some((each) => deck[each])
      );
    })
};
