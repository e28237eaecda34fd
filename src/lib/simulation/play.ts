import { stepOf } from '../machines/game';
import { begin, decide, settle, type Position } from '../record/position';
import { FORMAT, type GameRecord } from '../record/record';
import type { Draw } from '../rules/deck';
import type { Setup } from '../rules/game';
import { isMove } from '../rules/moves';
import { randomAnswer, randomInterruption } from './random';

/** Plays a game at random, and yields the position after each move. It throws if the game gets stuck. */
export function* randomGame(setup: Setup, draw: Draw): Generator<Position> {
  let position = settle(begin(setup));
  for (;;) {
    const { game } = position.snapshot.context;
    const { awaits } = stepOf(position.snapshot);
    if (!awaits) return;
    const interruption = randomInterruption(game, draw);
    const next =
      (interruption && decide(position, interruption)) ??
      decide(position, randomAnswer(game, awaits, draw));
    if (!next)
      throw new Error(`Stuck: no ${awaits} is accepted after move ${position.decisions.length}`);
    yield next;
    position = settle(next);
  }
}

/** A position as a record that `replay` reads, with seat numbers for names. */
export function asRecord({ setup, decisions }: Position): GameRecord {
  const players = setup.roles.map((role, index) => ({ name: String(index + 1), role }));
  return {
    format: FORMAT,
    rules: setup.rules,
    options: setup.options,
    players,
    moves: decisions.filter(isMove)
  };
}
