import type { Seat } from '../../../engine/game';
import { roleOf } from '../../../engine/table';
import type { NightWay } from '../../../engine/capabilities/teaching';
import type { Key } from '../../../messages/keys';
import type { Game } from '../rules/facts';
import { turnsOn } from '../rules/night';
import { traitsOf } from '../roles/roles';
import { word } from '../words';

/** It is read off night 1's own turns, so it can't differ from what the night asks. */
export function firstNight(game: Game, seat: Seat, way: NightWay): Key[] {
  const role = roleOf(game, seat);
  const { side, meets } = traitsOf(game, role);
  const turns = turnsOn(game, 1);
  const attacks = side === 'mafia' && turns.some(({ ability }) => ability === 'attack');
  const own = turns.find((turn) => turn.role === role && turn.ability !== 'attack')?.ability;
  const task = own === 'pair' || own === 'brew' ? own : own && 'pick';

  if (way === 'passed') {
    if (turns.length === 0) return [word('firstNight.round.still')];
    if (!attacks) return [task ? word(`firstNight.round.${task}`) : 'firstNight.suspect'];
    return [word('firstNight.round.attack'), ...(task ? [word('firstNight.round.also')] : [])];
  }
  if (side === 'mafia')
    return [
      word(attacks ? 'firstNight.attack' : 'firstNight.meetMafia'),
      ...(task || meets ? [word('firstNight.also')] : [])
    ];
  if (task) return [word(`firstNight.${task}`)];
  if (meets) return [word('firstNight.meet')];
  return [role === 'child' ? word('firstNight.peek') : 'firstNight.sleep'];
}
