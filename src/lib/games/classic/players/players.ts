import { overrule } from '../../../engine/capabilities/overruling';
import { drawOne, shuffled, type Draw } from '../../../engine/chance';
import { firstOrNobody, playersOf } from '../../../engine/players';
import { randomTally } from '../../../engine/votes';
import type { Game, Names } from '../rules/facts';
import type { Move, MoveType } from '../rules/moves';
import { turnNow } from '../rules/night';
import { rolesToGive } from '../rules/overrule';
import { targets } from '../rules/play';
import { openTurn } from '../rules/takeTurn';
import { abilityOf } from '../abilities';
import { playOut } from './playOut';
import { moveIn, simple } from './simple';
import { ballot } from '../rules/vote';
import { word } from '../words';

function answer(game: Game, type: MoveType, draw: Draw): Move {
  const seats = shuffled(targets(game, type), draw);
  if (type === 'vote')
    return { type, tally: randomTally({ ...ballot(game), candidates: seats.slice(0, 3) }, draw) };
  if (type === 'blast') return { type, target: firstOrNobody(seats, draw) };
  const turn = turnNow(game);
  if (!turn) throw new Error(`No step waits for ${type}`);
  const { picks, simplePlayer } = abilityOf(turn);
  return (
    simplePlayer.randomMove?.(game, openTurn(game, turn), seats, draw) ??
    moveIn(turn, picks.count > 1 || firstOrNobody(seats, draw) ? seats.slice(0, picks.count) : [])
  );
}

function interrupt(game: Game, draw: Draw): Move | null {
  const target = draw(game.roles.length) + 1;
  const luck = draw(400);
  if (luck === 0)
    return { type: 'declare', side: drawOne(['town', 'mafia', 'maniac', 'draw'], draw) };
  if (luck > 360 && turnNow(game)?.awaits === 'pair') return { type: 'skipTurn' };
  if (luck > 6 && luck <= 12) {
    const [dead, role] = [game.deaths.at(-1)?.seat, drawOne(rolesToGive(game), draw)];
    if (luck <= 8) return overrule(target, 'out');
    return luck <= 10 && dead ? overrule(dead, 'back') : overrule(target, 'role', role);
  }
  return luck > 6 ? null : { type: 'expel', target, reason: luck > 3 ? 'left' : 'foul' };
}

export const players = {
  ...playersOf<Names>({ answer, interrupt, simple, playOut }),
  assumes: word('balance.assumes')
};
