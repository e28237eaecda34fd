import { verbatim, type Key } from '../../../messages/keys';
import { ABILITIES } from '../abilities';
import type { Traits } from './traits';
import { word } from '../words';

/** When it wakes, and whom it may pick. */
function picking(traits: Traits): (Key | false)[] {
  const { ability, nights = 'every', uses, self, repeat, backfires } = traits;
  if (!ability) return [];
  const { help, picks } = ABILITIES[ability];
  const turn = [word(`rule.nights.${nights}`), help.rule];
  if (picks.oncePerGame) return turn;
  return [
    ...turn,
    ability === 'kill' && !!backfires && word('rule.backfires'),
    word(self ? 'rule.self' : 'rule.notSelf'),
    nights === 'every' && repeat === false && word('rule.noRepeat'),
    ...(uses && nights !== 'first' ? [word('rule.uses'), verbatim(`${uses}.`)] : [])
  ];
}

/** A town role that can kill is not beaten at one against one, so its deck plays on. */
export function houseRuleFor({ side, ability, lastShot }: Traits): 'playOn' | undefined {
  const canKill = lastShot || (ability && ABILITIES[ability].effect.attack);
  return side === 'town' && canKill ? 'playOn' : undefined;
}

/** A role's rule has one sentence for each trait, so the text can't differ from how it plays. */
export function ruleOf(traits: Traits): Key[] {
  const { side, immune, vest, seems, lastShot, meets } = traits;
  const own = [
    ...picking(traits),
    meets && word('rule.meets'),
    immune ? word('rule.immune') : vest && word('rule.vest'),
    seems && word(`rule.seems.${seems}`),
    lastShot && word('rule.lastShot')
  ].flatMap((key) => key || []);
  return [...own, word(`rule.side.${side}`)];
}
