import type { Decide } from '../../../engine/ruleSet';
import type { Game, Names } from '../rules/facts';
import { dueAtNight } from '../rules/night';
import { play } from '../rules/play';
import { beginDay } from '../rules/speeches';

export function playOut(game: Game, decide: Decide<Names>): Game {
  while (!game.result) {
    const { stage } = game;
    const due = stage === 'night' ? dueAtNight(game) : stage === 'speeches' ? 'nominate' : stage;
    game = due ? play(game, decide(game, due)) : beginDay(game);
  }
  return game;
}
