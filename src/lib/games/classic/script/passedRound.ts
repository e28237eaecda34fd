import type { PassedRoundNight } from '../../../engine/capabilities/passedRound';
import { dealtTo, holding, roleOf, seatsOf } from '../../../engine/table';
import { ABILITIES, abilityOf } from '../abilities';
import type { Game, Names } from '../rules/facts';
import type { RoleId } from '../roles/library';
import { turnsOn } from '../rules/night';
import { roleCalled } from '../roles/roleCards';
import { sideAt, traitsOf } from '../roles/roles';
import { SIDES } from '../roles/traits';
import type { Turn } from '../rules/turns';

function waits(game: Game, caller: RoleId): 'turn' | 'answer' | null {
  const turns = turnsOn(game, game.round);
  const own = turns.find(({ role }) => role === caller);
  if (!own) return null;
  const { picks, effect } = abilityOf(own);
  if (picks.toldFirst) return 'turn';
  if (!effect.answer) return null;
  const earlier = turns.slice(0, turns.indexOf(own));
  // A partner's later pick can change the answer too. Dead partners count, or the round would tell of a death.
  const isShared = dealtTo(game, caller).length > 1;
  return isShared || earlier.some((turn) => abilityOf(turn).effect.onLaterTurn) ? 'answer' : null;
}

export const passedRound: PassedRoundNight<Names> = {
  rounds(game) {
    const turns = turnsOn(game, game.round);
    if (turns.length === 0) return null;
    const attack = turns.find(({ role }) => role === 'mafia');
    const picksIn = (turn: Turn | undefined): number => (turn ? abilityOf(turn).picks.count : 0);
    // One of the Mafia with a turn of their own picks for the attack as well.
    const asked = (turn: Turn): number =>
      picksIn(turn) +
      (turn !== attack && traitsOf(game, turn.role).side === 'mafia' ? picksIn(attack) : 0);
    const waiting = turns.map(({ role }) => waits(game, role));
    return {
      questions: Math.max(...turns.map(asked)),
      picksTheDead: turns.some((turn) => abilityOf(turn).picks.screen?.ofTheDead),
      second: waiting.includes('turn') ? 'question' : waiting.includes('answer') ? 'news' : null
    };
  },
  waits,
  question(game, caller) {
    const { ability = 'attack' } = traitsOf(game, caller);
    const { ask, askPassedRound } = ABILITIES[ability].words;
    return askPassedRound ?? ask;
  },
  partners(game, seat) {
    const role = roleOf(game, seat) ?? 'citizen';
    const { side, ability, meets } = traitsOf(game, role);
    const inMafia = side === 'mafia';
    const together = inMafia
      ? seatsOf(game).filter((each) => sideAt(game, each) === side)
      : ability || meets
        ? holding(game, role)
        : [];
    const seats = together.filter((each) => each !== seat);
    const { emblem } = inMafia ? SIDES.mafia : roleCalled(game, role);
    return seats.length > 0 ? { says: 'round.partners', emblem, seats } : null;
  },
  idleRoles: ['child']
};
