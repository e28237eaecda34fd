import type { Game } from '../game';
import type { Decide } from '../ruleSet';
import { judge } from './deaths';
import { awake, beginNight, calledOn, dawn, TURNS } from './night';
import { play } from './play';

/** The statechart's order of play as a loop, without leavers. A test holds the two to the same results. */
export function playOut(game: Game, decide: Decide): Game {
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
