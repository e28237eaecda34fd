import { filledUp } from '../../src/lib/engine/deck';
import type { Options } from '../../src/lib/engine/options';
import { findRules } from '../../src/lib/machines/game/ruleSets';
import type { Deal } from '../../src/lib/simulation/balance';

/** The town's chance with Mafia and Citizens only: MafiaScum wiki, "Numbers, Part 1". */
const RATES = [
  { players: 4, mafia: 1, first: 'night', town: 0.3333 },
  { players: 7, mafia: 1, first: 'night', town: 0.375 },
  { players: 12, mafia: 1, first: 'night', town: 0.6306 },
  { players: 12, mafia: 2, first: 'night', town: 0.3521 },
  { players: 15, mafia: 2, first: 'night', town: 0.305 },
  { players: 20, mafia: 3, first: 'night', town: 0.3066 },
  { players: 24, mafia: 3, first: 'night', town: 0.3549 },
  { players: 9, mafia: 2, first: 'day', town: 94 / 315 }
] as const;

const rules = findRules('classic');

/** Each published rate with a deal that plays it. The list is empty if Classic has been removed. */
export const PUBLISHED = RATES.flatMap((rate) => {
  if (!rules) return [];
  const options: Options = rate.first === 'day' ? { firstNight: 'meeting' } : {};
  const deck = filledUp<string>({ mafia: rate.mafia }, rules.plainRole, rate.players);
  return [{ ...rate, deal: { rules, options, deck } satisfies Deal }];
});
