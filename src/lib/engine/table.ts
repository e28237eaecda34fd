import type { Death, Game, Seat, Setup } from './game';
import { targetsOf } from './moves';

// These types hold a game's own names, so that a misspelt one fails to compile.
type RoleIn<G extends Setup> = NonNullable<G['roles'][number]>;
type TitleIn<G extends Game> = G['titles'][number]['title'];
type CauseIn<G extends Game> = G['deaths'][number]['cause'];

export const seatsOf = ({ roles }: Setup): Seat[] => roles.map((_, index) => index + 1);

/** A player's role is the card that they were dealt, unless it has been changed since. */
export const roleOf = <G extends Game>({ roles, roleChanges }: G, seat: Seat): RoleIn<G> | null =>
  roleChanges.findLast((change) => change.seat === seat)?.role ?? roles[seat - 1] ?? null;

export const changeRole = <G extends Game>(game: G, seat: Seat, role: RoleIn<G>): G => ({
  ...game,
  roleChanges: [...game.roleChanges, { seat, role }]
});

/** Lists the players who have this role now, the dead included. */
export const holding = <G extends Game>(game: G, role: RoleIn<G>): Seat[] =>
  game.roleChanges.length === 0
    ? dealtTo(game, role)
    : seatsOf(game).filter((seat) => roleOf(game, seat) === role);

export function dealtTo<G extends Setup>({ roles }: G, role: RoleIn<G>): Seat[] {
  const seats: Seat[] = [];
  for (let at = 0; at < roles.length; at++) if (roles[at] === role) seats.push(at + 1);
  return seats;
}

export const isFullyDealt = ({ roles }: Setup): boolean => !roles.includes(null);

export const isAlive = (game: Game, seat: Seat): boolean =>
  !game.deaths.some((death) => death.seat === seat);

export function living(game: Game): Seat[] {
  // Working out the odds calls this a million times, so it avoids building a Set.
  const seats = seatsOf(game);
  for (const { seat } of game.deaths) seats[seat - 1] = 0;
  return seats.filter((seat) => seat > 0);
}

export const livingAs = <G extends Game>(game: G, role: RoleIn<G>): Seat[] =>
  holding(game, role).filter((seat) => isAlive(game, seat));

/** Lists everyone who was ever given the title, the dead included. */
export const titled = <G extends Game>(game: G, title: TitleIn<G>): Seat[] =>
  game.titles.filter((held) => held.title === title).map(({ seat }) => seat);

export const titlesOf = <G extends Game>(game: G, seat: Seat): TitleIn<G>[] =>
  game.titles.filter((held) => held.seat === seat).map(({ title }) => title);

export const entitle = <G extends Game>(game: G, title: TitleIn<G>, ...seats: Seat[]): G => ({
  ...game,
  titles: [...game.titles, ...seats.map((seat) => ({ title, seat }))]
});

export const showCard = <G extends Game>(game: G, seat: Seat): G => ({
  ...game,
  shown: [...game.shown, { seat, role: roleOf(game, seat), titles: titlesOf(game, seat) }]
});

/** Shows a card, unless the table has seen this player with this role already. */
export const showOnce = <G extends Game>(game: G, seat: Seat): G =>
  game.shown.some((shown) => shown.seat === seat && shown.role === roleOf(game, seat))
    ? game
    : showCard(game, seat);

export const bury = <G extends Game>(game: G, seat: Seat, cause: CauseIn<G>): G => ({
  ...game,
  deaths: [...game.deaths, { seat, cause, round: game.round }]
});

export const unbury = <G extends Game>(game: G, seat: Seat): G => ({
  ...game,
  deaths: game.deaths.filter((death) => death.seat !== seat)
});

/** Lists the dead whom a role could bring back. A player who has left, or was sent off, stays out. */
export const ableToReturn = (game: Game): Seat[] =>
  seatsOf(game).filter((seat) =>
    game.deaths.some((death) => death.seat === seat && !['left', 'foul'].includes(death.cause))
  );

/** Lists the deaths between two moments of one game. Counting them would not do, as the dead can return. */
export const deathsSince = <G extends Game>(before: G, after: G): Death<CauseIn<G>>[] =>
  before.deaths === after.deaths
    ? []
    : after.deaths.filter((death) => !before.deaths.includes(death));

/** Lists the players who came back between two moments of one game. */
export const returnsSince = (before: Game, after: Game): Seat[] =>
  deathsSince(after, before).map(({ seat }) => seat);

/** Lists the players named by tonight's move of this type. There are none if it named nobody or was not made. */
export function pickedTonight<G extends Game>(
  game: G,
  type: G['tonight'][number]['type']
): readonly Seat[] {
  const move = game.tonight.find((made) => made.type === type);
  return move ? targetsOf(move) : [];
}
