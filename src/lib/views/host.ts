import { stepOf, type GameSnapshot } from '../machines/game';
import { isPrivate, type StepName } from '../machines/step';
import { rulesOf } from '../rules';
import type { Card, Game, Role, Seat, Title } from '../rules/game';
import { cardOf, roleOf, seatsOf } from '../rules/table';

export interface SeatSecrets {
  /** `null` for a real card that the host has yet to learn. */
  readonly card: Card | null;
  readonly titles: readonly Title[];
}

/** What only a human host may know. */
export interface HostView {
  readonly seats: readonly SeatSecrets[];
  /** Whose eyes should be open. */
  readonly awake: readonly Seat[];
}

function titlesOf(game: Game, seat: Seat): Title[] {
  const titles = game.titles.filter((held) => held.seat === seat).map(({ title }) => title);
  return titles.includes('commissar') ? titles.filter((title) => title !== 'vice') : titles;
}

export function hostView(snapshot: GameSnapshot): HostView {
  const { game } = snapshot.context;
  const step = stepOf(snapshot);
  return {
    seats: seatsOf(game).map((seat) => ({
      card: roleOf(game, seat) ? cardOf(game, seat) : null,
      titles: titlesOf(game, seat)
    })),
    awake: step.caller && isPrivate(step) ? rulesOf(game).awake(game, step.caller) : []
  };
}

/** Until a death's aftermath is over, a title may be empty that will not stay so. */
const UNSETTLED: readonly StepName[] = [
  'news',
  'outcome',
  'lastAct',
  'succession',
  'winners',
  'cards'
];

/** Who wakes on the coming nights, if nobody else dies first. */
export function calendarAt(snapshot: GameSnapshot, nights = 6): { night: number; roles: Role[] }[] {
  const { game } = snapshot.context;
  const rules = rulesOf(game);
  if (!rules.hasCalendar || game.round === 0 || UNSETTLED.includes(stepOf(snapshot).name))
    return [];
  return Array.from({ length: nights }, (_, index) => game.round + index).map((night) => ({
    night,
    roles: rules.calledOn(game, night)
  }));
}
