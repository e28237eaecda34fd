import type { Card, Cause, Game, Role, Seat, Setup, Title } from './game';
import { targetsOf, type DecisionType } from './moves';

export const seatsOf = ({ roles }: Setup): Seat[] => roles.map((_, index) => index + 1);

export const roleOf = ({ roles }: Setup, seat: Seat): Role | null => roles[seat - 1] ?? null;

export const dealtTo = (setup: Setup, role: Role): Seat[] =>
  seatsOf(setup).filter((seat) => roleOf(setup, seat) === role);

export const isFullyDealt = ({ roles }: Setup): boolean => !roles.includes(null);

export const isAlive = (game: Game, seat: Seat): boolean =>
  !game.deaths.some((death) => death.seat === seat);

export function living(game: Game): Seat[] {
  const dead = new Set(game.deaths.map(({ seat }) => seat));
  return seatsOf(game).filter((seat) => !dead.has(seat));
}

export const livingAs = (game: Game, role: Role): Seat[] =>
  dealtTo(game, role).filter((seat) => isAlive(game, seat));

/** Everyone who was ever given the title, the dead included. */
export const titled = (game: Game, title: Title): Seat[] =>
  game.titles.filter((held) => held.title === title).map(({ seat }) => seat);

export const entitle = (game: Game, title: Title, ...seats: Seat[]): Game => ({
  ...game,
  titles: [...game.titles, ...seats.map((seat) => ({ title, seat }))]
});

export function cardOf(game: Game, seat: Seat): Card {
  const role = roleOf(game, seat);
  if (!role) throw new Error(`Seat ${seat} has no card yet`);
  return { role, badge: titled(game, 'commissar').includes(seat) };
}

export const showCard = (game: Game, seat: Seat): Game => ({
  ...game,
  shown: [...game.shown, { seat, card: cardOf(game, seat) }]
});

export const bury = (game: Game, seat: Seat, cause: Cause): Game => ({
  ...game,
  deaths: [...game.deaths, { seat, cause, round: game.round }]
});

/** The players named by tonight's move of this type: none if it named nobody or was not made. */
export function pickedTonight(game: Game, type: DecisionType): readonly Seat[] {
  const move = game.tonight.find((made) => made.type === type);
  return move ? targetsOf(move) : [];
}
