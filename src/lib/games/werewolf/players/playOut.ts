import type { Decide } from '../../../engine/ruleSet';
import { dawn } from '../rules/dawn';
import { dieOfRust, isRustDue, lastActNow, openLastAct } from '../rules/deaths';
import { judge } from '../rules/end';
import type { Game, Names } from '../rules/facts';
import type { MoveType, TurnMove } from '../rules/moves';
import { beginNight, takeTurn, turnNow } from '../rules/night';
import { play } from '../rules/play';
import { showOpenCards } from '../rules/start';
import { goWithoutVote, isElectionDue, isHeirDue, isVoteDue, voters } from '../rules/vote';

export function playOut(dealt: Game, decide: Decide<Names>): Game {
  const made = (game: Game, type: MoveType): Game => play(game, decide(game, type));

  function night(dusk: Game): Game {
    let game = beginNight(dusk);
    for (let now = turnNow(game); now; now = turnNow(game))
      game = takeTurn(game, now, decide(game, now.turn.move) as TurnMove);
    return game.result ? game : dawn(game);
  }

  function next(before: Game): Game {
    const last = lastActNow(before);
    if (last?.act.comesFirst) return made(openLastAct(before), 'act');
    const game = judge(before);
    if (game.result) return game;
    if (isHeirDue(game)) return made(game, 'elect');
    if (last) return made(openLastAct(game), 'act');
    if (isElectionDue(game)) return made(game, 'elect');
    if (game.tie?.goesTo === 'sheriff') return made(game, 'settle');
    if (isVoteDue(game)) return voters(game).length > 0 ? made(game, 'vote') : goWithoutVote(game);
    return isRustDue(game) ? dieOfRust(game) : night(game);
  }

  let game = showOpenCards(dealt);
  while (!game.result) game = next(game);
  return game;
}
