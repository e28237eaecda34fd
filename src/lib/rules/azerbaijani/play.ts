import { fault, type Fault } from '../faults';
import type { Game, Seat } from '../game';
import type { Decision, DecisionType } from '../moves';
import { entitle, isAlive, living, roleOf } from '../table';
import { identify, identifyObjection } from './cards';
import { expel, holdVote, revealOwnCard, signal } from './day';
import { lastAct } from './deaths';
import { TURNS } from './night';
import { heirs, holder } from './titles';

export function targets(game: Game, type: DecisionType): Seat[] {
  if (type === 'succeed') return heirs(game);
  if (type === 'vote') return [...game.suspects];
  if (type === 'identify') return living(game).filter((seat) => !roleOf(game, seat));
  const picker =
    type === 'protect' && !game.options.mayorSelfWard
      ? 'mayor'
      : TURNS.find(({ move }) => move === type)?.role;
  const self = picker && holder(game, picker);
  return living(game).filter((seat) => seat !== self);
}

export function objection(game: Game, decision: Decision): Fault | null {
  if (decision.type === 'identify') return identifyObjection(game, decision);
  if (!('by' in decision)) return null;
  const seat = decision.by;
  if (decision.type === 'signal') return isAlive(game, seat) ? fault('notDead', { seat }) : null;
  if (!isAlive(game, seat)) return fault('dead', { seat });
  if (decision.type !== 'nominate') return null;
  if (decision.target === seat) return fault('notAllowed', { seat, move: decision.type });
  return game.nominations.some(({ by }) => by === seat)
    ? fault('alreadyNominated', { seat })
    : null;
}

export function play(game: Game, decision: Decision): Game {
  switch (decision.type) {
    case 'identify':
      return identify(game, decision);
    case 'protect':
      return entitle(game, 'ward', decision.target);
    case 'nominate':
      return {
        ...game,
        nominations: [...game.nominations, { by: decision.by, target: decision.target }]
      };
    case 'suspects':
      return { ...game, suspects: decision.seats };
    case 'vote':
      return holdVote(game, decision.tally);
    case 'blast':
    case 'revenge':
      return lastAct(game, decision.type, decision.target);
    case 'succeed':
      return entitle(game, 'don', decision.target);
    case 'expel':
      return expel(game, decision.target, decision.reason);
    case 'showCard':
      return revealOwnCard(game, decision.by);
    case 'signal':
      return signal(game, decision.by);
    default:
      return { ...game, tonight: [...game.tonight, decision] };
  }
}
