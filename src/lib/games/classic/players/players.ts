import { shuffled, type Draw } from '../../../engine/chance';
import { hostsInterruption } from '../../../engine/common/simplePlayers';
import { firstOrNobody, playersOf } from '../../../engine/players';
import { randomTally } from '../../../engine/votes';
import { abilityOf } from '../abilities';
import type { Game, Names } from '../rules/facts';
import type { Move, MoveType } from '../rules/moves';
import { turnNow } from '../rules/night';
import { rolesToGive } from '../rules/overrule';
import { targets } from '../rules/play';
import { openTurn } from '../rules/takeTurn';
import { ballot } from '../rules/vote';
import { word } from '../words';
import { playOut } from './playOut';
import { moveIn, simple } from './simple';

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
  if (turnNow(game)?.awaits === 'pair' && draw(10) === 0) return { type: 'skipTurn' };
  const sides = ['town', 'mafia', 'maniac', 'draw'] as const;
  return hostsInterruption(game, { sides, roles: () => rolesToGive(game) }, draw);
}

export const players = {
  ...playersOf<Names>({ answer, interrupt, simple, playOut }),
  assumes: word('balance.assumes')
};
