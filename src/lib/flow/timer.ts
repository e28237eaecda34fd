import { isPrivate } from '../engine/step';
import { sceneOf, stepOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { LiveGame } from '../record/liveGame';
import { gameAt, Position } from '../record/position';
import { condemnedAt } from './condemned';
import { floorOf } from './script';
import { isDeadSpeaking, speakerAt } from './speeches';
import { wayOf } from './ways';

export const WARNING_SECONDS = 10;

/** The settings that say how long players may speak. */
export interface TimerLengths {
  readonly discussionSeconds: number;
  readonly defenceSeconds: number;
  readonly speechSeconds: number;
}

/** The clock of the step on screen. */
export interface Timer {
  /** The key begins with the round, so that other rounds' timers can be dropped. */
  readonly key: string;
  readonly seconds: number;
  /** The milliseconds left at `since`, the device's time when the timer was started. `since` is `null` while it is stopped. */
  readonly left: number;
  readonly since: number | null;
  /** Whether bells mark its end. */
  readonly rings: boolean;
  /** Whether one bell marks its last seconds. */
  readonly warns?: boolean;
  /** The rules set this time, so it is always given in full, unless undo or redo comes back to it. */
  readonly ruled?: true;
}

/** How many moves have answered a step. Conduct answers none. */
export function answersIn({ setup, moves }: Position): number {
  const kinds = rulesOf(setup).moves;
  return moves.filter(({ type }) => !kinds[type]?.conduct).length;
}

/** The timer that a step declares, where it was left. */
export function timerAt(live: LiveGame, preferences: TimerLengths): Timer | null {
  const { snapshot } = live.position;
  const { round, deaths } = gameAt(live.position);
  const step = stepOf(snapshot);
  const timer = (seconds: number, rings: boolean, ...names: unknown[]): Timer => {
    const key = [round, ...names].join('.');
    return { key, seconds, rings, left: live.progress.timers[key] ?? seconds * 1000, since: null };
  };
  const ruled = rulesOf(live.record).clock?.(sceneOf(snapshot));
  if (ruled) {
    // One clock runs through all the steps of a night turn, and through any foul.
    const names = isPrivate(step)
      ? ['turn', step.caller]
      : [step.name, floorOf(snapshot, live), answersIn(live.position)];
    const isLong = ruled > WARNING_SECONDS;
    return { ...timer(ruled, isLong, ...names), warns: isLong, ruled: true };
  }
  const condemned = condemnedAt(live);
  if (condemned) return timer(preferences.defenceSeconds, true, 'condemned', condemned);
  const speaker = speakerAt(live);
  const length = isDeadSpeaking(live) ? 'defenceSeconds' : 'speechSeconds';
  if (speaker) return timer(preferences[length], true, 'speech', speaker);
  if (step.prompt === 'speech')
    return timer(
      preferences[`${step.timer}Seconds`],
      true,
      step.name,
      ...(step.inTurn ? [floorOf(snapshot, live), deaths.length] : [])
    );
  const counted = step.prompt === 'announce' && step.counted && !wayOf(live).goesOnAlone(step);
  return counted ? timer(step.goesOnAfter ?? 0, false, step.name) : null;
}

/** This reads the clock and counts no ticks, because a hidden page gets few of them. */
export const timeLeft = ({ left, since }: Pick<Timer, 'left' | 'since'>, now: number): number =>
  Math.max(0, Math.round(since === null ? left : left - (now - since)));

/** Stores what is left on a timer, for a save or a return to its step. */
export function withTimer(live: LiveGame, timer: Timer | null, now: number): LiveGame {
  if (!timer) return live;
  const today = Object.entries(live.progress.timers).filter(
    ([key]) => parseInt(key) === parseInt(timer.key)
  );
  const timers = { ...Object.fromEntries(today), [timer.key]: timeLeft(timer, now) };
  return { ...live, progress: { ...live.progress, timers } };
}
