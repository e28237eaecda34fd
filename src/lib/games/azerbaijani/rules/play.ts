import { declareFault } from '../../../engine/capabilities/declare';
import { fault, type Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import { identify, identifyFault } from '../../../engine/capabilities/realCards';
import { entitle, isAlive, living, roleOf } from '../../../engine/table';
import { deckFor, INTRODUCTION, sideAt } from './cards';
import { expel, holdVote, revealOwnCard, signal } from './day';
import { lastAct } from './deaths';
import { endWith } from './end';
import type { Game } from './facts';
import type { Move, MoveType } from './moves';
import { TURNS } from './night';
import { heirs, holder } from './titles';
import { word } from '../words';

export function targets(game: Game, type: MoveType): Seat[] {
  if (type === 'succeed') return heirs(game);
  if (type === 'vote') return [...game.suspects];
  if (type === 'identify') return living(game).filter((seat) => !roleOf(game, seat));
  const picker =
    type === 'protect' && !game.options.mayorSelfWard
      ? 'mayor'
      : TURNS.find((turn) => turn.move === type)?.role;
  const self = picker && holder(game, picker);
  return living(game).filter((seat) => seat !== self);
}

export function objection(game: Game, move: Move): Fault | null {
  if (move.type === 'identify')
    return identifyFault(game, move, INTRODUCTION, deckFor(game.roles.length));
  if (move.type === 'declare')
    return declareFault(
      move.side,
      living(game).map((seat) => sideAt(game, seat))
    );
  if (!('by' in move)) return null;
  const seat = move.by;
  if (move.type === 'signal')
    return isAlive(game, seat) ? { says: word('fault.notDead'), values: { seat } } : null;
  if (!isAlive(game, seat)) return fault('dead', { seat });
  if (move.type !== 'nominate') return null;
  if (move.target === seat) return fault('notAllowed', { seat, move: move.type });
  return game.nominations.some(({ by }) => by === seat)
    ? { says: word('fault.alreadyNominated'), values: { seat } }
    : null;
}

export function play(game: Game, move: Move): Game {
  switch (move.type) {
    case 'identify':
      return identify(game, move, INTRODUCTION, 'citizen');
    case 'protect':
      return entitle(game, 'ward', move.target);
    case 'nominate':
      return {
        ...game,
        nominations: [...game.nominations, { by: move.by, target: move.target }]
      };
    case 'suspects':
      return { ...game, suspects: move.seats };
    case 'vote':
      return holdVote(game, move.tally);
    case 'blast':
    case 'revenge':
      return lastAct(game, move.type, move.target);
    case 'skipTurn':
      return { ...game, lastActs: game.lastActs.slice(1) };
    case 'succeed':
      return entitle(game, 'don', move.target);
    case 'expel':
      return expel(game, move.target, move.reason);
    case 'showCard':
      return revealOwnCard(game, move.by);
    case 'declare':
      return endWith(game, move.side);
    case 'signal':
      return signal(game, move.by);
    default:
      return { ...game, tonight: [...game.tonight, move] };
  }
}
