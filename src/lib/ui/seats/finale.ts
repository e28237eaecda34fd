import type { Camp } from '$lib/engine/cards';
import type { TableView } from '$lib/views/table';

const SAVED_FOR_LAST: readonly Camp[] = ['town', 'neutral', 'killers'];
/** The seconds between two cards, and the most that a whole table may take. */
const [BEAT, WHOLE] = [0.7, 9];

/** When each seat's card turns over at the end, in seconds: the town's first, and the killers' last. */
export function turningTimes({ prompt, seats }: TableView): number[] {
  if (prompt !== 'cards') return [];
  const order = SAVED_FOR_LAST.flatMap((camp) =>
    seats.filter(({ card }) => card?.role.side.camp === camp)
  );
  const beat = Math.min(BEAT, WHOLE / seats.length);
  return seats.map((seat) => Math.max(0, order.indexOf(seat)) * beat);
}
