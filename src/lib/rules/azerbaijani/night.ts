import type { Caller, Game, Role, Seat, Secret } from '../game';
import { cardOf, living, livingAs, pickedTonight } from '../table';
import { livingOn, sideAt } from './cards';
import { holder, isProtected, mayAppointVice } from './titles';

/** In waking order: each wakes every so many nights, while more than `above` players are alive. */
export const TURNS = [
  { role: 'don', move: 'attack', every: 1, above: 3 },
  { role: 'commissar', move: 'shoot', every: 2, above: 4 },
  { role: 'traitor', move: 'peek', every: 3, above: 5 },
  { role: 'maniac', move: 'strike', every: 3, above: 5 }
] as const;

export function calledOn(game: Game, night: number): Role[] {
  const beat = game.options.earlyCadence ? night - 1 : night;
  const alive = living(game).length;
  return TURNS.filter(
    ({ role, every, above }) => beat % every === 0 && alive > above && holder(game, role)
  ).map(({ role }) => role);
}

/** It meets whether or not its Don has changed, so that the meeting tells the table nothing. */
export const clanMeets = (game: Game): boolean =>
  livingAs(game, 'don').length === 0 &&
  game.deaths.some(({ seat, round }) => round === game.round && sideAt(game, seat) === 'clan');

export function awake(game: Game, caller: Caller): Seat[] {
  if (caller === 'clan') return livingOn(game, 'clan');
  const seat = holder(game, caller);
  return seat ? [seat] : [];
}

function commissarAnswer(game: Game): Secret | null {
  const [seat] = pickedTonight(game, 'shoot');
  if (!seat) return null;
  if (sideAt(game, seat) !== 'town') return { kind: 'notTown', seats: [seat] };
  return { kind: mayAppointVice(game) ? 'vice' : 'town', seats: [seat] };
}

function traitorAnswer(game: Game): Secret | null {
  const [seat] = pickedTonight(game, 'peek');
  if (!seat) return null;
  if (isProtected(game, seat)) return { kind: 'hidden', seats: [seat] };
  return { kind: 'card', seats: [seat], card: cardOf(game, seat) };
}

export function answer(game: Game, caller: Caller): Secret | null {
  if (caller === 'commissar') return commissarAnswer(game);
  if (caller === 'traitor') return traitorAnswer(game);
  if (caller !== 'clan') return null;
  return game.round === 0
    ? { kind: 'clan', seats: awake(game, 'clan') }
    : { kind: 'don', seats: awake(game, 'don') };
}

export const traitorSawCard = (game: Game): boolean => traitorAnswer(game)?.kind === 'card';
