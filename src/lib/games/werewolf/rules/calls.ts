// Who is called at night. The table hears every call, so none of this may depend on a secret.
import { fallsOn, type Nights } from '../../../engine/common/nights';
import type { Deck } from '../../../engine/deck';
import { isAlive, livingAs } from '../../../engine/table';
import { isRole, LIBRARY, ROLE_IDS, WAKING_ORDER } from '../roles/library';
import { wholeDeck } from './deck';
import type { Caller, Game, RoleId } from './facts';

/** A call is a place in the night's order. */
export interface Call {
  readonly caller: Caller;
  /** The call is made whenever this role's would be. For a group it is the role that gathers them. */
  readonly role: RoleId;
  readonly nights: Nights;
}

export const CALLS: readonly Call[] = WAKING_ORDER.flatMap((caller) => {
  const role = isRole(caller) ? caller : ROLE_IDS.find((id) => LIBRARY[id].gathers === caller);
  const nights = role && (LIBRARY[role].turn?.nights ?? LIBRARY[role].meets);
  return role && nights ? { caller, role, nights } : [];
});

/** The pack is called in every game, even with no plain Werewolf in the deck. */
export const callsFor = (deck: Deck): Call[] =>
  CALLS.filter(({ role }) => role === 'werewolf' || deck[role]);

/** Whether the table has seen all of a role's cards, spare ones too, on players who are dead. */
export function isKnownGone(game: Game, role: RoleId, deck = wholeDeck(game)): boolean {
  const seen = game.shown.filter((shown) => shown.role === role && !isAlive(game, shown.seat));
  // Only a host can give the role to a player after that, and the host's table then needs the call.
  return (
    new Set(seen.map(({ seat }) => seat)).size >= (deck[role] ?? 0) &&
    livingAs(game, role).length === 0
  );
}

export function callsOn(game: Game, night: number): Call[] {
  const deck = wholeDeck(game);
  return callsFor(deck).filter(
    (call) =>
      fallsOn(call, night) && (call.role === 'werewolf' || !isKnownGone(game, call.role, deck))
  );
}

export const calledOn = (game: Game, night: number): RoleId[] =>
  callsOn(game, night).flatMap(({ caller }) => (isRole(caller) ? caller : []));

export const couldBringNews = (game: Game): boolean =>
  calledOn(game, game.round).some((role) => LIBRARY[role].turn?.bringsLook);

export const couldHaveBitten = (game: Game): boolean =>
  calledOn(game, game.round).includes('father');

/** Any death since the last dusk could be that of a Wild Child's model. */
export const couldHaveLostModel = (game: Game): boolean =>
  game.round > 0 &&
  game.deaths.some(({ round }) => round === game.round) &&
  !isKnownGone(game, 'wildchild');
