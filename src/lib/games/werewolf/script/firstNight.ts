import type { NightWay } from '../../../engine/capabilities/teaching';
import { fallsOn } from '../../../engine/common/nights';
import type { Seat } from '../../../engine/game';
import type { Key } from '../../../messages/keys';
import { LIBRARY } from '../roles/library';
import type { Turn } from '../roles/role';
import type { Game } from '../rules/facts';
import { cardAt } from '../rules/village';
import { word } from '../words';

/** A deck whose turns are not all picks or potions is never passed round. */
function task({ move, count }: Turn, way: NightWay): Key {
  if (move === 'steal' || move === 'choose') return word(`firstNight.${move}`);
  const kind = move === 'brew' ? move : count === 2 ? 'pickTwo' : 'pick';
  return word(way === 'passed' ? `firstNight.round.${kind}` : `firstNight.${kind}`);
}

/** Gives what a card tells its holder to do on night 1. */
export function firstNight(game: Game, seat: Seat, way: NightWay): Key[] {
  const role = cardAt(game, seat);
  const { side, turn, meets } = LIBRARY[role];
  const ownTurn = turn && fallsOn(turn, 1) && turn;
  const isPassed = way === 'passed';
  if (side === 'wolves') {
    const attack = word(isPassed ? 'firstNight.round.attack' : 'firstNight.attack');
    const also = word(isPassed ? 'firstNight.round.also' : 'firstNight.also');
    return ownTurn && role !== 'werewolf' ? [attack, also] : [attack];
  }
  if (ownTurn) return [task(ownTurn, way)];
  if (isPassed) return ['firstNight.suspect'];
  if (meets) return [word('firstNight.meet')];
  return [role === 'girl' ? word('firstNight.peek') : 'firstNight.sleep'];
}
