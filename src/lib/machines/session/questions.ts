import { isSecret } from '../../engine/step';
import { lastMomentMove } from './changes';
import { liveOf, saverOf, type Context, type SessionEvent } from './context';
import { timerAt, WARNING_SECONDS } from './timer';
import { byTablet, changedBy, outcomeOf, roundIn, stepIn } from './workings';

type Question = (asked: { context: Context; event: SessionEvent }) => boolean;

/** The session's guards that need only its context and the event. `setup.ts` combines them with its states. */
export const QUESTIONS = {
  'it is on the table already': ({ context, event }) =>
    event.type === 'open' && event.how !== 'salvage' && event.id === liveOf(context).record.id,
  'a tap asked for it': ({ context }) => context.request?.tapped ?? false,
  'the game is over': ({ context }) => stepIn(context).phase === 'end',
  'the game goes on': ({ context }) => stepIn(context).phase !== 'end',
  'it is our saver': ({ context, event }) =>
    event.type === 'superseded' && event.saver === saverOf(context)?.id,
  'it answers the last order': ({ context, event }) =>
    event.type === 'saved' && event.ticket >= (context.pending ?? context).ticket,
  'it needs no cover lifted': ({ event }) => event.type.startsWith('record.'),
  'it changes something': ({ context, event }) => outcomeOf(context, event) !== null,
  'no choice was made where one must be': ({ context }) =>
    !context.pending && !!stepIn(context).awaits && !lastMomentMove(liveOf(context)),
  'the step has changed': ({ event }) => !!changedBy(event)?.left,
  'everyone has just closed their eyes': ({ context, event }) =>
    changedBy(event)?.change === 'play.next' &&
    changedBy(event)?.left?.eyes === 'closing' &&
    !byTablet(context) &&
    stepIn(context).phase === 'night',
  'the table is about to look': ({ context, event }) => {
    const [left, step] = [changedBy(event)?.left, stepIn(context)];
    return (
      !!left &&
      (step.phase === 'deal' ||
        ((left.phase === 'night' || isSecret(left)) && step.phase !== 'night'))
    );
  },
  'a card is held up': ({ event }) => !!changedBy(event)?.notice?.line?.card,
  'the look is counted': ({ event }) => changedBy(event)?.change === 'play.look',
  'it is a whisper': ({ context }) =>
    !context.holder?.again && stepIn(context).prompt === 'whisper',
  'a round is under way': ({ context }) => roundIn(context) !== null,
  'no round is under way': ({ context }) => roundIn(context) === null,
  'a reply is in': ({ event }) => changedBy(event)?.change === 'play.reply',
  'there is something to tell': ({ event }) => !!changedBy(event)?.notice,
  'the host has gone on from an undo or a ruling': ({ context, event }) =>
    !!(context.notice?.deed ?? context.notice?.ruling) &&
    !byTablet(context) &&
    !changedBy(event)?.notice,
  'the step has another timer': ({ context }) =>
    timerAt(liveOf(context), context.device.preferences())?.key !== context.timer?.key,
  'a warning is due': ({ context: { timer } }) =>
    !!timer?.warns && timer.left > WARNING_SECONDS * 1000,
  'there is no timer': ({ context }) => !context.timer,
  'no time is left': ({ context }) => context.timer?.left === 0
} satisfies Record<string, Question>;
