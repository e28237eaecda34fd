// Who takes which seat, once it is known who shares each table.
import type { Draw } from '../../engine/chance';
import type { SeatingRequest, Seats } from './request';
import { Grid, upTo } from './grid';

const SWAPS_A_GAME = 4000;

/** A table, or a run of one player's games: in neither may a seat come twice. */
type Holder = Map<number, Booking>;
interface Booking {
  readonly player: number;
  readonly table: Holder;
  readonly run: Holder;
}

/**
 * Cuts each player's games into runs as long as a table has seats, and gives no seat twice in a run,
 * which is as even as seats can be. That is an edge colouring of a bipartite graph, so by Kőnig's
 * theorem it always works out: where a seat is taken, two seats change places along a chain.
 */
function evenly(games: readonly Seats[], seats: number): number[][] {
  const runs = new Map<number, Holder>();
  const freeIn = (holder: Holder): number => upTo(seats).findIndex((seat) => !holder.has(seat));
  function book(booking: Booking, seat: number): void {
    booking.table.set(seat, booking);
    booking.run.set(seat, booking);
  }

  function release(run: Holder, wanted: number): void {
    const swapped = [wanted, freeIn(run)];
    const seatAt = (link: number): number => swapped[link % 2] ?? 0;
    const chain: Booking[] = [];
    for (let next = run.get(wanted); next;) {
      const link = chain.push(next);
      next = (link % 2 === 1 ? next.table : next.run).get(seatAt(link));
    }
    for (const [link, booking] of chain.entries()) {
      booking.table.delete(seatAt(link));
      booking.run.delete(seatAt(link));
    }
    for (const [link, booking] of chain.entries()) book(booking, seatAt(link + 1));
  }

  const tables = games.map((game) => {
    const table: Holder = new Map();
    for (const player of game) {
      const begun = runs.get(player);
      const run: Holder = begun && begun.size < seats ? begun : new Map();
      runs.set(player, run);
      const seat = freeIn(table);
      release(run, seat);
      book({ player, table, run }, seat);
    }
    return table;
  });
  return tables.map((table) => upTo(seats).map((seat) => table.get(seat)?.player ?? 0));
}

export function takeSeats(
  games: readonly Seats[],
  request: SeatingRequest,
  draw: Draw
): number[][] {
  const { players, seats, before } = request;
  const seated = evenly(games, seats);
  const taken = new Grid(players, seats);
  for (const game of [...before, ...seated])
    for (const [seat, player] of game.entries()) if (player >= 0) taken.add(player, seat, 1);

  // Swaps that make nothing worse even out the seats of earlier games, and leave no pattern.
  for (let swaps = SWAPS_A_GAME * seated.length; swaps > 0; swaps--) {
    const game = seated[draw(seated.length)] ?? [];
    const [here, there] = [draw(seats), draw(seats)];
    const [one = 0, other = 0] = [game[here], game[there]];
    const left = taken.at(one, here) ** 2 + taken.at(other, there) ** 2;
    const joined = (taken.at(one, there) + 1) ** 2 + (taken.at(other, here) + 1) ** 2;
    if (joined > left) continue;
    [game[here], game[there]] = [other, one];
    taken.add(one, here, -1);
    taken.add(other, there, -1);
    taken.add(one, there, 1);
    taken.add(other, here, 1);
  }
  return seated;
}
