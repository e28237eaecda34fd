import type { Seat } from '../../../engine/game';
import { living, livingAs, pickedTonight } from '../../../engine/table';
import { livingOn, sideAt } from './cards';
import type { Caller, Game } from './facts';
import { holder, isProtected } from './titles';

/** The roles wake in this order. Each wakes every so many nights, while more than `above` players are alive. */
export const TURNS = [
  { role: 'don', move: 'attack', every: 1, above: 3 },
  { role: 'commissar', move: 'shoot', every: 2, above: 4 },
  { role: 'traitor', move: 'peek', every: 3, above: 5 },
  { role: 'maniac', move: 'strike', every: 3, above: 5 }
] as const;

export function calledOn(game: Game, night: number): (typeof TURNS)[number]['role'][] {
  const beat = game.options.earlyCadence ? night - 1 : night;
  const alive = living(game).length;
  return TURNS.filter(
    ({ role, every, above }) => beat % every === 0 && alive > above && holder(game, role)
  ).map(({ role }) => role);
}

/** The clan meets whether or not its Don has changed, so that the meeting tells the table nothing. */
const clanMeets = (game: Game): boolean =>
  livingAs(game, 'don').length === 0 &&
  game.deaths.some(({ seat, round }) => round === game.round && sideAt(game, seat) === 'clan');

export const dueTonight = (game: Game): Caller[] => [
  ...(clanMeets(game) ? (['clan'] as const) : []),
  ...calledOn(game, game.round)
];

export function awake(game: Game, caller: Caller): Seat[] {
  if (caller === 'clan') return livingOn(game, 'clan');
  const seat = holder(game, caller);
  return seat ? [seat] : [];
}

export const traitorSawCard = (game: Game): boolean =>
  pickedTonight(game, 'peek').some((seat) => !isProtected(game, seat));
