import type { Card, Role, Side, Title } from '../engine/cards';
import type { Seat } from '../engine/game';
import { roleIn, type FailedShot } from '../engine/ruleSet';
import { isPrivate, type Step } from '../engine/step';
import { dealtTo, isAlive, roleOf, seatsOf } from '../engine/table';
import { sceneOf, stepOf, type GameSnapshot } from '../machines/game';
import { NEWS } from '../machines/parts';
import { rulesOf } from '../machines/ruleSets';
import type { LiveGame } from '../record/liveGame';
import { isPassing } from './pace';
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
}

export const isNews = ({ name }: Step): boolean => name === NEWS.name;

/** By then the seats are needed for votes. */
const VOTING: readonly Step['prompt'][] = ['nominate', 'shortlist', 'hands'];

/** The night's last step so far. Dawn clears its choices, but it is among those passed until the day's first move. */
const nightAmong = (steps: readonly GameSnapshot[]): GameSnapshot | undefined =>
  steps.findLast((each) => stepOf(each).phase === 'night') ??
  steps.find((each) => isNews(stepOf(each)));

/** With the steps `passed` since the last move, a night's picks stay on their seats through the morning. */
export function hostView(snapshot: GameSnapshot, passed: readonly GameSnapshot[] = []): HostView {
  const { game } = snapshot.context;
  const rules = rulesOf(game);
  const step = stepOf(snapshot);
  const night = !VOTING.includes(step.prompt) && nightAmong([...passed, snapshot]);
  const picks = night ? rules.secrets.picks(sceneOf(night)) : [];
  return {
    seats: seatsOf(game).map((seat) => ({
      card: roleOf(game, seat) ? ownCard(snapshot, seat) : null,
      titles: rules.secrets.titles(game, seat).flatMap((title) => rules.titles[title] ?? []),
      markers: picks.filter(({ seats }) => seats.includes(seat))
    }))
  };
}

/** Whose eyes should be open. */
export function awakeAt(snapshot: GameSnapshot): Seat[] {
  const { game, step } = sceneOf(snapshot);
  return step.caller && isPrivate(step) ? rulesOf(game).awake(game, step.caller) : [];
}

const tellsOfAnAct = ({ phase, prompt }: Step): boolean => phase === 'day' && prompt === 'announce';

/** The attacks that failed, at the step that tells the table what came of them. */
export function failedShotsAt(live: LiveGame): FailedShot[] {
  const { snapshot, passed } = live.position;
  const steps = [...passed, snapshot];
  // An act that killed nobody is told of in one breath with the next step.
  const onScreen = steps.slice(passed.findLastIndex((each) => !isPassing(each, live)) + 1);
  const at = onScreen.map(stepOf).some(isNews)
    ? nightAmong(steps)
    : onScreen.find((each) => tellsOfAnAct(stepOf(each)));
  return at ? rulesOf(at.context.game).secrets.failedShots(sceneOf(at)) : [];
}

/** How many of each side are alive, in the order of the box. A real card counts once it is known. */
export function livingBySide({ context: { game } }: GameSnapshot): { side: Side; alive: number }[] {
  const counts = new Map<string, { side: Side; alive: number }>();
  for (const { id, side } of rulesOf(game).roles) {
    const holders = dealtTo(game, id);
    if (holders.length === 0) continue;
    const alive = holders.filter((seat) => isAlive(game, seat)).length;
    counts.set(side.id, { side, alive: alive + (counts.get(side.id)?.alive ?? 0) });
  }
  return [...counts.values()];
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
