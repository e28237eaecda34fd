import type { Role } from '../../../engine/cards';
import { ownEmblem } from '../../../engine/art/emblem';
import { STRANGER } from '../../../engine/art/figure';
import type { Fault } from '../../../engine/faults';
import { fits, type Declared, type Option, type Options } from '../../../engine/options';
import { badTrait, numbersOf, type OwnRole } from '../../../engine/capabilities/ownRoles';
import { verbatim, type Key } from '../../../messages/keys';
import { ABILITIES } from '../abilities';
import type { RoleId } from './library';
import { houseRuleFor, ruleOf } from './ruleText';
import { SIDES, type Traits } from './traits';
import { word } from '../words';

const OPEN_ABILITIES = Object.entries(ABILITIES).flatMap(([id, { help }]) =>
  help.inEditor ? [[id, help.inEditor]] : []
);

const asked = (name: Key): Pick<Option, 'name' | 'book'> => ({ name, book: name });

const choice = <Value extends string>(
  name: Key,
  values: readonly [Value, ...Value[]],
  label: (value: Value) => Key
): Option => ({
  ...asked(name),
  kind: 'choice',
  default: values[0],
  choices: Object.fromEntries(values.map((value) => [value, label(value)]))
});

export const TRAITS = {
  side: choice(word('trait.side'), ['town', 'mafia', 'neutral'], (side) => SIDES[side].name),
  ability: {
    ...asked(word('trait.ability')),
    kind: 'choice',
    default: 'none',
    choices: { none: word('trait.ability.none'), ...Object.fromEntries(OPEN_ABILITIES) }
  },
  nights: choice(word('trait.nights'), ['every', 'odd', 'even', 'first'], (each) =>
    word(`trait.nights.${each}`)
  ),
  uses: { ...asked(word('trait.uses')), kind: 'number', default: 0, min: 0, max: 9 },
  self: { ...asked(word('trait.self')), kind: 'switch', default: false },
  repeat: { ...asked(word('trait.repeat')), kind: 'switch', default: true },
  backfires: { ...asked(word('trait.backfires')), kind: 'switch', default: false },
  immune: { ...asked(word('trait.immune')), kind: 'switch', default: false },
  vest: { ...asked(word('trait.vest')), kind: 'switch', default: false },
  seems: choice(word('trait.seems'), ['itself', 'citizen', 'mafia'], (each) =>
    word(each === 'itself' ? 'trait.seems.itself' : `role.${each}`)
  ),
  lastShot: { ...asked(word('trait.lastShot')), kind: 'switch', default: false },
  meets: { ...asked(word('trait.meets')), kind: 'switch', default: false }
} satisfies Declared & Record<keyof Traits, Option>;

const declared: Declared = TRAITS;

/** Their defaults are the editor's words for "none", which a record says by leaving the field out. */
const NONE_BY_DEFAULT = ['ability', 'uses', 'seems'];

export const ownFields = (answers: Options): Record<string, Options[string]> =>
  Object.fromEntries(
    Object.entries(answers).filter(
      ([trait, value]) => trait === 'side' || value !== declared[trait]?.default
    )
  );

export function ownFault(role: OwnRole): Fault | null {
  const [wrong] =
    Object.entries(declared).find(([trait, option]) => {
      const value = role[trait];
      if (value === undefined) return trait === 'side';
      return !fits(option, value) || (NONE_BY_DEFAULT.includes(trait) && value === option.default);
    }) ?? [];
  if (wrong) return badTrait(role, wrong);
  const { side, ability } = role as OwnRole & Traits;
  const onlyFor = ability && ABILITIES[ability].help.onlyFor;
  if (onlyFor && onlyFor.side !== side) return { says: onlyFor.otherwise, values: {} };
  return side === 'neutral' && ability && ABILITIES[ability].effect.attack
    ? { says: word('fault.neutralKiller'), values: {} }
    : null;
}

/** Roles that the reader has checked, as cards. */
export function ownCards(roles: readonly OwnRole[]): Role<RoleId>[] {
  const numbers = numbersOf(roles);
  return roles.map((role, index) => {
    const traits = role as OwnRole & Traits;
    const rule = [...(role.text?.trim() ? [verbatim(role.text.trim())] : []), ...ruleOf(traits)];
    return {
      id: role.id as RoleId,
      side: SIDES[traits.side],
      emblem: ownEmblem(role.emblem),
      figure: STRANGER,
      name: verbatim(role.name),
      does: rule,
      advice: null,
      book: rule,
      number: numbers[index],
      turnsOn: houseRuleFor(traits),
      needsHost: !!traits.ability && !!ABILITIES[traits.ability].effect.leftToHost
    };
  });
}
