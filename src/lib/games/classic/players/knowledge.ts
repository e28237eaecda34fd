// What simple players know, from their own looks and from what has been said aloud.
import type { Knowledge } from '../../../engine/common/simplePlayers';
import type { Seat } from '../../../engine/game';
import { holding, isAlive, roleOf } from '../../../engine/table';
import { ABILITIES } from '../abilities';
import { silenced } from '../abilities/silence';
import type { RoleId } from '../roles/library';
import { sideAt, traitsAt, traitsOf } from '../roles/roles';
import type { SideId } from '../roles/traits';
import type { Answer, Game } from '../rules/facts';
import { awake } from '../rules/night';

function readsAsKiller(game: Game, { saw }: Answer): boolean {
  const side = saw && saw !== 'other' && traitsOf(game, saw).side;
  return side === 'mafia' || side === 'maniac';
}

const investigatesForTown = (game: Game, role: RoleId): boolean => {
  const { side, ability } = traitsOf(game, role);
  return side === 'town' && !!ability && !!ABILITIES[ability].effect.answer?.findsKillers;
};

/** An investigator keeps quiet until they have found a living killer, and from then on tells all. */
export function speakUp(game: Game, { accused, cleared, exposed }: Knowledge): void {
  for (const { role } of game.turns) {
    if (!investigatesForTown(game, role)) continue;
    const looks = game.answers.filter((answer) => answer.role === role && answer.saw);
    const holders = awake(game, role);
    const known = holders.find((seat) => exposed.has(seat));
    const hasNews = looks.some(
      (look) => !accused.has(look.seat) && readsAsKiller(game, look) && isAlive(game, look.seat)
    );
    if (!known && !hasNews) continue;
    const mute = silenced(game);
    const speaker = (hasNews ? holders : [known]).find((seat) => seat && !mute.includes(seat));
    if (!speaker) continue;
    exposed.add(speaker);
    cleared.add(speaker);
    for (const look of looks) (readsAsKiller(game, look) ? accused : cleared).add(look.seat);
  }
}

/** The town's investigators whom the Mafia's own looks have found. */
export const foundByMafia = (game: Game): Seat[] =>
  game.answers
    .filter(
      ({ role, saw }) =>
        saw &&
        saw !== 'other' &&
        investigatesForTown(game, saw) &&
        traitsOf(game, role).side === 'mafia'
    )
    .map(({ seat }) => seat);

/** The Mafia know their own dead. Everyone else goes by a shown card, or trusts whom the Mafia killed. */
export function isKnownFriend(game: Game, side: SideId, dead: Seat): boolean {
  if (side === 'mafia') return sideAt(game, dead) === side;
  const shown = game.shown.findLast(({ seat }) => seat === dead);
  return shown
    ? traitsOf(game, shown.role).side === 'town'
    : game.deaths.some(({ seat, cause }) => seat === dead && cause === 'mafia');
}

/** Townspeople who have met speak for one another, for as long as two of them live. */
export function isVouchedFor(game: Game, seat: Seat): boolean {
  const { side, meets } = traitsAt(game, seat);
  const role = roleOf(game, seat);
  if (!meets || side !== 'town' || !role) return false;
  return holding(game, role).some((other) => other !== seat && isAlive(game, other));
}
