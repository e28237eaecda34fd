import { stepOf } from '../game';
import type { LiveGame } from '../../record/liveGame';
import { gameAt } from '../../record/position';
import { floorOf } from '../../views/script';
import type { Preferences } from './device';

/** The clock of the step on screen. */
export interface Timer {
  /** It begins with the round, so that other rounds' timers can be dropped. */
  readonly key: string;
  readonly seconds: number;
  /** Milliseconds left as of `since`, the device's time when it was started; `null` while it stands. */
  readonly left: number;
  readonly since: number | null;
  /** Whether bells mark its end. */
  readonly rings: boolean;
}

/** The timer that a step declares, where it was left. */
export function timerAt(live: LiveGame, preferences: Preferences): Timer | null {
  const { snapshot } = live.position;
  const { round, deaths } = gameAt(live.position);
  const step = stepOf(snapshot);
  const timer = (seconds: number, rings: boolean, ...more: unknown[]): Timer => {
    const key = [round, step.name, ...more].join('.');
    return { key, seconds, rings, left: live.progress.timers[key] ?? seconds * 1000, since: null };
  };
  if (step.prompt === 'speech')
    return timer(
      preferences[`${step.timer}Seconds`],
      true,
      ...(step.inTurn ? [floorOf(snapshot, live), deaths.length] : [])
    );
  const counted = step.prompt === 'announce' && step.counted && live.record.moderator === 'host';
  return counted ? timer(step.goesOnAfter ?? 0, false) : null;
}

/** It works from the clock, as a hidden page gets few ticks. */
export const timeLeft = ({ left, since }: Pick<Timer, 'left' | 'since'>, now: number): number =>
  Math.max(0, Math.round(since === null ? left : left - (now - since)));

/** Notes what is left on a timer, for a save or a return to its step. */
export function withTimer(live: LiveGame, timer: Timer | null, now: number): LiveGame {
  if (!timer) return live;
  const today = Object.entries(live.progress.timers).filter(
    ([key]) => parseInt(key) === parseInt(timer.key)
  );
  const timers = { ...Object.fromEntries(today), [timer.key]: timeLeft(timer, now) };
  return { ...live, progress: { ...live.progress, timers } };
}
