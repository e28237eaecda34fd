// The changes to the players and their cards.
import { dealCards, deckDealt } from '../../../engine/capabilities/dealing';
import { faceDown } from '../../../engine/capabilities/realCards';
import { shuffled, type Draw } from '../../../engine/chance';
import { cardsOf, deckOf } from '../../../engine/deck';
import type { Seat } from '../../../engine/game';
import type { Tally } from '../../../engine/moves';
import { seatsOf } from '../../../engine/table';
import { maySwapChairs } from '../../../flow/conduct';
import { advanceToScreen } from '../../../flow/skipping';
import { withChairsSwapped, type ChairSwap } from '../../../record/chairs/swap';
import { stepKey, withValidEntries, type LiveGame } from '../../../record/liveGame';
import { hasPhone } from '../../../flow/phones/owners';
import { begin, gameAt } from '../../../record/position';
import { NOTHING_ENTERED } from '../../../record/progress';
import type { Player } from '../../../record/record';
import { NOTHING_TOLD } from '../../../record/toldCards';
import { withCardsSwapped, withUndoPoint } from '../../../record/undoPoints';
import { heldDeck } from '../../../views/table';
import { stepOf } from '../../game';
import { rulesOf } from '../../game/ruleSets';
import { withProgress } from './progress';

export function dealAgain(live: LiveGame, draw: Draw): LiveGame | null {
  const { setup, snapshot } = live.position;
  if (stepOf(snapshot).prompt !== 'deal') return null;
  const position = begin(
    live.record.deal === 'cards'
      ? faceDown(rulesOf(setup), setup)
      : { ...setup, ...dealCards(rulesOf(setup), deckDealt(rulesOf(setup), setup), draw) }
  );
  const afresh = { past: [], ahead: [], redo: [], looks: {}, secondLooks: {}, told: NOTHING_TOLD };
  return withProgress({ ...live, position }, { ...afresh, redeals: live.progress.redeals + 1 });
}

const oneMore = (counts: Tally, seat: Seat): Tally => ({
  ...counts,
  [seat]: (counts[seat] ?? 0) + 1
});

/** A player with a phone is shown everything there, so a look at their seat on this device is never their first. */
export const isSecondLook = (live: LiveGame, seat: Seat, again: boolean): boolean =>
  again || !!live.progress.looks[seat] || hasPhone(live, seat);

/** A seat's first look as the tablet goes round only ticks the seat. Any further look is counted for the whole game. */
export function countLook(live: LiveGame, seat: Seat, again: boolean): LiveGame {
  const { looks, secondLooks } = live.progress;
  return withProgress(live, {
    looks: again ? looks : oneMore(looks, seat),
    secondLooks: isSecondLook(live, seat, again) ? oneMore(secondLooks, seat) : secondLooks
  });
}

/** Any card of the deck is taken from anyone, since a refusal would show what others have told. */
export function tellCard(live: LiveGame, seat: Seat, role: string): LiveGame | null {
  if (!cardsOf(heldDeck(live.position.setup)).includes(role)) return null;
  const { told } = live.progress;
  const cards = { ...told.cards, [seat]: role };
  // Telling a card shows nothing, so it is no second look for a player with a phone.
  const { progress } = countLook({ ...live, phoneOwners: undefined }, seat, false);
  return withProgress(live, { ...progress, told: { ...told, cards } });
}

/** Nobody may look at a leaver's card, so those who left without telling get what is left of the deck, by lot. */
function cardsBySeat(live: LiveGame, draw: Draw): (string | null)[] {
  const { setup } = live.position;
  const told = seatsOf(setup).map((seat) => live.progress.told.cards[seat] ?? null);
  const counts = deckOf(told);
  const untold = Object.entries(heldDeck(setup)).flatMap(([role, count = 0]) =>
    Array<string>(Math.max(0, count - (counts[role] ?? 0))).fill(role)
  );
  const left = shuffled(untold, draw);
  return told.map((role) => role ?? left.pop() ?? null);
}

/**
 * Deals the told cards if they are the deck. If not, all of them are forgotten: were any kept, one player could learn
 * about the others by changing their own and checking again.
 */
export function checkToldCards(live: LiveGame, draw: Draw): LiveGame {
  const { setup } = live.position;
  const roles = cardsBySeat(live, draw);
  const counts = deckOf(roles);
  const matched = Object.entries(heldDeck(setup)).every(([id, count]) => counts[id] === count);
  const told = { cards: {}, matched };
  if (!matched) return withProgress(live, { told, looks: {} });
  // The seats stay ticked, so that any look at a card from now on is announced.
  return withProgress(
    { ...live, position: begin({ ...setup, roles }) },
    { told, partnersUntold: live.progress.passedRound }
  );
}

export function swapCards(live: LiveGame, swap: readonly [Seat, Seat]): LiveGame | null {
  if (live.record.deal !== 'cards' || live.record.moderator !== 'host') return null;
  const [one, other] = swap.map((seat) => gameAt(live.position).roles[seat - 1]);
  // Two cards alike are swapped like any others, or an onlooker would learn that they are alike.
  if (one === other) return one === undefined ? null : live;
  const position = withCardsSwapped(live.position, swap);
  if (!position) return null;
  const moved = stepKey(position) !== stepKey(live.position);
  return withUndoPoint(
    live,
    advanceToScreen(
      withProgress({ ...live, position }, { redo: [], ...(moved && NOTHING_ENTERED) })
    ),
    { swap }
  );
}

export function swapChairs(live: LiveGame, chairs: ChairSwap): LiveGame | null {
  const swapped = maySwapChairs(live, chairs.withCards) && withChairsSwapped(live, chairs);
  if (!swapped) return null;
  const after = withValidEntries(advanceToScreen(withProgress(swapped, { redo: [] })));
  return withUndoPoint(live, after, { chairs });
}

export function renameSeat(live: LiveGame, seat: Seat, player: Omit<Player, 'role'>): LiveGame {
  const players = live.record.players.map((each, index) =>
    index + 1 === seat ? { ...each, ...player } : each
  );
  return { ...live, record: { ...live.record, players } };
}
