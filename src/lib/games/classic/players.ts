import { drawOne, drawPreferring, shuffled, type Draw } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { firstOrNobody, playersOf } from '../../engine/players';
import type { Decide } from '../../engine/ruleSet';
import { living, livingAs, roleOf } from '../../engine/table';
import { randomTally } from '../../engine/votes';
import type { Game, Names } from './facts';
import type { Move, MoveType } from './moves';
import { ballot, targets } from './play';
import { playOut } from './playOut';
import { sideOf } from './roles';

const leaving = (target: Seat): Move => ({ type: 'expel', target, reason: 'left' });

function answer(game: Game, type: MoveType, draw: Draw): Move {
  const seats = shuffled(targets(game, type), draw);
  const [first = 0, second = 0] = seats;
  if (type === 'attack' && game.roles.includes('child') && draw(4) === 0)
    return { type: 'catch', target: first };
  switch (type) {
    case 'pair':
      return { type, seats: [first, second] };
    case 'vote':
      return { type, tally: randomTally({ ...ballot(game), candidates: seats.slice(0, 3) }, draw) };
    case 'catch':
    case 'expel':
      throw new Error(`No step waits for ${type}`);
    default:
      return { type, target: firstOrNobody(seats, draw) };
  }
}

function interrupt(game: Game, draw: Draw): Move | null {
  const seat = draw(game.roles.length) + 1;
  return draw(100) === 0 ? leaving(seat) : null;
}

/** The town votes out one of the Mafia whom a living Officer has found, or else anyone. */
function simple(draw: Draw): Decide<Names> {
  const investigated = new Set<Seat>();
  return (game, type) => {
    const seats = targets(game, type);
    const inMafia = (seat: Seat): boolean => sideOf(roleOf(game, seat)) === 'mafia';
    switch (type) {
      case 'vote': {
        const believed = investigated.size > 0 && livingAs(game, 'officer').length > 0;
        const isFound = (seat: Seat): boolean =>
          believed && investigated.has(seat) && inMafia(seat);
        return { type, tally: { [drawPreferring(seats, isFound, draw)]: living(game).length } };
      }
      case 'attack':
        return { type, target: drawPreferring(seats, (seat) => !inMafia(seat), draw) };
      case 'investigate': {
        const isUnknown = (seat: Seat): boolean =>
          !investigated.has(seat) && roleOf(game, seat) !== 'officer';
        const target = drawPreferring(seats, isUnknown, draw);
        investigated.add(target);
        return { type, target };
      }
      case 'pair': {
        const first = drawOne(seats, draw);
        return { type, seats: [first, drawPreferring(seats, (seat) => seat !== first, draw)] };
      }
      case 'catch':
      case 'expel':
        throw new Error(`No step waits for ${type}`);
      default:
        return { type, target: drawOne(seats, draw) };
    }
  };
}

export const players = playersOf<Names>({ answer, interrupt, simple, playOut });
