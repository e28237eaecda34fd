import { declareFault } from '../../../engine/capabilities/declare';
import { overruleFault } from '../../../engine/capabilities/overruling';
import { identify, identifyFault } from '../../../engine/capabilities/realCards';
import { fault, type Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import { living, roleOf, seatsOf } from '../../../engine/table';
import { word } from '../words';
import { kill, lastActNow, takeLastAct } from './deaths';
import { dealtDeck, rollCall } from './deck';
import { endWith } from './end';
import type { Game } from './facts';
import type { Move, MoveType, TurnMove } from './moves';
import { awake, takeTurn, targetsFor, turnFault, turnNow } from './night';
import { rolesToGive, takeOverrule } from './overrule';
import { livingSheriff, livingWolves, sideAt } from './village';
import { ballot, elect, holdVote, settle, voteFault } from './vote';

export function targets(game: Game, type: MoveType): Seat[] {
  if (type === 'vote' || type === 'settle') return [...(game.tie?.seats ?? living(game))];
  if (type === 'overrule') return seatsOf(game);
  if (type === 'identify') return living(game).filter((seat) => !roleOf(game, seat));
  const now = turnNow(game);
  return now ? targetsFor(game, now.role) : living(game);
}

function lastActFault(game: Game, move: TurnMove): Fault | null {
  const now = lastActNow(game);
  if (!now || move.type !== 'act') return null;
  if (move.role !== now.role) return fault('notTheirTurn', { awaited: now.role });
  const picked = move.seats.length;
  return picked > 1 && !now.act.picksSeveral
    ? { says: word('fault.picks'), values: { picked, needed: 1 } }
    : null;
}

export function objection(game: Game, move: Move): Fault | null {
  switch (move.type) {
    case 'identify':
      return identifyFault(game, move, rollCall(game), dealtDeck(game));
    case 'declare':
      return declareFault(
        move.side,
        living(game).map((seat) => sideAt(game, seat))
      );
    case 'overrule':
      return overruleFault(game, move, rolesToGive(game));
    case 'vote':
      return voteFault(game, move);
    case 'elect':
    case 'settle':
    case 'expel':
      return null;
    default: {
      const now = turnNow(game);
      return now ? turnFault(game, now, move) : lastActFault(game, move);
    }
  }
}

function playTurn(game: Game, move: TurnMove): Game {
  const now = turnNow(game);
  if (now) return takeTurn(game, now, move);
  // A Sheriff who has left the table settles no tie and names no heir.
  if (move.type === 'skipTurn')
    return game.tie ? { ...game, tie: { ...game.tie, goesTo: 'revote' } } : elect(game, null);
  const last = lastActNow(game);
  if (!last || move.type !== 'act') throw new Error(`It is nobody's turn to ${move.type}`);
  return takeLastAct(game, last, move.seats);
}

export function play(game: Game, move: Move): Game {
  switch (move.type) {
    case 'identify':
      return identify(game, move, rollCall(game), 'villager');
    case 'elect':
      return elect(game, move.target);
    case 'vote':
      return holdVote(game, move);
    case 'settle':
      return settle(game, move.target);
    case 'expel':
      return kill({ ...game, tie: null }, [{ seat: move.target, cause: move.reason }]);
    case 'overrule':
      return takeOverrule(game, move);
    case 'declare':
      return endWith(game, move.side);
    default:
      return playTurn(game, move);
  }
}

/** Gives Werewolf's own fields in the output of `replay`. */
export function standing(game: Game, awaited: string | null): Record<string, unknown> {
  return {
    round: Math.max(game.round, 1),
    ...(awaited === 'act' && { caller: (turnNow(game) ?? lastActNow(game))?.role }),
    ...(game.tie && { tied: game.tie.seats }),
    ...(awaited === 'vote' && { voters: ballot(game).voters }),
    sheriff: livingSheriff(game),
    wolves: livingWolves(game),
    charmed: awake(game, 'charmed'),
    shown: seatsOf(game).filter((seat) => game.shown.some((shown) => shown.seat === seat)),
    answers: game.answers,
    growls: game.news.flatMap(({ kind, night }) => (kind === 'growl' ? night : []))
  };
}
