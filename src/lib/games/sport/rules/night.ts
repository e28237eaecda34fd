import type { Seat } from '../../../engine/game';
import { bury, dealtTo, isAlive, living, pickedTonight, roleOf } from '../../../engine/table';
import { isBlack } from './cards';
import type { Answer, Caller, Game } from './facts';
import type { Move } from './moves';
import { CHECKERS, type Checker } from './roles';
import { votedOutOn } from './votes';

export const BEST_MOVE_SEATS = 3;

export const victimOf = (game: Game): Seat | null => pickedTonight(game, 'attack')[0] ?? null;

const bestMoveIsPossible = (game: Game): boolean =>
  game.round === 1 && votedOutOn(game, 1).length < 2;

/** A role is called even if its player is out. */
export const dueTonight = (game: Game): Caller[] => [
  'mafia',
  ...CHECKERS,
  ...(bestMoveIsPossible(game) ? (['victim'] as const) : [])
];

/** A player shot tonight still takes their turn. */
export function awake(game: Game, caller: Caller): Seat[] {
  const victim = victimOf(game);
  if (caller === 'victim') return victim && bestMoveIsPossible(game) ? [victim] : [];
  if (caller === 'mafia') return living(game).filter((seat) => isBlack(game, seat));
  return dealtTo(game, caller).filter((seat) => seat === victim || isAlive(game, seat));
}

/** Finds the role whose check comes next tonight. */
export const nextChecker = (game: Game): Checker | null =>
  CHECKERS.find(
    (role) =>
      awake(game, role).length > 0 &&
      !game.tonight.some((move) => move.type === 'act' && move.role === role)
  ) ?? null;

/** Gives the move that the night still needs, or `null` if only the dawn is left. */
export function dueAtNight(game: Game): 'attack' | 'act' | 'bestMove' | null {
  if (game.round === 0) return null;
  if (game.tonight.length === 0) return 'attack';
  if (nextChecker(game)) return 'act';
  return awake(game, 'victim').length > 0 && !game.bestMove ? 'bestMove' : null;
}

export function shoot(before: Game, move: Move & { type: 'attack' }): Game {
  const { target: seat } = move;
  const night = before.round;
  const game: Game = {
    ...before,
    tonight: [move],
    aliveAtShots: [...before.aliveAtShots, living(before).length],
    news: [
      ...before.news,
      seat ? { night, kind: 'mafia-killed', seat } : { night, kind: 'mafia-missed' }
    ]
  };
  return seat ? bury(game, seat, 'mafia') : game;
}

function seenBy(game: Game, role: Checker, seat: Seat): Answer['saw'] {
  if (role === 'don') return roleOf(game, seat) === 'sheriff' ? 'sheriff' : 'other';
  return isBlack(game, seat) ? 'mafia' : 'other';
}

export function check(game: Game, move: Move & { type: 'act' }): Game {
  const [role, seat] = [nextChecker(game), move.target];
  const answers =
    role && seat
      ? [...game.answers, { night: game.round, role, seat, saw: seenBy(game, role, seat) }]
      : game.answers;
  return { ...game, tonight: [...game.tonight, move], answers };
}
