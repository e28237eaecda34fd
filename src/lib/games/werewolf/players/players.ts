import { drawOne, shuffled, type Draw } from '../../../engine/chance';
import { hostsInterruption } from '../../../engine/common/simplePlayers';
import { targetsOf } from '../../../engine/moves';
import { firstOrNobody, playersOf } from '../../../engine/players';
import { randomTally } from '../../../engine/votes';
import { lastActNow } from '../rules/deaths';
import type { Game, Names } from '../rules/facts';
import type { Move, MoveType } from '../rules/moves';
import { countFor, turnNow } from '../rules/night';
import { rolesToGive } from '../rules/overrule';
import { targets } from '../rules/play';
import { ballot } from '../rules/vote';
import { word } from '../words';
import { playOut } from './playOut';
import { simple } from './simple';

function randomVote(game: Game, draw: Draw): Move {
  const { candidates, ...rest } = ballot(game);
  const few = shuffled(candidates, draw).slice(0, 3);
  const tally = randomTally({ ...rest, candidates: few }, draw);
  const voted = targetsOf({ type: 'vote', tally });
  const sheriff = rest.doubleVoter && firstOrNobody(shuffled(voted, draw), draw);
  return { type: 'vote', tally, ...(sheriff && { sheriff }) };
}

function answer(game: Game, type: MoveType, draw: Draw): Move {
  if (type === 'vote') return randomVote(game, draw);
  const seats = shuffled(targets(game, type), draw);
  if (type === 'elect' || type === 'settle') return { type, target: drawOne(seats, draw) };
  const now = turnNow(game);
  if (now) {
    const { role, turn } = now;
    const count = turn.mustPick || firstOrNobody(seats, draw) ? countFor(game, now) : 0;
    return (
      turn.simplePlayer.randomMove?.(game, draw) ?? {
        type: 'act',
        role,
        seats: seats.slice(0, count)
      }
    );
  }
  const last = lastActNow(game);
  if (!last) throw new Error(`No step waits for ${type}`);
  // Barring everyone is what brings a day with no vote.
  const count = last.act.picksSeveral ? draw(seats.length * 2) : Math.min(draw(6), 1);
  return { type: 'act', role: last.role, seats: seats.slice(0, count) };
}

function interrupt(game: Game, draw: Draw): Move | null {
  if (draw(10) === 0) return { type: 'skipTurn' };
  const sides = ['village', 'wolves', 'draw'] as const;
  return hostsInterruption(game, { sides, roles: () => rolesToGive(game) }, draw);
}

export const players = {
  ...playersOf<Names>({ answer, interrupt, simple, playOut }),
  assumes: word('balance.assumes')
};
