// What a turn does at the moment that it is taken. The rest waits for dawn.
import type { Seat } from '../../../engine/game';
import { targetsOf } from '../../../engine/moves';
import { abilityOf } from '../abilities';
import type { Game } from './facts';
import { MOVES, type NightMove } from './moves';
import { awake } from './night';
import { hasFailed, inEffect, type OpenTurn } from './taken';
import type { Turn } from './turns';

/** Lets each of tonight's earlier turns change this one. */
export function openTurn(game: Game, turn: Turn, target: Seat | null = null): OpenTurn {
  const { role, ability } = turn;
  const untouched: OpenTurn = { role, ability, holders: awake(game, role), blocks: [], target };
  if (abilityOf(turn).effect.isUnstoppable) return untouched;
  return inEffect(game).reduce(
    (later: OpenTurn, earlier) => abilityOf(earlier).effect.onLaterTurn?.(later, earlier) ?? later,
    untouched
  );
}

export function takeTurn(game: Game, turn: Turn, move: NightMove): Game {
  const { round: night } = game;
  const picked = targetsOf(move, MOVES[move.type]);
  const seat = (picked.length === 1 && picked[0]) || null;
  const open = openTurn(game, turn, seat);
  const { answer } = abilityOf(turn).effect;
  const saw =
    answer && open.target && !hasFailed(open) ? answer.read(game, open.target, open) : null;
  return {
    ...game,
    tonight: [...game.tonight, move],
    taken: [...game.taken, { night, move, picked, ...open }],
    answers:
      answer && seat ? [...game.answers, { night, role: turn.role, seat, saw }] : game.answers
  };
}
