// Lovers, for any game that has a Cupid.
import type { Game, Seat } from '../game';
import { isAlive, titled, unbury } from '../table';

/** Lists the lovers whom these deaths leave alone. */
export function bereavedBy(game: Game, dead: readonly Seat[]): Seat[] {
  const lovers = titled(game, 'lover');
  return dead.some((seat) => lovers.includes(seat))
    ? lovers.filter((seat) => isAlive(game, seat))
    : [];
}

/** A dead player lives again. Spent uses stay spent and a card that was seen stays seen, but a lover's bond is gone. */
export function bringBack<G extends Game>(game: G, seat: Seat): G {
  const wasLover = titled<Game>(game, 'lover').includes(seat);
  const titles = game.titles.filter(({ title }) => !wasLover || title !== 'lover');
  return { ...unbury(game, seat), titles };
}
