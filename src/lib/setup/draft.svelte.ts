import * as v from 'valibot';
import { deckDealt, realSpares } from '../engine/capabilities/dealing';
import { MOST_OWN_ROLES, numbersOf, type OwnRole } from '../engine/capabilities/ownRoles';
import type { Preset } from '../engine/capabilities/presets';
import { filledUp, type Deck } from '../engine/deck';
import { turnedOnBy, withDefaults, type Options } from '../engine/options';
import type { RuleSet } from '../engine/ruleSet';
import { RULE_SETS, rulesOf } from '../machines/game/ruleSets';
import { language, t } from '../messages/index.svelte';
import { deviceStorage } from '../platform/webStorage';
import { marksOn } from '../record/marks';
import { isNamed, NAME_FIELD_LENGTH, nameKey } from '../record/names';
import { readProgress } from '../record/progress';
import { setupOf, type Dealer, type GameRecord, type Moderator } from '../record/record';
import { combine, isSame } from '../record/versions/edits';
import { readRoles } from './ownRoles';

/** A table makes these choices for one game. Two games may give the same id to different roles or house rules. */
export interface GameChoices {
  /** The house rules of this game, and of every game whose deck is fixed. */
  options: Options;
  /** The house rules that the table set itself, which a preset leaves alone. */
  rulesSetByHand: readonly string[];
  /** The table's own counts, or `null` for the preset's deck for its size. */
  deck: Deck | null;
  /** A preset's id. An id that the rule set lacks means its first preset. */
  preset: string;
  /** Copies of the own roles in the deck. Replace the list to change it: `rulesOf` remembers each list. */
  customRoles: readonly OwnRole[];
}

/** A table being set up. */
export interface Draft extends GameChoices {
  /** Change this with `forGame`, which brings that game's choices with it. */
  rules: string;
  /**
   * Set while the app has picked `rules` itself. It holds the game that the user chose but that
   * does not fit this many players, or '' if they chose none.
   */
  wanted?: string;
  moderator: Moderator;
  deal: Dealer;
  /** Where the tablet is at night, if it is the moderator. */
  night: 'middle' | 'round';
  names: string[];
  /** With real cards, the table chose these as the spare ones. */
  spare: readonly string[];
  /** The draft's own choices are for this game, the last one chosen whose deck can be changed. */
  choicesFor: string;
  /** The choices for other such games wait here, by game. */
  setAside: Readonly<Record<string, GameChoices>>;
}

/** This is more than any game seats. A longer stored draft is cut, because every seat is drawn. */
export const MAX_SEATS = 100;

/** The games in the order that set-up shows them. The first is the default in the screen's language. */
export function gamesOnOffer(): RuleSet[] {
  const rank = ({ defaultIn }: RuleSet): number =>
    defaultIn === language() ? 0 : defaultIn === 'other languages' ? 1 : 2;
  return [...RULE_SETS].sort((one, other) => rank(one) - rank(other));
}

const namesSchema = v.pipe(
  v.custom<unknown[]>(Array.isArray),
  v.transform((names) => names.slice(0, MAX_SEATS)),
  v.array(
    v.pipe(
      v.string(),
      v.transform((name) => name.slice(0, NAME_FIELD_LENGTH))
    )
  )
);

const choicesSchema = v.object({
  options: v.fallback(v.record(v.string(), v.union([v.boolean(), v.string(), v.number()])), {}),
  rulesSetByHand: v.fallback(v.array(v.string()), []),
  deck: v.fallback(
    v.nullable(v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0)))),
    null
  ),
  preset: v.fallback(v.string(), ''),
  customRoles: v.pipe(
    v.optional(v.unknown(), []),
    v.transform((roles) => readRoles(roles, MOST_OWN_ROLES))
  )
});

const draftSchema = v.object({
  rules: v.fallback(v.picklist(RULE_SETS.map(({ id }) => id)), () => gamesOnOffer()[0]?.id ?? ''),
  wanted: v.fallback(v.optional(v.string()), undefined),
  moderator: v.fallback(v.picklist(['host', 'tablet']), 'host'),
  deal: v.fallback(v.picklist(['tablet', 'cards']), 'tablet'),
  night: v.fallback(v.picklist(['middle', 'round']), 'middle'),
  names: v.fallback(namesSchema, () => Array<string>(12).fill('')),
  spare: v.fallback(v.array(v.string()), []),
  choicesFor: v.fallback(v.string(), ''),
  setAside: v.fallback(v.record(v.string(), choicesSchema), {}),
  ...choicesSchema.entries
});

const hasChosenDeck = (rules: string): boolean => rulesOf({ rules }).adjustableRoles.length > 0;

export function readDraft(value: unknown): Draft {
  const table = v.parse(draftSchema, v.is(v.object({}), value) ? value : {});
  // A draft that does not say whose its choices are was stored when only one game had such choices.
  const games = RULE_SETS.map(({ id }) => id).filter(hasChosenDeck);
  const [choicesFor = ''] = [table.rules, table.choicesFor, ...games].filter((id) =>
    games.includes(id)
  );
  return { ...table, choicesFor };
}

/** Gives the table with another game, and with the deck and the house rules that it last had in that game. */
export function forGame(table: Draft, rules: string): Draft {
  if (!hasChosenDeck(rules) || rules === table.choicesFor) return { ...table, rules };
  const { rulesSetByHand, deck, preset, customRoles, choicesFor } = table;
  const declared = rulesOf({ rules: choicesFor }).options;
  const options = (areLeaving: boolean): Options =>
    Object.fromEntries(
      Object.entries(table.options).filter(([rule]) => rule in declared === areLeaving)
    );
  const { [rules]: resumed = v.parse(choicesSchema, {}), ...others } = table.setAside;
  return {
    ...table,
    ...resumed,
    options: { ...options(false), ...resumed.options },
    rules,
    choicesFor: rules,
    setAside: {
      ...others,
      [choicesFor]: { options: options(true), rulesSetByHand, deck, preset, customRoles }
    }
  };
}

/** The set-up page's table. It is kept as it is typed, and is the next game's starting point. */
export const draft: Draft = $state(readDraft(deviceStorage.get('draft') ?? { wanted: '' }));

let lastKept = $state.snapshot(draft) as Draft;

/** Writes only what this window has changed, so that a table typed in another window stays. */
export function keepDraft(): void {
  const now = $state.snapshot(draft) as Draft;
  const stored = deviceStorage.get('draft');
  if (!stored) deviceStorage.set('draft', now);
  else if (!isSame(now, lastKept))
    deviceStorage.set('draft', combine(lastKept, now, readDraft(stored)).value);
  lastKept = now;
}

/** Makes the current game the user's own choice, as changing its deck or rules does. */
export function adoptGame(): void {
  draft.wanted = undefined;
}

export function switchGame(rules: string): void {
  if (rules !== draft.rules) Object.assign(draft, forGame(draft, rules));
}

const everyPreset = ({ presets = [], retiredPresets = [] }: RuleSet): Preset[] => [
  ...presets,
  ...retiredPresets
];

export function presetOfDraft(table: Draft): Preset | undefined {
  const presets = everyPreset(rulesOf(table));
  return presets.find(({ id }) => id === table.preset) ?? presets[0];
}

export function deckOfDraft(table: Draft): Deck {
  const rules = rulesOf(table);
  const players = table.names.length;
  if (!table.deck || rules.adjustableRoles.length === 0)
    return (presetOfDraft(table) ?? rules).deckFor(players);
  // The counts may have been made for another game, or have come from a file.
  const counts = rules.adjustableRoles.flatMap((role) =>
    table.deck?.[role] ? [[role, table.deck[role]]] : []
  );
  return filledUp(Object.fromEntries(counts), rules.plainRole, players);
}

/** The spare cards that this table would have with real cards. */
export const realSparesOfDraft = (table: Draft): readonly string[] =>
  realSpares(rulesOf(table), deckOfDraft(table), table.spare);

/** The own roles that have a card in the deck. A record carries no others. */
export function ownRolesOfDraft(table: Draft): OwnRole[] {
  const deck = deckOfDraft(table);
  return table.customRoles.filter(({ id }) => deck[id]);
}

type Replacing = (id: string) => OwnRole | undefined;

/** Replaces a draft's own roles with other versions. `became` gives the replacement for a role's id. */
export function withRoles(table: Draft, became: Replacing): Draft {
  const setAside = Object.entries(table.setAside).map(([game, choices]) => [
    game,
    choicesWithRoles(choices, became)
  ]);
  return { ...table, ...choicesWithRoles(table, became), setAside: Object.fromEntries(setAside) };
}

function choicesWithRoles(table: GameChoices, became: Replacing): GameChoices {
  const deck: Record<string, number> = {};
  for (const [role, cards = 0] of Object.entries(table.deck ?? {})) {
    const id = became(role)?.id ?? role;
    deck[id] = (deck[id] ?? 0) + cards;
  }
  const roles = table.customRoles.map((role) => became(role.id) ?? role);
  return { ...table, deck: table.deck && deck, customRoles: readRoles(roles) };
}

/** A game's own roles, each with the number that it was called by. */
export function ownRolesOfGame({ customRoles = [] }: GameRecord): OwnRole[] {
  const numbers = numbersOf(customRoles);
  return readRoles(customRoles.map((role, index) => ({ ...role, number: numbers[index] })));
}

const followsDeck = ({ roles }: RuleSet, rule: string): boolean =>
  roles.some(({ turnsOn }) => turnsOn === rule);

/** The house rules that stay as they are when the deck changes. */
export const fixedOptionsOf = (table: Draft): Options =>
  Object.fromEntries(
    Object.entries(table.options).filter(
      ([rule]) => table.rulesSetByHand.includes(rule) || !followsDeck(rulesOf(table), rule)
    )
  );

/** The house rules of a table with this deck that has chosen no others. */
export const usualOptionsOf = (table: Draft): Options =>
  withDefaults(rulesOf(table).options, turnedOnBy(rulesOf(table).roles, deckOfDraft(table)));

export const optionsOfDraft = (table: Draft): Options =>
  withDefaults(rulesOf(table).options, { ...usualOptionsOf(table), ...fixedOptionsOf(table) });

/** A game that needs a judge always has a host, but the draft keeps its choice for other games. */
export const moderatorOfDraft = (table: Draft): Moderator =>
  rulesOf(table).needsHost ? 'host' : table.moderator;

/** Sets the table as it was for a game, for a rematch, with its players' names of today. */
export function draftFrom(record: GameRecord, names: string[]): void {
  const { rules, players, options, deal, moderator = draft.moderator } = record;
  const handedOver = marksOn(record).includes('handover');
  // Real cards are not all known until the introduction is over.
  const deck = players.every(({ role }) => role)
    ? deckDealt(rulesOf(record), {
        roles: players.map(({ role }) => role),
        spare: deal === 'cards' ? undefined : setupOf(record).spare
      })
    : (record.deck ?? rulesOf(record).deckFor(players.length));
  const { roles } = rulesOf(record);
  const gives = (source: Pick<Preset, 'deckFor'>): boolean => {
    const usual = source.deckFor(players.length);
    return roles.every(({ id: role }) => (deck[role] ?? 0) === (usual[role] ?? 0));
  };
  // A preset's deck goes on scaling, should someone join.
  const preset = everyPreset(rulesOf(record)).find(gives);
  switchGame(rules);
  Object.assign(draft, {
    wanted: undefined,
    moderator: handedOver ? 'tablet' : moderator,
    deal: deal ?? 'tablet',
    night: readProgress(rulesOf(record), record.progress).passedRound ? 'round' : 'middle',
    names,
    spare: (deal === 'cards' && setupOf(record).spare) || draft.spare,
    options: { ...draft.options, ...options },
    deck: gives(preset ?? rulesOf(record)) ? null : deck,
    preset: preset?.id ?? draft.preset,
    customRoles: ownRolesOfGame(record)
  });
  const usual = usualOptionsOf(draft);
  const following = Object.keys(usual).filter((rule) => followsDeck(rulesOf(record), rule));
  draft.rulesSetByHand = [
    ...draft.rulesSetByHand.filter((rule) => !following.includes(rule)),
    // Before format 3 no rule followed the deck, so that table turned none off.
    ...following.filter((rule) => record.format >= 3 && options[rule] !== usual[rule])
  ];
  keepDraft();
}

/** Puts a name such as "Player 3" in every seat that has none. */
export function numbered(names: readonly string[]): string[] {
  const taken = names.map(nameKey);
  return names.map((name, index) => {
    // A numbered seat keeps its number when it is moved.
    for (let seat = index + 1; !isNamed(name); seat++) {
      const bySeat = t('say.seat', { seat });
      if (!taken.includes(nameKey(bySeat))) name = bySeat;
    }
    taken.push(nameKey(name));
    return name;
  });
}
