import type { Decide } from '../../engine/ruleSet';
import { dawn } from './dawn';
import { openLastShot, shooter } from './deaths';
import { takeTurn } from './deeds';
import { judge } from './end';
import type { Game, Names } from './facts';
import type { NightMove } from './moves';
import { beginNight, takesTurn, turnsOn } from './night';
import { play } from './play';

export function playOut(game: Game, decide: Decide<Names>): Game {
  function aftermath(now: Game): Game {
    if (!shooter(now)) return judge(now);
    const opened = openLastShot(now);
    return aftermath(play(opened, decide(opened, 'blast')));
  }

  while (!game.result) {
    game = beginNight(game);
    for (const turn of turnsOn(game, game.round))
      if (takesTurn(game, turn.role))
        game = takeTurn(game, turn, decide(game, turn.awaits) as NightMove);
    game = aftermath(dawn(game));
    while (!game.result && !game.tally) game = aftermath(play(game, decide(game, 'vote')));
  }
  return game;
}
