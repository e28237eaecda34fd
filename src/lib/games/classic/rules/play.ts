import { declareFault } from '../../../engine/capabilities/declare';
import { overruleFault } from '../../../engine/capabilities/overruling';
import { fault, type Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import { identify, identifyFault } from '../../../engine/capabilities/realCards';
import { living, roleOf, seatsOf } from '../../../engine/table';
import { deckOfTable, rollCall } from './cards';
import { kill, takeLastShot } from './deaths';
import { abilityOf } from '../abilities';
import { victimShown } from '../abilities/brew';
import { openTurn, takeTurn } from './takeTurn';
import { endWith } from './end';
import type { Game } from './facts';
import type { Move, MoveType } from './moves';
import { targetsFor, turnNow } from './night';
import { rolesToGive, takeOverrule } from './overrule';
import { sideAt } from '../roles/roles';
import { ballot, holdVote } from './vote';

export function targets(game: Game, type: MoveType | ''): Seat[] {
  if (type === 'vote') return [...ballot(game).candidates];
  if (type === 'overrule') return seatsOf(game);
  if (type === 'identify') return living(game).filter((seat) => !roleOf(game, seat));
  const turn = turnNow(game);
  return turn?.awaits === type ? targetsFor(game, turn) : living(game);
}

export function objection(game: Game, move: Move): Fault | null {
  switch (move.type) {
    case 'identify':
      return identifyFault(game, move, rollCall(game), deckOfTable(game));
    case 'declare':
      return declareFault(
        move.side,
        living(game).map((seat) => sideAt(game, seat))
      );
    case 'overrule':
      return overruleFault(game, move, rolesToGive(game));
    case 'vote':
    case 'blast':
    case 'expel':
      return null;
    default: {
      const turn = turnNow(game);
      if ('role' in move && move.role !== turn?.role)
        return fault('notTheirTurn', { awaited: turn?.role ?? '' });
      return (turn && abilityOf(turn).picks.objection?.(game, openTurn(game, turn), move)) ?? null;
    }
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
    case 'overrule':
      return takeOverrule(game, move);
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
    ...(awaited === 'brew' && turn && { victim: victimShown(game, openTurn(game, turn)) }),
    ...(awaited === 'vote' && game.tied && { tied: game.tied }),
    shown: [...new Set(game.shown.map(({ seat }) => seat))].sort((a, b) => a - b),
    answers: game.answers
  };
}
