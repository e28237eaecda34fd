import type { Idle, Preset } from '../../../engine/capabilities/presets';
import { cardsFrom, filledUp, rolesFrom, type Deck } from '../../../engine/deck';
import type { Options } from '../../../engine/options';
import type { RoleId } from '../rules/facts';
import { word } from '../words';

const deckWith = (players: number, werewolf: number, from: Deck<RoleId>): Deck =>
  filledUp<string>({ werewolf, ...rolesFrom(from, players) }, 'villager', players);

/** The beginner's deck has only roles of the base game. The sizes in both decks were chosen by their odds. */
export const deckFor = (players: number): Deck =>
  deckWith(players, 1 + cardsFrom([8, 15, 22], players), { seer: 4, witch: 8, hunter: 9 });

const richerDeck = (players: number): Deck =>
  players < 8
    ? deckFor(players)
    : deckWith(players, 2 + cardsFrom([15, 22], players), { seer: 4, witch: 8, hunter: 9 });

export const PRESETS: readonly Preset[] = [
  { id: 'beginner', name: word('preset.beginner'), options: {}, deckFor },
  { id: 'richer', name: word('preset.richer'), options: {}, deckFor: richerDeck }
];

export const idleRoles = (deck: Deck, { elderLives, elderRevenge }: Options): Idle[] =>
  deck.elder && !deck.idiot && elderLives === 1 && !elderRevenge
    ? [{ role: 'elder', says: word('idle.elder') }]
    : [];
