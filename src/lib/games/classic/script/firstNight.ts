import type { Seat } from '../../../engine/game';
import { roleOf } from '../../../engine/table';
import type { NightWay } from '../../../engine/capabilities/teaching';
import type { Key } from '../../../messages/keys';
import type { Game } from '../rules/facts';
import { turnsOn } from '../rules/night';
import type { Turn } from '../rules/turns';
import { abilityOf } from '../abilities';
import { traitsOf } from '../roles/roles';
import { word } from '../words';

/** What a card tells its holder to do on night 1. It is made from that night's turns, so the two agree. */
export function firstNight(game: Game, seat: Seat, way: NightWay): Key[] {
  const role = roleOf(game, seat);
  const { side, meets } = traitsOf(game, role);
  const turns = turnsOn(game, 1);
  const attack = side === 'mafia' ? turns.find((turn) => turn.role === 'mafia') : undefined;
  const own = turns.find((turn) => turn.role === role && turn !== attack);
  const task = (turn: Turn): Key =>
    abilityOf(turn).help.firstNight[way === 'passed' ? way : 'called'];

  if (way === 'passed') {
    if (turns.length === 0) return [word('firstNight.round.still')];
    if (!attack) return [own ? task(own) : 'firstNight.suspect'];
    return [task(attack), ...(own ? [word('firstNight.round.also')] : [])];
  }
  if (side === 'mafia')
    return [
      attack ? task(attack) : word('firstNight.meetMafia'),
      ...(own || meets ? [word('firstNight.also')] : [])
    ];
  if (own) return [task(own)];
  if (meets) return [word('firstNight.meet')];
  return [role === 'child' ? word('firstNight.peek') : 'firstNight.sleep'];
}
