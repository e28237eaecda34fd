import type { Role } from '../engine/cards';
import type { Deck } from '../engine/deck';
import { isOwn, MOST_OWN_ROLES, type OwnRole } from '../engine/capabilities/ownRoles';
import type { RuleSet } from '../engine/ruleSet';
import { rulesOf } from '../machines/game/ruleSets';
import { t } from '../messages/index.svelte';
import { nameKey } from '../record/names';
import {
  adoptGame,
  deckOfDraft,
  draft,
  moderatorOfDraft,
  ownRolesOfDraft,
  type Draft
} from './draft.svelte';
import { cardsFor } from './ownRoles';
import { replaceChoices } from './wayBack.svelte';

/** The rules as they will be dealt, so that each own role has the number that the game will call. */
export const rulesAsDealt = (table: Draft): RuleSet =>
  rulesOf({ rules: table.rules, customRoles: ownRolesOfDraft(table) });

/** Every card in the box: those of the game, and then these own roles, each id once. */
export function everyRole(rules: RuleSet, kept: readonly OwnRole[]): Role[] {
  const ids = [...rules.roles, ...kept].map(({ id }) => id);
  const others = kept.filter(({ id }, index) => ids.indexOf(id) === rules.roles.length + index);
  return [...rules.roles, ...cardsFor(rules, others)];
}

/** Replaces the draft's deck. `null` means the preset's deck, which follows the number of players. */
export const useDeck = (deck: Deck | null): void =>
  replaceChoices(() => {
    adoptGame();
    draft.deck = deck;
    draft.customRoles = ownRolesOfDraft(draft);
  });

export function hasRoomFor(role: string): boolean {
  const inDeck = ownRolesOfDraft(draft);
  return !isOwn(role) || inDeck.length < MOST_OWN_ROLES || inDeck.some(({ id }) => id === role);
}

/**
 * Sets how many cards a role has, after which the deck no longer follows the number of players. An
 * own role that is new to the deck is looked up in `own`.
 */
export function countRole(role: string, cards: number, own: readonly OwnRole[] = []): void {
  if (!hasRoomFor(role)) return;
  adoptGame();
  const inDeck = ownRolesOfDraft(draft);
  const joining = [...inDeck, ...own].find(({ id }) => id === role);
  draft.deck = { ...deckOfDraft(draft), [role]: cards };
  // Own roles are sorted by number, so that the order of waking does not depend on the order of the taps.
  draft.customRoles = [
    ...inDeck.filter(({ id }) => id !== role),
    ...(joining && cards > 0 ? [joining] : [])
  ].sort((one, other) => Number(one.number) - Number(other.number));
}

/** The roles that keep the tablet from moderating this table. */
export function rolesNeedingHost(table: Draft): Role[] {
  const deck = deckOfDraft(table);
  return table.moderator === 'tablet'
    ? rulesOf(table).roles.filter(({ id, needsHost }) => needsHost && deck[id])
    : [];
}

/** The roles that can't be kept secret in the way that this table has chosen to play its nights. */
export function rolesNeedingClosedEyes(table: Draft): Role[] {
  if (moderatorOfDraft(table) !== 'tablet' || table.night !== 'round') return [];
  const { roles, passedRound } = rulesOf(table);
  const unfit = passedRound?.unfitRoles?.(deckOfDraft(table)) ?? [];
  return roles.filter(({ id }) => unfit.includes(id));
}

/** The names that two roles of the deck share. One call would wake both, so such a deck is not dealt. */
export function sharedNames(table: Draft): string[] {
  const deck = deckOfDraft(table);
  const names = rulesOf(table).roles.flatMap(({ id, name }) => (deck[id] ? t(name) : []));
  const keys = names.map(nameKey);
  return [...new Set(names.filter((name, index) => keys.indexOf(nameKey(name)) < index))];
}
