// Which cards a table may play with, and how they are dealt.
import { wholeDeckOf, type Dealing } from '../../../engine/capabilities/dealing';
import { rollCallOrder } from '../../../engine/capabilities/realCards';
import type { Role } from '../../../engine/cards';
import { shuffled } from '../../../engine/chance';
import { cardsOf, deckInPlay, deckOf, deckSize, type Deck } from '../../../engine/deck';
import { fault, type Fault } from '../../../engine/faults';
import type { Setup } from '../../../engine/game';
import { roleCalled } from '../roles/cards';
import { isRole, LIBRARY, ROLE_IDS } from '../roles/library';
import { deckFor } from '../roles/presets';
import { word } from '../words';
import type { RoleId } from './facts';

const SPARES = 2;

/** Any table that has real cards has these. */
const BASE_SPARES: readonly RoleId[] = ['seer', 'witch', 'hunter', 'cupid', 'villager', 'werewolf'];

/** These cards are in the players' hands. */
export const dealtDeck = (setup: Setup): Deck => deckInPlay(setup, deckFor);

export const wholeDeck = (setup: Setup): Deck => wholeDeckOf({ deckFor }, setup);

/** They are in the library's order, so the list tells nothing of who sits where. */
export const rolesIn = (deck: Deck): RoleId[] => ROLE_IDS.filter((role) => deck[role]);

function copiesFault(deck: Deck): Fault | null {
  for (const id of rolesIn(deck)) {
    const { copies, name } = roleCalled(id);
    if (copies && deck[id] !== copies)
      return { says: word('fault.copies'), values: { role: id, copies }, role: name };
  }
  return null;
}

function sidesFault(deck: Deck): Fault | null {
  const sides = rolesIn(deck).map((role) => LIBRARY[role].side);
  if (!sides.includes('wolves')) return { says: word('fault.noWolf'), values: {} };
  return sides.includes('village') ? null : { says: word('fault.onlyWolves'), values: {} };
}

export function deckFault(deck: Deck, players: number): Fault | null {
  const cards = deckSize(deck);
  if (cards > players) return fault('tooManyCards', { cards, players });
  return sidesFault(deck) ?? copiesFault(deck);
}

function spareFault(dealt: Deck, spare: readonly string[]): Fault | null {
  if (spare.length !== (dealt.thief ? SPARES : 0))
    return { says: word(dealt.thief ? 'fault.twoSpares' : 'fault.noThief'), values: {} };
  for (const role of spare) {
    if (!isRole(role)) return fault('badField', { field: 'spare' });
    if (LIBRARY[role].neverSpare)
      return { says: word('fault.neverSpare'), values: { role }, role: roleCalled(role).name };
  }
  return copiesFault(deckOf([...cardsOf(dealt), ...spare]));
}

/** With a Thief, two more Villagers are shuffled in, and any two cards that may be spare are left over. */
export const dealing: Dealing = {
  deal(deck, draw) {
    if (!deck.thief) return { roles: shuffled(cardsOf(deck), draw) };
    const cards = [...cardsOf(deck), ...Array<string>(SPARES).fill('villager')];
    for (;;) {
      const roles = shuffled(cards, draw);
      const spare = roles.splice(0, SPARES);
      const isAllowed = spare.every((role) => isRole(role) && !LIBRARY[role].neverSpare);
      // The two Villagers are always allowed, so this ends.
      if (isAllowed && (!sidesFault(deckOf(roles)) || sidesFault(deck))) return { roles, spare };
    }
  },
  sparesBeside(deck) {
    const unused = BASE_SPARES.filter((role) => !deck[role] || LIBRARY[role].copies === 'any');
    return deck.thief ? unused.slice(0, SPARES) : [];
  },
  aboutSpares: { byApp: word('spares.byApp'), realCards: word('spares.realCards') },
  deckOf({ roles, spare = [] }) {
    const whole = deckOf([...roles, ...spare]);
    const villager = (whole.villager ?? 0) - spare.length;
    // A record from elsewhere may have got its spares in another way.
    return spare.length > 0 && villager >= 0 ? { ...whole, villager } : deckOf(roles);
  },
  spareFault
};

export const rollCall = (setup: Setup): Role<RoleId>[] =>
  rollCallOrder(rolesIn(dealtDeck(setup)), 'villager', 'werewolf').map(roleCalled);
