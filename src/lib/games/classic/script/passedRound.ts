import type { Passing } from '../../../engine/capabilities/passedRound';
import { dealtTo, roleOf, seatsOf } from '../../../engine/table';
import { question } from './calls';
import type { Game, Names } from '../rules/facts';
import type { RoleId } from '../roles/library';
import { turnsOn } from '../rules/night';
import { roleCalled, sideAt, traitsOf } from '../roles/roles';
import { SIDES, type Ability } from '../roles/traits';
import type { Turn } from '../rules/turns';
import { word } from '../words';

/** The abilities that can change what each kind of look sees. */
const CHANGED_BY: Partial<Record<Ability, readonly Ability[]>> = {
  seek: ['block'],
  investigate: ['block', 'disguise']
};

function waits(game: Game, caller: RoleId): 'turn' | 'answer' | null {
  const turns = turnsOn(game, game.round);
  const own = turns.find(({ role }) => role === caller);
  if (own?.ability === 'brew') return 'turn';
  const changers = own && CHANGED_BY[own.ability];
  if (!changers) return null;
  // A partner's later pick can change it too. The deck says how many there are, dead or alive.
  const isShared = dealtTo(game, caller).length > 1;
  return isShared || turns.some(({ ability }) => changers.includes(ability)) ? 'answer' : null;
}

export const passing: Passing<Names> = {
  rounds(game) {
    const turns = turnsOn(game, game.round);
    if (turns.length === 0) return null;
    const attacks = turns.some(({ ability }) => ability === 'attack');
    const asked = ({ role, ability }: Turn): number =>
      (ability === 'pair' ? 2 : 1) +
      Number(attacks && role !== 'mafia' && traitsOf(game, role).side === 'mafia');
    const waiting = turns.map(({ role }) => waits(game, role));
    return {
      questions: Math.max(...turns.map(asked)),
      second: waiting.includes('turn') ? 'question' : waiting.includes('answer') ? 'news' : null
    };
  },
  waits,
  question(game, caller) {
    const { ability = 'attack' } = traitsOf(game, caller);
    return ability === 'brew' ? word('round.poison') : question(ability);
  },
  partners(game, seat) {
    const role = roleOf(game, seat) ?? 'citizen';
    const { side, ability, meets } = traitsOf(game, role);
    const inMafia = side === 'mafia';
    const together = inMafia
      ? seatsOf(game).filter((each) => sideAt(game, each) === side)
      : ability || meets
        ? dealtTo(game, role)
        : [];
    const seats = together.filter((each) => each !== seat);
    const { emblem } = inMafia ? SIDES.mafia : roleCalled(game, role);
    return seats.length > 0 ? { says: 'round.partners', emblem, seats } : null;
  },
  idleRoles: ['child']
};
