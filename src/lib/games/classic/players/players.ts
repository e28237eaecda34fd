import { drawOne, shuffled, type Draw } from '../../../engine/chance';
import { firstOrNobody, playersOf } from '../../../engine/players';
import { randomTally } from '../../../engine/votes';
import type { Game, Names } from '../rules/facts';
import type { Move, MoveType } from '../rules/moves';
import { turnNow } from '../rules/night';
import { objection, targets } from '../rules/play';
import { playOut } from './playOut';
import { simple } from './simple';
import { ballot } from '../rules/vote';
import { word } from '../words';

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
    case 'act':
      return { type, role: turnNow(game)?.role ?? '', target: firstOrNobody(seats, draw) };
    case 'brew': {
      const heal = draw(2) === 0 && !objection(game, { type, heal: true, poison: null });
      return { type, heal, poison: draw(2) === 0 ? firstOrNobody(seats, draw) : null };
    }
    case 'attack':
    case 'save':
    case 'investigate':
    case 'blast':
      return { type, target: firstOrNobody(seats, draw) };
    default:
      throw new Error(`No step waits for ${type}`);
  }
}

function interrupt(game: Game, draw: Draw): Move | null {
  const target = draw(game.roles.length) + 1;
  const luck = draw(400);
  if (luck === 0)
    return { type: 'declare', side: drawOne(['town', 'mafia', 'maniac', 'draw'], draw) };
  return luck > 6 ? null : { type: 'expel', target, reason: luck > 3 ? 'left' : 'foul' };
}

export const players = {
  ...playersOf<Names>({ answer, interrupt, simple, playOut }),
  assumes: word('balance.assumes')
};
