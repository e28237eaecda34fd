import { verbatim, type Key } from '../../../messages/keys';
import type { Traits } from './traits';
import { word } from '../words';

/** How it picks. The Witch's and Cupid's sentences say that themselves. */
function picking({ ability, nights = 'every', uses, self, repeat }: Traits): (Key | false)[] {
  if (!ability) return [];
  if (ability === 'brew' || ability === 'pair') return [word(`rule.${ability}`)];
  const runsOn = nights === 'every';
  return [
    word(`rule.nights.${nights}`),
    word(`rule.${ability}`),
    word(self ? 'rule.self' : 'rule.notSelf'),
    runsOn && repeat === false && word('rule.noRepeat'),
    ...(uses && nights !== 'first' ? [word('rule.uses'), verbatim(`${uses}.`)] : [])
  ];
}

/** A role's rule, a sentence a trait. It is made from the data, so the two can't differ. */
export function ruleOf(traits: Traits): Key[] {
  const { side, immune, seems, lastShot, meets } = traits;
  const own = [
    ...picking(traits),
    meets && word('rule.meets'),
    immune && word('rule.immune'),
    seems && word(`rule.seems.${seems}`),
    lastShot && word('rule.lastShot')
  ].flatMap((key) => key || []);
  return [...own, word(`rule.side.${side}`)];
}
