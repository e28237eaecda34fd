import { fault, type Fault } from '../faults';
import type { Game, Seat } from '../game';
import type { Decision, DecisionType } from '../moves';
import { living, roleOf } from '../table';
import { votedOut } from '../votes';
import { killByDay } from './deaths';

export function targets(game: Game, type: DecisionType): Seat[] {
  const noDoctors = type === 'save' && !game.options.doctorSelfSave;
  return living(game).filter((seat) => !noDoctors || roleOf(game, seat) !== 'doctor');
}

export function objection(game: Game, decision: Decision): Fault | null {
  if (decision.type === 'catch' && !game.roles.includes('child')) return fault('noChild');
  return decision.type === 'expel' && decision.reason === 'oath' ? fault('noOaths') : null;
}

export function play(game: Game, decision: Decision): Game {
  if (decision.type === 'expel') return killByDay(game, decision.target, decision.reason);
  if (decision.type !== 'vote') return { ...game, tonight: [...game.tonight, decision] };
  const voted = { ...game, tally: decision.tally };
  const seat = votedOut(decision.tally);
  return seat ? killByDay(voted, seat, 'vote') : voted;
}
