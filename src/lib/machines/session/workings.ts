// What the session's guards and actions work out from its context.
import type { Line } from '../../engine/line';
import type { Step } from '../../engine/step';
import { recordOf, stepKey, type LiveGame } from '../../record/liveGame';
import type { SavedGame } from '../../record/record';
import { sceneKey } from '../../views/cue';
import { moderatorScript } from '../../views/pace';
import { tipAt } from '../../views/tips';
import { restsAtDusk, roundAt, type RoundView } from '../../views/passing';
import { stepOf } from '../game';
import { applyChange } from './changes';
import { liveOf, type Asked, type Changed, type Context, type SessionEvent } from './context';
import type { Device } from './device';
import type { Order } from './saver';
import { Sealed } from './sealed';
import { withTimer } from './timer';

export const isAsked = (event: SessionEvent): event is Asked => /^(play|record)\./.test(event.type);
export const stepIn = (context: Context): Step => stepOf(liveOf(context).position.snapshot);
export const byTablet = (context: Context): boolean =>
  liveOf(context).record.moderator === 'tablet';
export const hasVoice = (context: Context): boolean =>
  byTablet(context) || context.device.preferences().hostVoice;
export const isAsleep = (context: Context): boolean =>
  byTablet(context) && stepIn(context).eyes !== undefined && !restsAtDusk(liveOf(context));
export const roundIn = (context: Context): RoundView | null => roundAt(liveOf(context));

/** A speech is not idleness, whether its clock runs or the table has stopped it. */
export const isTablesTurn = (context: Context): boolean =>
  !context.timer?.left && tipAt(liveOf(context)) !== null;

/** How much longer than a reader the tablet is given, in case it never says that it is done. */
const PATIENCE = 4;

/** In milliseconds: the most that a timer waits for its step's words. */
export const timeToSay = (context: Context): number =>
  context.device.readingTime(moderatorScript(liveOf(context))) * (hasVoice(context) ? PATIENCE : 1);

function isFresh(live: LiveGame, { at, scene }: Asked): boolean {
  return (
    (at === undefined || at === stepKey(live.position)) &&
    (scene === undefined || scene === sceneKey(live))
  );
}

type Outcome = LiveGame | Error | null;

/** A fault in a change is given back, since one thrown in here would stop the session for good. */
function workOut(context: Context, event: SessionEvent): Outcome {
  const live = liveOf(context);
  try {
    return isAsked(event) && isFresh(live, event)
      ? applyChange(live, event, context.device.draw)
      : null;
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

const workedOut = new WeakMap<SessionEvent, { of: unknown[]; outcome: Outcome }>();

/** What a change comes to. Guards ask, and then an action, and it is worked out once for them all. */
export function outcomeOf(context: Context, event: SessionEvent): Outcome {
  const of = [context.papers, context.game?.getSnapshot()];
  const known = workedOut.get(event);
  if (known?.of.every((each, index) => each === of[index])) return known.outcome;
  const outcome = workOut(context, event);
  workedOut.set(event, { of, outcome });
  return outcome;
}

export function orderFor(
  { device, timer, ticket }: Context,
  live: LiveGame,
  changes: Partial<SavedGame> = {}
): Order {
  const record = recordOf(withTimer(live, timer, device.now()), device.timestamp());
  return { ticket: ticket + 1, record: new Sealed({ ...record, ...changes }) };
}

/** The game as it will be once all that was asked for is on disk. */
export const newest = (context: Context): LiveGame =>
  context.pending?.after.open() ?? liveOf(context);

/** Closed eyes can't read captions, so bells ring where the words could not be said. */
export async function sayOrChime(
  { voice }: Device,
  lines: Line[],
  signal: AbortSignal
): Promise<void> {
  const heard = await voice.say(lines, signal).catch(() => false);
  if (!heard && !signal.aborted) voice.chime();
}

export const changedBy = (event: SessionEvent): Changed | null =>
  event.type === 'changed' ? event : null;
