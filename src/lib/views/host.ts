import type { Card, Role, Title } from '../engine/cards';
import type { Seat } from '../engine/game';
import { roleIn } from '../engine/ruleSet';
import { isPrivate } from '../engine/step';
import { roleOf, seatsOf } from '../engine/table';
import { sceneOf, stepOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/ruleSets';
import { ownCard } from './turn';

export interface SeatSecrets {
  /** `null` for a real card that the host has yet to learn. */
  readonly card: Card | null;
  readonly titles: readonly Title[];
  /** What was done to the seat tonight. */
  readonly markers: readonly Title[];
}

/** What only a human host may know. */
export interface HostView {
  readonly seats: readonly SeatSecrets[];
  /** Whose eyes should be open. */
  readonly awake: readonly Seat[];
}

export function hostView(snapshot: GameSnapshot): HostView {
  const { game } = snapshot.context;
  const rules = rulesOf(game);
  const step = stepOf(snapshot);
  return {
    seats: seatsOf(game).map((seat) => ({
      card: roleOf(game, seat) ? ownCard(snapshot, seat) : null,
      titles: rules.secrets.titles(game, seat).flatMap((title) => rules.titles[title] ?? []),
      markers: []
    })),
    awake: step.caller && isPrivate(step) ? rules.awake(game, step.caller) : []
  };
}

/** Who wakes on the coming nights, if nobody else dies first. */
export function calendarAt(snapshot: GameSnapshot, nights = 6): { night: number; roles: Role[] }[] {
  const { game } = snapshot.context;
  const rules = rulesOf(game);
  if (!rules.view.showsCalendar?.(sceneOf(snapshot))) return [];
  return Array.from({ length: nights }, (_, index) => game.round + index).map((night) => ({
    night,
    roles: rules.calledOn(game, night).flatMap((role) => roleIn(rules, role) ?? [])
  }));
}
