import { seeded } from '../engine/chance';
import type { Seat } from '../engine/game';
import type { Field, Move } from '../engine/moves';
import { seatsOf } from '../engine/table';
import { stepOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import { NEXT } from '../record/position';
import { randomMove } from '../simulation/events';

/** The simplest value of a field, about one seat; `undefined` for one that only the awaited move has. */
function sample(field: Field, seat: Seat): unknown {
  if (typeof field !== 'string') return field.at(-1);
  return field === 'seat' ? seat : field === 'seatOrNobody' ? null : undefined;
}

/** One legal event of each type that the chart accepts now, for someone to change and send. */
export function offers(snapshot: GameSnapshot): Move[] {
  const { game } = snapshot.context;
  const { awaits } = stepOf(snapshot);
  const otherMoves = Object.entries(rulesOf(game).moves).flatMap(([type, { fields }]) =>
    seatsOf(game)
      .map((seat) =>
        Object.entries(fields)
          .filter(([, field]) => field !== 'flag')
          .map(([name, field]) => [name, sample(field, seat)])
      )
      .filter((values) => values.every(([, value]) => value !== undefined))
      .map((values): Move => ({ type, ...Object.fromEntries(values) }))
  );
  return [...(awaits ? [randomMove(snapshot, awaits, seeded(0))] : []), NEXT, ...otherMoves]
    .filter((event) => snapshot.can(event))
    .filter(({ type }, index, legal) => legal.findIndex((event) => event.type === type) === index);
}
