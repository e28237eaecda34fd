import type { Idle, OfferedPreset } from '../../../engine/capabilities/presets';
import { cardsFrom, filledUp, rolesFrom, type Deck } from '../../../engine/deck';
import type { Options } from '../../../engine/options';
import type { RoleId } from '../rules/facts';
import { word } from '../words';

const deckWith = (players: number, werewolf: number, from: Deck<RoleId>): Deck =>
  filledUp<string>({ werewolf, ...rolesFrom(from, players) }, 'villager', players);

/** The beginner's deck has only roles of the base game. The sizes in both decks were chosen by their odds. */
export function deckFor(players: number): Deck {
  const wolves = 1 + cardsFrom([6, 14, 26], players);
  // The Witch tips a table towards the village, so she is left out just before another wolf joins.
  const needsWitch = players < 9 || (players >= 14 && players < 21) || players >= 26;
  return deckWith(players, wolves, { seer: 4, hunter: 6, ...(needsWitch && { witch: 6 }) });
}

/** Every role in it can be played with the device passed round. A table of under eight gets the beginner's deck. */
function richerDeck(players: number): Deck {
  if (players < 8) return deckFor(players);
  return deckWith(players, 2 + cardsFrom([12, 19, 22], players), {
    seer: 8,
    witch: 8,
    hunter: 8,
    cupid: 8,
    idiot: 8,
    wildchild: 9,
    defender: 10,
    tamer: 12,
    knight: 12,
    elder: 14,
    scapegoat: 16,
    fox: 19,
    raven: 21
  });
}

export const PRESETS: readonly OfferedPreset[] = [
  { id: 'beginner', name: word('preset.beginner'), options: {}, deckFor },
  { id: 'richer', name: word('preset.richer'), options: {}, deckFor: richerDeck }
];

export const idleRoles = (deck: Deck, { elderLives, elderRevenge }: Options): Idle[] =>
  deck.elder && !deck.idiot && elderLives === 1 && !elderRevenge
    ? [{ role: 'elder', says: word('idle.elder') }]
    : [];
