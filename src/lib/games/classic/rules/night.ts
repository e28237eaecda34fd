// Who is called at night, and what each may do.
import { fallsOn } from '../../../engine/common/nights';
import type { Seat } from '../../../engine/game';
import { holding, isAlive, roleOf, seatsOf } from '../../../engine/table';
import { ABILITIES, abilityOf } from '../abilities';
import type { RoleId } from '../roles/library';
import { sideAt, traitsOf } from '../roles/roles';
import { rolesInDeck } from './cards';
import type { Game } from './facts';
import { takenTonight, type TakenTurn } from './taken';
import type { Turn } from './turns';

export const beginNight = (game: Game): Game => ({ ...game, round: game.round + 1, tally: null });

const holders = (game: Game, caller: RoleId): Seat[] =>
  caller === 'mafia'
    ? seatsOf(game).filter((seat) => sideAt(game, seat) === 'mafia')
    : holding(game, caller);

export const awake = (game: Game, caller: RoleId): Seat[] =>
  holders(game, caller).filter((seat) => isAlive(game, seat));

/** Those who see one another as night 1 opens. A Mafia who acts before the attack must know their partners by then. */
export function meetingsOn(game: Game, night: number): RoleId[] {
  if (night !== 1) return [];
  const attack = game.turns.findIndex(({ role }) => role === 'mafia');
  const mafiaMeet =
    game.options.firstNight === 'meeting' ||
    game.turns.slice(0, attack).some(({ role }) => traitsOf(game, role).side === 'mafia');
  const others = rolesInDeck(game).filter((role) => traitsOf(game, role).meets);
  return mafiaMeet ? ['mafia', ...others] : others;
}

const recruits = ({ ability }: Turn): boolean => ability === 'recruit';

/** Whether the table has seen every card of a caller, on a player who is dead. A card that was dealt counts even if its holder has another role now. */
function isKnownGone(game: Game, caller: RoleId): boolean {
  const isTheirs = (role: RoleId | null): boolean =>
    caller === 'mafia' ? traitsOf(game, role).side === 'mafia' : role === caller;
  // The table can't count the Mafia's cards if there may be a recruit among them.
  if (caller === 'mafia' && game.turns.some(recruits)) return false;
  return game.roles.every((dealt, index) => {
    const seat = index + 1;
    if (!isTheirs(dealt) && !isTheirs(roleOf(game, seat))) return true;
    const isSeen = game.shown.some((shown) => shown.seat === seat && isTheirs(shown.role));
    return isSeen && !isAlive(game, seat);
  });
}

/** A role is called until the table knows that it is gone: leaving it out would tell of a death, or of a changed role. */
function isCalled(game: Game, turn: Turn, night: number): boolean {
  const onlyMeeting = night === 1 && game.options.firstNight === 'meeting';
  return (
    (onlyMeeting ? turn.nights === 'first' : fallsOn(turn, night)) && !isKnownGone(game, turn.role)
  );
}

export const turnsOn = (game: Game, night: number): Turn[] =>
  game.turns.filter((turn) => isCalled(game, turn, night));

/** It goes by who is called, which everyone hears, and not by what they did. */
export const couldRecruitTonight = (game: Game): boolean =>
  turnsOn(game, game.round).some(recruits);

export function calledOn(game: Game, night: number): RoleId[] {
  const acting = turnsOn(game, night).map(({ role }) => role);
  return [...meetingsOn(game, night).filter((role) => !acting.includes(role)), ...acting];
}

/** How many players a role may pick in a game, if there is a limit. */
export function usesOf(game: Game, role: RoleId): number | undefined {
  const { ability, uses } = traitsOf(game, role);
  return ability && ABILITIES[ability].picks.oncePerGame ? 1 : uses;
}

function isSpent(game: Game, role: RoleId): boolean {
  const { ability } = traitsOf(game, role);
  const uses = usesOf(game, role);
  if (ability && ABILITIES[ability].picks.isSpent?.(game, role)) return true;
  const isUse = (turn: TakenTurn): boolean => turn.role === role && turn.picked.length > 0;
  return uses !== undefined && game.taken.filter(isUse).length >= uses;
}

/** A role that is called but does not take its turn makes no move. */
export const takesTurn = (game: Game, role: RoleId): boolean =>
  awake(game, role).length > 0 && !isSpent(game, role);

/** The turn that the night waits for. Turns are taken in order. */
export function turnNow(game: Game): Turn | undefined {
  const last = takenTonight(game).at(-1)?.role;
  const next = game.turns.findIndex(({ role }) => role === last) + 1;
  return game.turns.find(
    (turn, place) => place >= next && takesTurn(game, turn.role) && isCalled(game, turn, game.round)
  );
}

export const targetsFor = (game: Game, turn: Turn): Seat[] =>
  abilityOf(turn).picks.whom(game, turn.role);
