import type { Foil, Storyteller } from '../../../engine/ruleSet';
import { doctorSaved } from '../rules/dawn';
import type { Deed, Game, Names } from '../rules/facts';
import { blowsOf } from '../rules/hits';
import type { RoleId } from '../roles/library';
import type { Move } from '../rules/moves';
import { deedsTonight } from '../rules/night';
import { traitsOf } from '../roles/roles';
import { word } from '../words';

const deedOf = (game: Game, move: Move): Deed | undefined =>
  deedsTonight(game).find(
    (deed) => deed.move.type === move.type && (move.type !== 'act' || deed.turn.role === move.role)
  );

function foil(game: Game, move: Move): Foil | null {
  const deed = deedOf(game, move);
  if (!deed?.target) return null;
  if (deed.failed) return { says: word('story.foil.blocked') };
  const blows = blowsOf(game);
  const miss = blows.misses.get(deed.turn.role);
  if (!miss) return null;
  if (miss === 'notChild' || miss === 'alreadyHit') return { says: word(`story.foil.${miss}`) };
  const byDoctor = move.type === 'attack' && doctorSaved(game, blows);
  return { says: word(byDoctor ? 'story.foil.doctor' : `story.foil.${miss}`), saves: 'target' };
}

export const story: Storyteller<Names> = {
  foil,
  told(game, move) {
    if (move.type === 'brew' && move.heal)
      return word(move.poison ? 'story.brew.both' : 'story.brew.cure');
    if (move.type === 'brew') return move.poison ? word('story.brew.poison') : undefined;
    const ability =
      move.type === 'act' && move.target && traitsOf(game, move.role as RoleId).ability;
    return ability && ability !== 'brew' ? word(`story.${ability}`) : undefined;
  }
};
