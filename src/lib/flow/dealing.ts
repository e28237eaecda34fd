// What the deal asks of the table, which depends on whose cards are used and on who hosts.
import { say, type Line } from '../engine/line';
import { isFullyDealt, seatsOf } from '../engine/table';
import type { LiveGame } from '../record/liveGame';
import { awaitsToldCards } from '../record/toldCards';
import { hasLeft } from './leavers';

export const isTellingCards = ({ record, position }: LiveGame): boolean =>
  awaitsToldCards(record, position.setup);

/** How many players have told the app their card, or have left and so need not. */
export const cardsTold = (live: LiveGame): number =>
  seatsOf(live.position.setup).filter(
    (seat) => live.progress.told.cards[seat] || hasLeft(live, seat)
  ).length;

export const hasEveryoneTold = (live: LiveGame): boolean =>
  cardsTold(live) === live.record.players.length;

export function dealScript(live: LiveGame): Line[] {
  const { matched } = live.progress.told;
  if (isFullyDealt(live.position.setup)) return say(matched ? 'say.cards.right' : 'say.deal');
  if (!isTellingCards(live)) return say('say.cards.take');
  if (hasEveryoneTold(live)) return say('say.cards.check');
  return say(matched === false ? 'say.cards.wrong' : 'say.cards.take', 'say.cards.tell');
}
