import * as v from 'valibot';
import { t } from '../messages/index.svelte';
import { deviceStorage } from '../platform/webStorage';
import { nameKey } from '../record/names';
import { readProgress } from '../record/progress';
import type { Dealer, GameRecord, Moderator } from '../record/record';
import { RULE_SETS, rulesOf } from '../rules';
import { deckOf, withCitizens, type Deck } from '../rules/deck';
import { ROLES, type Options, type RulesId } from '../rules/game';

/** A table being set up. */
export interface Draft {
  rules: RulesId;
  moderator: Moderator;
  deal: Dealer;
  /** In seat order, as typed. */
  names: string[];
  /** The house rules of every rule set, so that switching between them forgets none. */
  options: Options;
  /** The table's own counts, or `null` for the deck that suits its size. */
  deck: Deck | null;
}

const draftSchema = v.object({
  rules: v.fallback(v.picklist(Object.values(RULE_SETS).map(({ id }) => id)), 'azerbaijani'),
  moderator: v.fallback(v.picklist(['host', 'tablet']), 'host'),
  deal: v.fallback(v.picklist(['tablet', 'cards']), 'tablet'),
  names: v.fallback(v.array(v.string()), () => Array<string>(12).fill('')),
  options: v.fallback(v.record(v.string(), v.boolean()), {}),
  deck: v.fallback(
    v.nullable(v.record(v.picklist(ROLES), v.pipe(v.number(), v.integer(), v.minValue(0)))),
    null
  )
});

export const readDraft = (value: unknown): Draft =>
  v.parse(draftSchema, v.is(v.object({}), value) ? value : {});

/** The set-up page's table. It is kept as it is typed, and is the next game's starting point. */
export const draft: Draft = $state(readDraft(deviceStorage.get('draft')));

export const keepDraft = (): void => deviceStorage.set('draft', draft);

export function deckOfDraft(table: Draft): Deck {
  const rules = rulesOf(table);
  const players = table.names.length;
  return table.deck && rules.adjustableRoles.length > 0
    ? withCitizens(table.deck, players)
    : rules.deckFor(players);
}

export function optionsOfDraft(table: Draft): Options {
  const defaults = Object.entries(rulesOf(table).options);
  return Object.fromEntries(
    defaults.map(([option, on]) => [option, table.options[option as keyof Options] ?? on])
  );
}

/** Real cards need a host to learn them, and a rule set with an introduction to learn them in. */
export const mayUseRealCards = (table: Draft): boolean =>
  table.moderator === 'host' && rulesOf(table).introduction.length > 0;

/** Sets the table as it was for a game, for a rematch. */
export function draftFrom(record: GameRecord): void {
  const { rules, players, options, deal, moderator = draft.moderator } = record;
  const handedOver = readProgress(record.progress).marks.includes('handover');
  const deck = deckOf(players.map(({ role }) => role));
  const usual = RULE_SETS[rules].deckFor(players.length);
  const isUsual = ROLES.every((role) => (deck[role] ?? 0) === (usual[role] ?? 0));
  Object.assign(draft, {
    rules,
    moderator: handedOver ? 'tablet' : moderator,
    deal: deal ?? 'tablet',
    names: players.map(({ name }) => name),
    options: { ...draft.options, ...options },
    deck: isUsual ? null : deck
  });
  keepDraft();
}

/** For someone in a hurry: "Player 3" in every seat that has no name. */
export function numberEmptySeats(): void {
  draft.names = draft.names.map((name, index) =>
    nameKey(name) ? name : t('say.seat', { seat: index + 1 })
  );
}
