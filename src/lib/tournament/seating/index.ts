import { seeded } from '../../engine/chance';
import type { SeatingRequest, Seats } from './request';
import { takeSeats } from './seats';
import { shareTables } from './tables';

/** By round and table, the players in seat order. */
export type Plan = readonly (readonly Seats[])[];

export function planSeating(request: SeatingRequest, seed: number): Plan {
  const draw = seeded(seed);
  const rounds = shareTables(request, draw);
  const seated = takeSeats(rounds.flat(), request, draw);
  return rounds.map((tables) => seated.splice(0, tables.length));
}
