// Powers that have nothing to work on in a deck. It reads traits, so a table's own roles are covered too.
import type { Idle } from '../../../engine/capabilities/presets';
import { fallsOn } from '../../../engine/common/nights';
import type { Deck } from '../../../engine/deck';
import type { Options } from '../../../engine/options';
import type { Key } from '../../../messages/keys';
import { abilityOf } from '../abilities';
import { cardsOn, idsIn } from '../rules/cards';
import { turnsFor, type Turn } from '../rules/turns';
import { word } from '../words';
import type { RoleId } from './library';
import { traitsOf, type Box } from './roles';

/** Every later night has the same turns as night 2 or night 3. */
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

  function idleTurn(turn: Turn): Key | false {
    const { idle } = abilityOf(turn).help;
    const sameNights = sharingANight(turn);
    const isIdle = idle?.when({
      turn,
      deck,
      options,
      sameNights,
      later: sameNights.filter(
        (other) =>
          turns.indexOf(other) > turns.indexOf(turn) && !abilityOf(other).effect.isUnstoppable
      ),
      isMafia: ({ role }) => isMafia(role),
      holderCount: ({ role }) => (role === 'mafia' ? cardsOn(box, deck, role) : (deck[role] ?? 0))
    });
    return !!idle && !!isIdle && idle.says;
  }

  function idleSeeming(role: RoleId): Key | false {
    const { seems } = traitsOf(box, role);
    if (!seems) return false;
    if (!turns.some((turn) => abilityOf(turn).effect.answer?.findsKillers))
      return word('idle.seems');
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
