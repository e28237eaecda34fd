// Deaths come in waves, and each wave can bring the next.
import { bereavedBy } from '../../../engine/common/lovers';
import type { Seat } from '../../../engine/game';
import { bury, deathsSince, isAlive, living, showOnce } from '../../../engine/table';
import { LIBRARY, powersAt } from '../roles/library';
import type { LastAct } from '../roles/role';
import type { Death, Game, Hit, RoleId } from './facts';
import { cardAt } from './village';

export const buryAll = (game: Game, hits: readonly Hit[]): Game =>
  hits.reduce((each, { seat, cause }) => bury(each, seat, cause), game);

/** The role's own effect comes first, then a lover's grief, and then what the death does to other roles. */
function followDeath(before: Game, death: Death): Game {
  const dead = death.seat;
  const own = powersAt(before, dead);
  let game = before.options.reveal ? showOnce(before, dead) : before;
  if (own?.lastAct?.isOwed(death)) game = { ...game, lastActs: [...game.lastActs, dead] };
  game = own?.onOwnDeath?.(game, death) ?? game;
  for (const seat of living(game)) {
    const cause = LIBRARY[cardAt(game, seat)].diesWith?.(game, seat, dead);
    if (cause) game = bury(game, seat, cause);
  }
  for (const seat of bereavedBy(game, [dead])) game = bury(game, seat, 'grief');
  for (const seat of living(game))
    game = powersAt(game, seat)?.onOtherDeath?.(game, seat, dead) ?? game;
  return game;
}

/** Those who are dead in `now` but not in `before` are a wave. This follows it, and every wave after it. */
export function followDeaths(before: Game, now: Game): Game {
  const wave = deathsSince(before, now).sort((one, other) => one.seat - other.seat);
  return wave.length > 0 ? followDeaths(now, wave.reduce(followDeath, now)) : now;
}

export const kill = (game: Game, hits: readonly Hit[]): Game =>
  followDeaths(game, buryAll(game, hits));

export interface LastActNow {
  readonly seat: Seat;
  readonly role: RoleId;
  readonly act: LastAct;
}

/** Gives the last act that comes next, if there is anybody to pick. */
export function lastActNow(game: Game): LastActNow | undefined {
  if (game.lastActs.length === 0 || game.result || living(game).length === 0) return undefined;
  const owed = game.lastActs.flatMap((seat) => {
    const role = cardAt(game, seat);
    const act = LIBRARY[role].lastAct;
    return act ? { seat, role, act } : [];
  });
  return owed.find(({ act }) => act.comesFirst) ?? owed[0];
}

/** A last act is made openly, so the card is shown whatever the house rule. */
export function openLastAct(game: Game): Game {
  const seat = lastActNow(game)?.seat;
  return seat ? showOnce(game, seat) : game;
}

export function takeLastAct(before: Game, { seat, act }: LastActNow, seats: readonly Seat[]): Game {
  const game = { ...before, lastActs: before.lastActs.filter((each) => each !== seat) };
  return followDeaths(game, act.effect(game, seats));
}

const dyingOfRust = (game: Game): Seat[] =>
  living(game).filter((seat) => game.rusted.includes(seat));

export const isRustDue = (game: Game): boolean => game.rusted.some((seat) => isAlive(game, seat));

export const dieOfRust = (game: Game): Game =>
  kill(
    { ...game, rusted: [] },
    dyingOfRust(game).map((seat) => ({ seat, cause: 'rust' }))
  );
