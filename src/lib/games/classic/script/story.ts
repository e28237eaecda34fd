import { targetsOf } from '../../../engine/moves';
import type { Storyteller } from '../../../engine/ruleSet';
import { abilityOf } from '../abilities';
import { wordsFor } from '../abilities/ability';
import { doctorSaved } from '../rules/dawn';
import type { Game, Names } from '../rules/facts';
import { resolveAttacks, type Miss } from '../rules/hits';
import { MOVES, type Move, type NightMove } from '../rules/moves';
import { hasFailed, takenTonight, type TakenTurn } from '../rules/taken';
import type { Turn } from '../rules/turns';
import { word } from '../words';

/** The turn in which a move is made. A move of the day has none. */
const turnOf = (game: Game, move: Move): Turn | undefined =>
  game.turns.find(
    (turn) =>
      [turn.awaits, abilityOf(turn).picks.screen?.instead?.type].includes(move.type) &&
      (!('role' in move) || move.role === turn.role)
  );

/** Why a turn did not do what its holders meant, if they picked anyone. */
export function missOf(game: Game, turn: TakenTurn): Miss | undefined {
  if (turn.picked.length === 0) return undefined;
  if (hasFailed(turn))
    return { says: word('story.foil.blocked'), by: turn.blocks.flatMap(({ by }) => by) };
  const says = turn.target && abilityOf(turn).effect.comesToNothing?.(game, turn.target);
  if (says) return { says, by: [] };
  const attacks = resolveAttacks(game);
  const miss = attacks.misses.get(turn.role);
  const byDoctor = miss && turn.role === 'mafia' && doctorSaved(game, attacks);
  return byDoctor ? { ...miss, says: word('story.foil.doctor') } : miss;
}

export const story: Storyteller<Names> = {
  foil(game, move) {
    const role = turnOf(game, move)?.role;
    const turn = takenTonight(game).find((each) => each.role === role);
    const miss = turn && missOf(game, turn);
    return miss ? { says: miss.says, ...(miss.saves && { saves: miss.saves }) } : null;
  },
  told(game, move) {
    const turn = turnOf(game, move);
    const didSomething =
      targetsOf(move, MOVES[move.type]).length > 0 || Object.values(move).includes(true);
    return turn && didSomething
      ? wordsFor(abilityOf(turn).words.story, move as NightMove)
      : undefined;
  }
};
