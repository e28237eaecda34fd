import type { Decide } from '../../../engine/ruleSet';
import { dawn } from '../rules/dawn';
import { openLastShot, shooter } from '../rules/deaths';
import { takeTurn } from '../rules/takeTurn';
import { judge } from '../rules/end';
import type { Game, Names } from '../rules/facts';
import type { NightMove } from '../rules/moves';
import { beginNight, takesTurn, turnsOn } from '../rules/night';
import { play } from '../rules/play';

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
