// What any role may ask about the players, or do to them.
import type { Seat } from '../../../engine/game';
import { isAlive, living, livingAs, roleOf } from '../../../engine/table';
import type { Game, Names, RoleId, TakenTurn } from './facts';

export const cardAt = (game: Game, seat: Seat): RoleId => roleOf(game, seat) ?? 'villager';

export const isWolf = (game: Game, seat: Seat): boolean =>
  game.turned.includes(seat) || game.wolfCards.includes(cardAt(game, seat));

export const sideAt = (game: Game, seat: Seat): 'village' | 'wolves' =>
  isWolf(game, seat) ? 'wolves' : 'village';

export const livingWolves = (game: Game): Seat[] =>
  living(game).filter((seat) => isWolf(game, seat));

export function becomeWolves(game: Game, seats: readonly Seat[]): Game {
  const joining = seats.filter((seat) => !isWolf(game, seat));
  return {
    ...game,
    turned: [...game.turned, ...joining],
    newWolves: [...game.newWolves, ...joining]
  };
}

/** Only the living lose their powers, so a dead player has those that they died with. */
export const hasPowers = (game: Game, seat: Seat): boolean => !game.powerless.includes(seat);

/** Lists the living players who have this role and its powers. */
export const ableAs = (game: Game, role: RoleId): Seat[] =>
  livingAs(game, role).filter((seat) => hasPowers(game, seat));

/** Lists the other living players from the nearest to the farthest, going down from a seat. The last seat is next after seat 1. */
export function downFrom(game: Game, seat: Seat): Seat[] {
  const down = living(game).reverse();
  return [...down.filter((each) => each < seat), ...down.filter((each) => each > seat)];
}

/** Whether this player is a wolf, or the nearest living player on either side is. */
export function isWolfNear(game: Game, seat: Seat): boolean {
  const others = downFrom(game, seat);
  return [seat, others[0], others.at(-1)].some((each) => each && isWolf(game, each));
}

export const otherPlayers = (game: Game, holders: readonly Seat[]): Seat[] =>
  living(game).filter((seat) => !holders.includes(seat));

export const turnOn = (game: Game, role: RoleId, night = game.round): TakenTurn | undefined =>
  game.taken.findLast((turn) => turn.role === role && turn.night === night);

export const pickedOn = (game: Game, role: RoleId, night = game.round): readonly Seat[] =>
  turnOn(game, role, night)?.picked ?? [];

export const attacked = ({ attacks }: Game): Seat[] =>
  attacks.map(({ seat }) => seat).sort((a, b) => a - b);

/** Lists the living players of a side whom nobody has attacked tonight. */
export const unattacked = (game: Game, side: 'village' | 'wolves'): Seat[] =>
  living(game).filter(
    (seat) => sideAt(game, seat) === side && !game.attacks.some((attack) => attack.seat === seat)
  );

export const attack = (game: Game, { role, picked }: TakenTurn): Game => ({
  ...game,
  attacks: [...game.attacks, ...picked.map((seat) => ({ role, seat }))]
});

export const addNews = (game: Game, kind: Names['news'], seat?: Seat): Game => ({
  ...game,
  news: [...game.news, { night: game.round, kind, ...(seat && { seat }) }]
});

export const livingSheriff = (game: Game): Seat | null =>
  game.sheriff && isAlive(game, game.sheriff) ? game.sheriff : null;
