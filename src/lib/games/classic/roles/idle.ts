// Powers that have nothing to work on in a deck. It reads traits, so a table's own roles are covered too.
import type { Deck } from '../../../engine/deck';
import type { Options } from '../../../engine/options';
import type { Idle } from '../../../engine/capabilities/presets';
import type { Key } from '../../../messages/keys';
import { cardsOn, idsIn } from '../rules/cards';
import type { RoleId } from './library';
import { traitsOf, type Box } from './roles';
import { fallsOn, turnsFor, type Turn } from '../rules/turns';
import { word } from '../words';

/** After these the nights only repeat. */
const NIGHTS = [1, 2, 3];

export function idleRoles(box: Box, deck: Deck, options: Options): Idle[] {
  const roles = idsIn(box).filter((role) => deck[role]);
  const turns = turnsFor(box, roles);
  const isMafia = (role: RoleId): boolean => traitsOf(box, role).side === 'mafia';

  const wakes = (turn: Turn, night: number): boolean =>
    night === 1 && options.firstNight === 'meeting'
      ? turn.nights === 'first'
      : fallsOn(turn, night);
  const sharingANight = (turn: Turn): Turn[] =>
    turns.filter((other) => NIGHTS.some((night) => wakes(turn, night) && wakes(other, night)));

  function canBlock(blocker: Turn, turn: Turn): boolean {
    if (turn.ability === 'pair' || turns.indexOf(turn) <= turns.indexOf(blocker)) return false;
    if (isMafia(blocker.role) && isMafia(turn.role)) return false;
    // A turn fails only if all its holders are blocked, and on the first night they are all alive.
    const holders = turn.ability === 'attack' ? cardsOn(box, deck, 'mafia') : deck[turn.role];
    const blockers = sharingANight(blocker).filter(({ ability }) => ability === 'block');
    return blocker.nights !== 'first' || (holders ?? 0) <= blockers.length;
  }

  function idleTurn(turn: Turn): Key | false {
    const others = sharingANight(turn);
    const lacks = (...abilities: Turn['ability'][]): boolean =>
      !others.some(({ ability }) => abilities.includes(ability));
    switch (turn.ability) {
      case 'block':
        return !others.some((other) => canBlock(turn, other)) && word('idle.block');
      case 'seek':
        return !deck.officer && word('idle.seek');
      case 'disguise':
        return lacks('investigate') && word('idle.disguise');
      case 'save':
      case 'guard':
        return lacks('attack', 'kill') && word('idle.save');
      case 'pair':
        return !options.loversDieTogether && !options.loversWin && word('idle.pair');
      default:
        return false;
    }
  }

  function idleSeeming(role: RoleId): Key | false {
    const { seems } = traitsOf(box, role);
    if (!seems) return false;
    if (!turns.some(({ ability }) => ability === 'investigate')) return word('idle.seems');
    return options.officerSees === 'side' && isMafia(seems) === isMafia(role) && word('idle.side');
  }

  return roles.flatMap((role) =>
    [
      ...turns.filter((turn) => turn.role === role).map(idleTurn),
      idleSeeming(role),
      traitsOf(box, role).meets && deck[role] === 1 && word('idle.meets')
    ].flatMap((says) => (says ? { role, says } : []))
  );
}
