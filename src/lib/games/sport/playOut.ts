import type { Decide } from '../../engine/ruleSet';
import type { Game, Names } from './facts';
import { dueAtNight } from './night';
import { play } from './play';
import { beginDay } from './speeches';

export function playOut(game: Game, decide: Decide<Names>): Game {
  while (!game.result) {
    const { stage } = game;
    const due = stage === 'night' ? dueAtNight(game) : stage === 'speeches' ? 'nominate' : stage;
    game = due ? play(game, decide(game, due)) : beginDay(game);
  }
  return game;
}
