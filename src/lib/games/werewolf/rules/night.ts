// The night's turns. What they leave for the morning is in dawn.ts.
import { fault, type Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import { targetsOf } from '../../../engine/moves';
import { isAlive, livingAs, titled } from '../../../engine/table';
import { LIBRARY } from '../roles/library';
import type { Turn } from '../roles/role';
import { word } from '../words';
import { calledOn } from './calls';
import { judge } from './end';
import type { Caller, Game, RoleId, TakenTurn } from './facts';
import { MOVES, type TurnMove } from './moves';
import { ableAs, livingWolves, turnOn } from './village';

export function beginNight(game: Game): Game {
  const round = game.round + 1;
  const due = calledOn(game, round);
  return {
    ...game,
    round,
    due,
    attacks: [],
    newWolves: [],
    rusted: [],
    tally: null,
    lastCount: null
  };
}

/** A player who has lost their powers may not know it, and so still wakes to their role's call. */
export function awake(game: Game, caller: Caller): Seat[] {
  if (caller === 'werewolf') return livingWolves(game);
  // A Thief who has just taken a card is still awake, to see it.
  if (caller === 'thief') return [...(turnOn(game, caller)?.by ?? livingAs(game, caller))];
  if (caller !== 'lovers' && caller !== 'charmed') return livingAs(game, caller);
  return titled(game, caller === 'lovers' ? 'lover' : 'charmed')
    .filter((seat) => isAlive(game, seat))
    .sort((a, b) => a - b);
}

/** Lists the players who make a role's move. */
export const actors = (game: Game, role: RoleId): Seat[] =>
  role === 'werewolf' ? livingWolves(game) : ableAs(game, role);

export const targetsFor = (game: Game, role: RoleId): Seat[] =>
  LIBRARY[role].turn?.whom?.(game, actors(game, role)) ?? [];

/** A role that is called makes a move only if somebody can, with something left to use and someone to use it on. */
export function makesMove(game: Game, role: RoleId): boolean {
  const { turn } = LIBRARY[role];
  if (!turn || actors(game, role).length === 0 || turn.isSpent?.(game)) return false;
  return turn.hasChoice?.(game) ?? targetsFor(game, role).length > 0;
}

export interface TurnNow {
  readonly role: RoleId;
  readonly turn: Turn;
}

/** Gives the turn that the night waits for. By day there is none. */
export function turnNow(game: Game): TurnNow | undefined {
  const role = game.due.find((each) => makesMove(game, each));
  const turn = role && LIBRARY[role].turn;
  return role && turn && { role, turn };
}

/** Says how many players a turn picks, unless it picks nobody. */
export const countFor = (game: Game, { role, turn }: TurnNow): number =>
  Math.min(turn.count ?? 1, targetsFor(game, role).length);

export function turnFault(game: Game, now: TurnNow, move: TurnMove): Fault | null {
  const { role, turn } = now;
  if (move.type !== 'act') return turn.objection?.(game, move) ?? null;
  if (move.role !== role) return fault('notTheirTurn', { awaited: role });
  const [picked, needed] = [move.seats.length, countFor(game, now)];
  return picked === needed || (picked === 0 && !turn.mustPick)
    ? null
    : { says: word('fault.picks'), values: { picked, needed } };
}

/** The end is checked after every move of the night. */
export function takeTurn(before: Game, { role, turn }: TurnNow, move: TurnMove): Game {
  const night = before.round;
  const picked = targetsOf(move, MOVES[move.type]);
  const taken: TakenTurn = { night, role, by: actors(before, role), move, picked };
  const [seat] = picked;
  const game: Game = {
    ...before,
    due: before.due.slice(before.due.indexOf(role) + 1),
    taken: [...before.taken, taken],
    answers:
      turn.answer && seat
        ? [...before.answers, { night, role, seat, saw: turn.answer.read(before, seat) }]
        : before.answers
  };
  return turn.effect && move.type !== 'skipTurn' ? judge(turn.effect(game, taken)) : game;
}
