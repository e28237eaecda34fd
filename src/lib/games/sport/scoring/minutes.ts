import type { Seat } from '../../../engine/game';
import type { Remark } from '../../../engine/capabilities/scoring';
import type { Move } from '../rules/moves';
import { roleCalled, ROLE_IDS } from '../rules/roles';
import { word } from '../words';

const listed = (seats: readonly (Seat | null)[]): string => seats.join(', ') || '–';

/** Writes one day or night as a judge's form has it: by seat number, with the votes in the order of nomination. */
export function minutes(moves: readonly Move[]): Remark[] {
  const named = moves.flatMap((move) => (move.type === 'nominate' && move.target ? move : []));
  const nominations = named.map(({ by, target }) => `${by}→${target}`).join(', ');

  function minute(move: Move): Remark | [] {
    switch (move.type) {
      case 'vote': {
        const counted = named.flatMap(({ target }) =>
          target && target in move.tally ? target : []
        );
        const votes = counted.map((seat) => `${seat} (${move.tally[seat]})`).join(', ');
        return { says: word('minutes.vote'), values: { votes } };
      }
      case 'removeAll':
        return { says: word('minutes.removeAll'), values: { hands: move.hands } };
      case 'attack':
        return move.target
          ? { says: word('minutes.shot'), values: { seat: move.target } }
          : { says: word('minutes.miss'), values: {} };
      case 'act': {
        const role = roleCalled(ROLE_IDS.find((id) => id === move.role) ?? 'citizen').name;
        return { says: word('minutes.check'), values: { seat: listed([move.target]) }, role };
      }
      case 'bestMove':
        return { says: word('minutes.bestMove'), values: { seats: listed(move.seats) } };
      default:
        return [];
    }
  }
  return [
    ...(nominations ? [{ says: word('minutes.nominated'), values: { nominations } }] : []),
    ...moves.flatMap(minute)
  ];
}
