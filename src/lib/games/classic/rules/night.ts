// Who is called at night, and what each may do.
import type { Seat } from '../../../engine/game';
import { dealtTo, isAlive, living, pickedTonight, seatsOf } from '../../../engine/table';
import { rolesInDeck } from './cards';
import type { Deed, Game } from './facts';
import type { RoleId } from '../roles/library';
import { sideAt, traitsOf } from '../roles/roles';
import type { Traits } from '../roles/traits';
import { fallsOn, type Turn } from './turns';

export const beginNight = (game: Game): Game => ({ ...game, round: game.round + 1, tally: null });

const holders = (game: Game, caller: RoleId): Seat[] =>
  caller === 'mafia'
    ? seatsOf(game).filter((seat) => sideAt(game, seat) === 'mafia')
    : dealtTo(game, caller);

export const awake = (game: Game, caller: RoleId): Seat[] =>
  holders(game, caller).filter((seat) => isAlive(game, seat));

/** Those who see one another as night 1 opens. A Mafia who blocks must know whom not to. */
export function meetingsOn(game: Game, night: number): RoleId[] {
  if (night !== 1) return [];
  const mafiaMeet =
    game.options.firstNight === 'meeting' ||
    game.turns.some(
      ({ role, ability }) => ability === 'block' && traitsOf(game, role).side === 'mafia'
    );
  const others = rolesInDeck(game).filter((role) => traitsOf(game, role).meets);
  return mafiaMeet ? ['mafia', ...others] : others;
}

/** A role is called until the table has seen all of its cards: silence would tell of a death. */
function isCalled(game: Game, turn: Turn, night: number): boolean {
  const onlyMeeting = night === 1 && game.options.firstNight === 'meeting';
  const unseen = (seat: Seat): boolean => !game.shown.some((shown) => shown.seat === seat);
  return (
    (onlyMeeting ? turn.nights === 'first' : fallsOn(turn, night)) &&
    holders(game, turn.role).some(unseen)
  );
}

export const turnsOn = (game: Game, night: number): Turn[] =>
  game.turns.filter((turn) => isCalled(game, turn, night));

export function calledOn(game: Game, night: number): RoleId[] {
  const acting = turnsOn(game, night).map(({ role }) => role);
  return [...meetingsOn(game, night).filter((role) => !acting.includes(role)), ...acting];
}

export function deedsTonight({ deeds, round }: Game): Deed[] {
  let first = deeds.length;
  while (first > 0 && deeds[first - 1]?.night === round) first--;
  return deeds.slice(first);
}

export function potionsLeft({ deeds }: Game, role: RoleId): { cure: boolean; poison: boolean } {
  const left = { cure: true, poison: true };
  for (const { turn, move } of deeds) {
    if (turn.role !== role || move.type !== 'brew') continue;
    if (move.heal) left.cure = false;
    if (move.poison) left.poison = false;
  }
  return left;
}

function isSpent(game: Game, role: RoleId): boolean {
  const { ability, uses } = traitsOf(game, role);
  if (ability === 'brew') return !Object.values(potionsLeft(game, role)).includes(true);
  return (
    uses !== undefined &&
    game.deeds.filter(({ turn, target }) => turn.role === role && target).length >= uses
  );
}

/** A role that is called but does not take its turn makes no move. */
export const takesTurn = (game: Game, role: RoleId): boolean =>
  awake(game, role).length > 0 && !isSpent(game, role);

/** The turn that the night waits for. Turns are taken in order. */
export function turnNow(game: Game): Turn | undefined {
  const last = deedsTonight(game).at(-1)?.turn.role;
  const next = game.turns.findIndex(({ role }) => role === last) + 1;
  return game.turns.find(
    (turn, place) => place >= next && takesTurn(game, turn.role) && isCalled(game, turn, game.round)
  );
}

const holds = (game: Game, trait: NonNullable<Traits['self']>): boolean =>
  typeof trait === 'string' ? game.options[trait] : trait;

export function targetsFor(game: Game, { role, ability }: Turn): Seat[] {
  if (ability === 'attack') return living(game);
  if (ability === 'brew' && !potionsLeft(game, role).poison) return [];
  const { self = false, repeat = true } = traitsOf(game, role);
  const lastNight = holds(game, repeat)
    ? undefined
    : game.deeds.findLast(({ night, turn }) => night === game.round - 1 && turn.role === role);
  const barred = [lastNight?.target, ...(holds(game, self) ? [] : dealtTo(game, role))];
  return living(game).filter((seat) => !barred.includes(seat));
}

export const newLovers = (game: Game): readonly Seat[] => pickedTonight(game, 'pair');
