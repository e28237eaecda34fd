// What the phone's page needs of the games. It is worked out when the site is built, so the page loads no rules.
import { EMBLEMS, OWN_EMBLEMS, type Emblem } from '../../src/lib/engine/art/emblem';
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';
import { vocabularyOf, type Vocabulary } from '../../src/lib/phones/code/vocabulary';

/** A phone has no rule book, so the `book` of each role and house rule is left out, and with it most words. */
const withoutBook = (vocabulary: Vocabulary): Vocabulary =>
  JSON.parse(JSON.stringify(vocabulary, (field, value) => (field === 'book' ? undefined : value)));

export const vocabulariesOf = (keys: readonly string[]): Vocabulary[] =>
  RULE_SETS.map((rules) => withoutBook(vocabularyOf(rules, keys)));

export const PAGE_EMBLEMS: readonly Emblem[] = [EMBLEMS.unknown, EMBLEMS.moon];

export const emblemsOf = ({ name, roles }: Vocabulary): Emblem[] => [
  ...roles.map(({ emblem }) => emblem),
  ...(RULE_SETS.find((rules) => rules.name === name)?.ownRoles ? OWN_EMBLEMS : [])
];
