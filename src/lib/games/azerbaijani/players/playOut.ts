import type { Decide } from '../../../engine/ruleSet';
import { dawn } from '../rules/dawn';
import { beginDay } from '../rules/day';
import { judge } from '../rules/end';
import type { Game, Names } from '../rules/facts';
import type { MoveType } from '../rules/moves';
import { calledOn, traitorSawCard, TURNS } from '../rules/night';
import { play } from '../rules/play';
import { crownOnlyHeir, heirs, isMourning, promoteVice } from '../rules/titles';

export function playOut(fresh: Game, decide: Decide<Names>): Game {
  const ask = (game: Game, type: MoveType): Game => play(game, decide(game, type));

  function aftermath(game: Game): Game {
    while (game.lastActs[0]) game = ask(game, game.lastActs[0].type);
    game = judge(game);
    if (game.result) return game;
    game = heirs(game).length > 1 ? ask(game, 'succeed') : crownOnlyHeir(game);
    return isMourning(game) ? promoteVice(game) : game;
  }

  function day(game: Game): Game {
    game = ask(game, 'suspects');
    return game.suspects.length > 0 ? aftermath(ask(game, 'vote')) : game;
  }

  function night(game: Game): Game {
    const called = calledOn(game, game.round);
    for (const { role, move } of TURNS) {
      if (!called.includes(role)) continue;
      game = ask(game, move);
      if (move === 'peek' && traitorSawCard(game)) game = ask(game, 'publish');
    }
    return aftermath(dawn(game));
  }

  let game = beginDay(ask(fresh, 'protect'));
  while (!game.result) {
    game = day(game);
    if (!game.result) game = night(game);
  }
  return game;
}
