import { OWN_EMBLEMS } from '../../engine/art/emblem';
import type { Role, Side } from '../../engine/cards';
import { valuesOf, type Declared } from '../../engine/options';
import type { RuleSet } from '../../engine/ruleSet';
import { phraseOf, type Key } from '../../messages/keys';
import { fingerprint } from './bits';

/** All that a code can name in one game. A code names each by its position in these lists. */
export interface Vocabulary {
  /** A fingerprint of the lists, which every code carries. A phone whose lists differ reads no card. */
  readonly id: number;
  readonly name: Key;
  readonly roles: readonly Role[];
  readonly sides: readonly Side[];
  readonly options: Declared;
  readonly words: readonly Key[];
}

/** A private look is made of messages with these keys. */
const PRIVATE_WORDS =
  /^(does|rule|secret|firstNight|card)\.|^(round\.(partners|noPartners|answerLater|alreadyChosen)|look\.nothingMore)$/;

/** Takes a game without the table's own roles, and every key of the catalogue. */
export function vocabularyOf(rules: RuleSet, keys: readonly string[]): Vocabulary {
  const { name, roles, options } = rules;
  const sides = [...new Map(roles.map(({ side }) => [side.id, side])).values()];
  const words = keys
    .filter((key) => key === phraseOf(key) || key.startsWith(`${rules.id}:`))
    .filter((key) => PRIVATE_WORDS.test(phraseOf(key)))
    .sort() as Key[];
  const lists = [
    rules.id,
    roles.map(({ id, side, does }) => [id, side.id, does]),
    Object.entries(options).map(([id, option]) => [id, valuesOf(option)]),
    words,
    OWN_EMBLEMS
  ];
  return { id: fingerprint(JSON.stringify(lists)), name, roles, sides, options, words };
}
