import { stepOf, type GameSnapshot } from '../machines/game';
import type { GameEvent } from '../machines/parts';
import { NEXT } from '../record/position';
import type { Seat } from '../rules/game';
import type { Decision } from '../rules/moves';
import { seatsOf } from '../rules/table';
import { seeded } from '../simulation/chance';
import { randomDecision } from '../simulation/events';

export type Offer = Exclude<GameEvent, { type: 'start' }>;

/** The moves that a step accepts besides the one it waits for, as one seat could make them. */
const asides = (seat: Seat): Decision[] => [
  { type: 'attack', target: seat },
  { type: 'catch', target: seat },
  { type: 'nominate', by: seat, target: null },
  { type: 'expel', target: seat, reason: 'left' },
  { type: 'showCard', by: seat },
  { type: 'signal', by: seat }
];

/** One legal event of each type that the chart accepts now, for someone to change and send. */
export function offers(snapshot: GameSnapshot): Offer[] {
  const { awaits } = stepOf(snapshot);
  const candidates = [
    ...(awaits ? [randomDecision(snapshot, awaits, seeded(0))] : []),
    NEXT,
    ...seatsOf(snapshot.context.game).flatMap(asides)
  ];
  return candidates
    .filter((event) => snapshot.can(event))
    .filter(({ type }, index, legal) => legal.findIndex((event) => event.type === type) === index);
}
