import { drawOne, drawPreferring, shuffled, type Draw } from '../../../engine/chance';
import type { Seat } from '../../../engine/game';
import { firstOrNobody, playersOf } from '../../../engine/players';
import type { Decide } from '../../../engine/ruleSet';
import { living } from '../../../engine/table';
import { randomTally } from '../../../engine/votes';
import { sideAt } from '../rules/cards';
import type { Game, Names } from '../rules/facts';
import type { Move, MoveType } from '../rules/moves';
import { targets } from '../rules/play';
import { playOut } from './playOut';
import { ballot, nextVoter } from '../rules/votes';

function answer(game: Game, type: MoveType, draw: Draw): Move {
  const seats = shuffled(targets(game, type), draw);
  switch (type) {
    case 'attack':
    case 'shoot':
    case 'peek':
    case 'strike':
    case 'blast':
      return { type, target: firstOrNobody(seats, draw) };
    case 'protect':
    case 'revenge':
    case 'succeed':
      return { type, target: seats[0] ?? 0 };
    case 'publish':
      return { type, tell: draw(2) === 0 };
    case 'vote':
      return { type, tally: randomTally({ ...ballot(game), candidates: seats.slice(0, 3) }, draw) };
    default:
      return { type: 'suspects', seats: seats.slice(0, draw(4)) };
  }
}

function interrupt(game: Game, draw: Draw): Move | null {
  const seat = draw(game.roles.length) + 1;
  const by = nextVoter(game);
  const roll = draw(200);
  if (roll < 4) return { type: 'expel', target: seat, reason: roll < 2 ? 'oath' : 'left' };
  if (roll < 6) return { type: 'showCard', by: seat };
  if (roll < 8) return { type: 'signal', by: seat };
  const mustPick = game.round === 0 || game.lastActs[0]?.type === 'revenge';
  if (roll < 20 && mustPick) return { type: 'skipTurn' };
  if (roll === 199 && draw(4) === 0)
    return { type: 'declare', side: drawOne(['town', 'clan', 'draw'], draw) };
  return by && roll < 100 ? { type: 'nominate', by, target: draw(5) === 0 ? null : seat } : null;
}

/** The town votes out one of the clan whom the Traitor has shown, or else anyone. */
const simple =
  (draw: Draw): Decide<Names> =>
  (game, type) => {
    const inClan = (seat: Seat): boolean => sideAt(game, seat) === 'clan';
    const isExposed = (seat: Seat): boolean =>
      inClan(seat) && game.shown.some((shown) => shown.seat === seat);
    switch (type) {
      case 'publish':
        return { type, tell: true };
      case 'vote':
        return { type, tally: { [game.suspects[0] ?? 0]: living(game).length } };
      case 'attack':
      case 'revenge':
        return { type, target: drawPreferring(targets(game, type), (seat) => !inClan(seat), draw) };
      case 'protect':
      case 'shoot':
      case 'peek':
      case 'strike':
      case 'blast':
      case 'succeed':
        return { type, target: drawOne(targets(game, type), draw) };
      default:
        return { type: 'suspects', seats: [drawPreferring(living(game), isExposed, draw)] };
    }
  };

export const players = playersOf<Names>({ answer, interrupt, simple, playOut });
