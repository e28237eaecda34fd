import type { Decide } from '../../engine/ruleSet';
import { dawn } from './dawn';
import { judge } from './deaths';
import type { Game, Names } from './facts';
import { awake, beginNight, calledOn } from './night';
import { play } from './play';
import { TURNS } from './roles';

export function playOut(game: Game, decide: Decide<Names>): Game {
  while (!game.result) {
    game = beginNight(game);
    const called = calledOn(game, game.round);
    for (const { role, move } of TURNS) {
      if (called.includes(role) && awake(game, role).length > 0)
        game = play(game, decide(game, move));
    }
    game = judge(dawn(game));
    if (!game.result) game = judge(play(game, decide(game, 'vote')));
  }
  return game;
}
