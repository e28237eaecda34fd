import { declareFault } from '../../../engine/capabilities/declare';
import { fault, type Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import { identify, identifyFault } from '../../../engine/capabilities/realCards';
import { living, roleOf } from '../../../engine/table';
import { deckOfTable, rollCall } from './cards';
import { kill, takeLastShot } from './deaths';
import { takeTurn, victimShown } from './deeds';
import { endWith } from './end';
import type { Game } from './facts';
import type { Move, MoveType } from './moves';
import { potionsLeft, targetsFor, turnNow } from './night';
import { sideAt } from '../roles/roles';
import { ballot, holdVote } from './vote';
import { word } from '../words';

export function targets(game: Game, type: MoveType | ''): Seat[] {
  if (type === 'vote') return [...ballot(game).candidates];
  if (type === 'identify') return living(game).filter((seat) => !roleOf(game, seat));
  const turn = turnNow(game);
  return turn?.awaits === type ? targetsFor(game, turn) : living(game);
}

export function objection(game: Game, move: Move): Fault | null {
  switch (move.type) {
    case 'identify':
      return identifyFault(game, move, rollCall(game), deckOfTable(game));
    case 'catch':
      return game.roles.includes('child') ? null : { says: word('fault.noChild'), values: {} };
    case 'act': {
      const awaited = turnNow(game)?.role ?? '';
      return move.role === awaited ? null : fault('notTheirTurn', { awaited });
    }
    case 'brew': {
      const turn = move.heal && turnNow(game);
      if (!turn) return null;
      if (!potionsLeft(game, turn.role).cure) return { says: word('fault.noCure'), values: {} };
      return victimShown(game, turn) ? null : { says: word('fault.noVictim'), values: {} };
    }
    case 'declare':
      return declareFault(
        move.side,
        living(game).map((seat) => sideAt(game, seat))
      );
    default:
      return null;
  }
}

export function play(game: Game, move: Move): Game {
  switch (move.type) {
    case 'identify':
      return identify(game, move, rollCall(game), 'citizen');
    case 'vote':
      return holdVote(game, move.tally);
    case 'blast':
      return takeLastShot(game, move.target);
    case 'expel':
      return kill({ ...game, tied: null }, [{ seat: move.target, cause: move.reason }], 'day');
    case 'declare':
      return endWith(game, move.side);
    default: {
      const turn = turnNow(game);
      if (!turn) throw new Error(`It is nobody's turn to ${move.type}`);
      return takeTurn(game, turn, move);
    }
  }
}

/** Classic's own fields in the output of `replay`. */
export function standing(game: Game, awaited: string | null): Record<string, unknown> {
  const turn = turnNow(game);
  return {
    ...(awaited === 'act' && { caller: turn?.role }),
    ...(awaited === 'brew' && turn && { victim: victimShown(game, turn) }),
    ...(awaited === 'vote' && game.tied && { tied: game.tied }),
    shown: game.shown.map(({ seat }) => seat).sort((a, b) => a - b),
    answers: game.answers
  };
}
