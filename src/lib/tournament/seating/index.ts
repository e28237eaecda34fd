import { seeded } from '../../engine/chance';
import type { Instructions, Seats } from './brief';
import { takeSeats } from './seats';
import { shareTables } from './tables';

/** By round and table, the players in seat order. */
export type Plan = readonly (readonly Seats[])[];

export function planSeating(brief: Instructions, seed: number): Plan {
  const draw = seeded(seed);
  const rounds = shareTables(brief, draw);
  const seated = takeSeats(rounds.flat(), brief, draw);
  return rounds.map((tables) => seated.splice(0, tables.length));
}
