import {
  and,
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  not,
  or,
  raise,
  sendTo,
  setup,
  stateIn
} from 'xstate';
import { say, type Line } from '../../engine/line';
import { isSecret } from '../../engine/step';
import { habitsIn } from '../../record/habits';
import { stepKey, type LiveGame } from '../../record/liveGame';
import { mergeMarks } from '../../record/marks';

import { condemnedAt } from '../../views/condemned';
import { pastPassingSteps } from '../../views/pace';
import { isDeadSpeaking, speakerAt } from '../../views/speeches';
import { stepOf } from '../game';
import { gameLogic } from '../gameLogic';
import { briefFor } from './brief';
import { isSlight, type Change } from './change';
import { lastMomentMove } from './changes';
import { liveOf, papersOf, saverOf, type Context, type SessionEvent, type Tag } from './context';
import type { Device } from './device';
import { eventsBetween } from './gameActor';
import { moderatorMachine } from './moderator';
import { noticeOf } from './notice';
import { findGame, type Found } from './opening';
import { saverMachine } from './saver';
import { Sealed } from './sealed';
import { timeLeft, timerAt, WARNING_SECONDS, withTimer } from './timer';
import {
  byTablet,
  changedBy,
  hasVoice,
  isAsked,
  isAsleep,
  isTablesTurn,
  newest,
  orderFor,
  outcomeOf,
  roundIn,
  sayOrChime,
  stepIn,
  timeToSay
} from './workings';

/** In milliseconds. Every look lasts as long as any other, or a plain card's would be the shortest. */
const DELAYS = {
  'the least look': 3000,
  'a whisper': 5000,
  'time to pass it on': 1500,
  'time to read it': 6000,
  'time to sit back': 3000,
  'a lull': 40_000,
  'a moment': 2000
};

const RETURNS: readonly (Change['type'] | undefined)[] = ['play.undo', 'play.redo', 'play.back'];

export const chart = setup({
  types: {
    context: {} as Context,
    input: {} as Device,
    events: {} as SessionEvent,
    emitted: {} as { type: 'failure'; error: Error },
    tags: {} as Tag,
    children: {} as { moderator: 'moderator' }
  },
  actors: {
    'find the game': findGame,
    game: gameLogic,
    saver: saverMachine,
    moderator: moderatorMachine,
    'tell the sleepers': fromPromise<void, { device: Device; lines: Line[] }>(({ input, signal }) =>
      sayOrChime(input.device, input.lines, signal)
    ),
    'say a word': fromPromise<boolean, { device: Device; lines: Line[] }>(({ input, signal }) =>
      input.device.voice.say(input.lines, signal).catch(() => false)
    ),
    lock: fromCallback<SessionEvent, { device: Device; id: string }>(
      ({ input: { device, id }, sendBack }) =>
        device.windows.seize(id, {
          lost: () => sendBack({ type: 'lockLost' }),
          marked: () => sendBack({ type: 'markedElsewhere' })
        })
    )
  },
  delays: {
    ...DELAYS,
    'the time left': ({ context: { timer, device } }) =>
      timer ? timeLeft(timer, device.now()) : 0,
    'time to say the words': ({ context }) => timeToSay(context),
    'all but ten seconds': ({ context: { timer, device } }) =>
      Math.max(0, (timer ? timeLeft(timer, device.now()) : 0) - WARNING_SECONDS * 1000)
  },
  guards: {
    'it is on the table already': ({ context, event }) =>
      event.type === 'open' && event.how !== 'salvage' && event.id === liveOf(context).record.id,
    'something is in the way': (_, found: Found) => 'obstacle' in found,
    'a tap asked for it': ({ context }) => context.request?.tapped ?? false,
    'it is to be played on': and([
      'it is on the table already',
      ({ event }) => event.type === 'open' && event.tapped
    ]),
    'the game is over': ({ context }) => stepIn(context).phase === 'end',
    'the game goes on': ({ context }) => stepIn(context).phase !== 'end',
    'it is our saver': ({ context, event }) =>
      event.type === 'superseded' && event.saver === saverOf(context)?.id,
    'it came too late to claim it': and(['it is our saver', stateIn('#claiming')]),
    'it answers the last order': ({ context, event }) =>
      event.type === 'saved' && event.ticket >= (context.pending ?? context).ticket,
    'it needs no cover lifted': ({ event }) => event.type.startsWith('record.'),
    'it changes something': ({ context, event }) => outcomeOf(context, event) !== null,
    'it applies': and([
      or(['the cover is up', 'it needs no cover lifted']),
      'it changes something',
      or([({ event }) => event.type !== 'play.reply', stateIn('#replying')])
    ]),
    'it may show before it is saved': and([
      'it applies',
      ({ event }) => isAsked(event) && isSlight(event)
    ]),
    // A second tap on the same step is stale by then. The moderator's next move may apply only then.
    'it is worth waiting': or([
      'it applies',
      ({ event }) => isAsked(event) && event.scene !== undefined
    ]),
    'no choice was made where one must be': ({ context }) =>
      !context.pending && !!stepIn(context).awaits && !lastMomentMove(liveOf(context)),
    'there is a host': and([stateIn('#playing'), ({ context }) => !byTablet(context)]),
    'the cover is up': stateIn('#playing'),
    'the cards are being dealt': and([
      'the cover is up',
      ({ context }) => stepIn(context).prompt === 'deal'
    ]),
    'it is up to the table': and([
      'the cover is up',
      stateIn('#everyone'),
      ({ context }) => isTablesTurn(context)
    ]),
    'nothing is asked of the table': not('it is up to the table'),
    'the step has changed': ({ event }) => !!changedBy(event)?.left,
    'everyone has just closed their eyes': ({ context, event }) => {
      const { change, left } = changedBy(event) ?? {};
      const haveClosed =
        change === 'play.asleep' || (change === 'play.next' && left?.eyes === 'closing');
      return haveClosed && !byTablet(context) && stepIn(context).phase === 'night';
    },
    'eyes have closed, and the host wants all roles at night': and([
      'everyone has just closed their eyes',
      ({ context }) => context.wantsAllRolesAtNight
    ]),
    'the day has gone on a step': ({ context, event }) =>
      !!changedBy(event)?.left && stepIn(context).phase !== 'night',
    'the table is asleep': ({ context }) => isAsleep(context),
    'the table is about to look': ({ context, event }) => {
      const [left, step] = [changedBy(event)?.left, stepIn(context)];
      return (
        !!left &&
        (step.phase === 'deal' ||
          (step.eyes === 'closing' && isSecret(left)) ||
          ((left.phase === 'night' || isSecret(left)) && step.phase !== 'night'))
      );
    },
    'a card is held up': ({ event }) => !!changedBy(event)?.notice?.line?.card,
    'the look is counted': ({ event }) => changedBy(event)?.change === 'play.look',
    'it is a whisper': ({ context }) =>
      !context.holder?.again && stepIn(context).prompt === 'whisper',
    'a round is under way': ({ context }) => roundIn(context) !== null,
    'no round is under way': ({ context }) => roundIn(context) === null,
    'the opening is on disk': ({ event }) => changedBy(event)?.change === 'play.openLook',
    'a reply is in': ({ event }) => changedBy(event)?.change === 'play.reply',
    'the same look goes on': and(['a reply is in', ({ context }) => !!roundIn(context)?.screen]),
    'there is something to tell': ({ event }) => !!changedBy(event)?.notice,
    'the host has gone on from an undo or a ruling': ({ context, event }) =>
      !!(context.notice?.deed ?? context.notice?.ruling) &&
      !byTablet(context) &&
      !changedBy(event)?.notice,
    'the step has another timer': ({ context }) =>
      timerAt(liveOf(context), context.device.preferences())?.key !== context.timer?.key,
    'a warning is due': ({ context: { timer } }) =>
      !!timer?.warns && timer.left > WARNING_SECONDS * 1000,
    'words come before it': and([
      'the cover is up',
      ({ context }) =>
        !!context.timer &&
        context.timer.left === context.timer.seconds * 1000 &&
        timeToSay(context) > 0
    ]),
    'the tablet says them': ({ context }) => hasVoice(context),
    'the vote waits for last words': ({ context }) => !!condemnedAt(liveOf(context)),
    "one of the night's dead speaks": ({ context }) => isDeadSpeaking(liveOf(context)),
    'the speeches go round': ({ context }) => !!speakerAt(liveOf(context)),
    'there is no timer': ({ context }) => !context.timer,
    'no time is left': ({ context }) => context.timer?.left === 0
  },
  actions: {
    'note the request': assign(({ event }) =>
      event.type === 'open' ? { request: event, obstacle: null } : {}
    ),
    'note what is in the way': assign((_, found: Found) =>
      'obstacle' in found ? { obstacle: found.obstacle } : {}
    ),
    'note that it is elsewhere': assign({ obstacle: { kind: 'elsewhere' } }),

    /** The saver's first write claims the game for this window. */
    'set the table': enqueueActions(({ context, enqueue }, found: Found) => {
      if ('obstacle' in found) return;
      const { device, ticket } = context;
      const live = pastPassingSteps(found.live.open());
      const { id } = live.record;
      const timer = timerAt(live, device.preferences());
      const first = orderFor({ ...context, timer }, live);
      const earlier = context.savers.find(({ game }) => game === id);
      if (earlier) enqueue.stopChild(earlier.saver);
      if (context.game) enqueue.stopChild(context.game);
      enqueue.assign(({ spawn }) => ({
        papers: new Sealed(papersOf(live)),
        game: spawn('game', { id: `game ${ticket}`, input: live.position.snapshot }),
        savers: [
          ...context.savers.filter((each) => each !== earlier),
          {
            game: id,
            saver: spawn('saver', {
              id: `saver ${ticket}`,
              input: {
                device,
                revision: found.revision,
                first,
                isHeld: !!earlier?.saver.getSnapshot().hasTag('behind')
              }
            })
          }
        ],
        ticket: first.ticket,
        timer,
        pending: null,
        queue: [],
        notice: null,
        wantsAllRolesAtNight: false
      }));
    }),
    // Until the copy is on disk, the damaged save is still the one to come back to.
    'retire a damaged original': ({ context }) => {
      const { request, device } = context;
      if (request?.how === 'salvage' && !saverOf(context)?.getSnapshot().hasTag('behind'))
        void device.store.retire(request.id).catch(() => {});
    },
    save: enqueueActions(({ context, enqueue, event }) => {
      const saver = saverOf(context);
      const order = orderFor(
        context,
        newest(context),
        event.type === 'leave' && event.abandon ? { status: 'abandoned' } : {}
      );
      if (saver) enqueue.sendTo(saver, { type: 'save', ...order });
      enqueue.assign({ ticket: order.ticket });
    }),
    'let the saver finish': enqueueActions(({ context, enqueue }) => {
      const saver = saverOf(context);
      if (saver) enqueue.sendTo(saver, { type: 'close' });
      enqueue.assign({ pending: null, queue: [] });
    }),
    'forget the saver': enqueueActions(({ context, enqueue, event }) => {
      if (event.type !== 'superseded' && event.type !== 'saverDone') return;
      if (event.type === 'saverDone') enqueue.stopChild(event.saver);
      enqueue.assign({ savers: context.savers.filter(({ saver }) => saver.id !== event.saver) });
    }),
    'give up saving it': enqueueActions(({ context, enqueue, event }) => {
      const isMeant = ({ game }: { game: string }): boolean =>
        event.type === 'giveUp' && (event.id ?? game) === game;
      for (const { game, saver } of context.savers.filter(isMeant)) {
        enqueue.stopChild(saver);
        enqueue(() => context.device.store.release(game));
      }
      enqueue.assign({ savers: context.savers.filter((each) => !isMeant(each)) });
    }),

    'work out the change': enqueueActions(({ context, enqueue, event }) => {
      const after = outcomeOf(context, event);
      if (after instanceof Error) enqueue.emit({ type: 'failure', error: after });
      // After a fault the game stays as it was.
      const change: Change =
        after instanceof Error || !isAsked(event) ? { type: 'record.resume' } : event;
      const live = after instanceof Error || !after ? liveOf(context) : after;
      enqueue.assign({ pending: { ticket: context.ticket + 1, change, after: new Sealed(live) } });
    }),
    /** The game's actor moves only once this step is over, so the regions are told in the next. */
    'show the change': enqueueActions(({ context, enqueue, self }) => {
      const { pending, game, queue } = context;
      if (!pending || !game) return;
      const [before, after] = [liveOf(context), pending.after.open()];
      const moved = stepKey(before.position) !== stepKey(after.position);
      enqueue.assign({ papers: new Sealed(papersOf(after)), pending: null, queue: [] });
      for (const event of eventsBetween(before.position, after.position))
        enqueue.sendTo(game, event);
      enqueue.sendTo(self, {
        type: 'changed',
        change: pending.change.type,
        left: moved ? stepOf(before.position.snapshot) : null,
        notice: noticeOf(pending.change, before, after)
      });
      for (const asked of queue) enqueue.sendTo(self, asked);
    }),
    'let it wait its turn': assign(({ context, event }) =>
      isAsked(event) ? { queue: [...context.queue, event] } : {}
    ),
    "take in other windows' marks": assign(({ context, event }) => {
      const { papers, pending } = context;
      const theirs = event.type === 'saved' ? event.marks : [];
      const marked = <T extends Pick<LiveGame, 'progress'>>(sealed: Sealed<T>): Sealed<T> => {
        const held = sealed.open();
        const marks = mergeMarks(held.progress.marks, theirs);
        return marks === held.progress.marks
          ? sealed
          : new Sealed({ ...held, progress: { ...held.progress, marks } });
      };
      // The marks of a change that is pending come with it.
      return pending
        ? { pending: { ...pending, after: marked(pending.after) } }
        : { papers: papers && marked(papers) };
    }),

    'tell the regions it is uncovered': raise({ type: 'uncovered' }),
    'tell the regions it is covered': raise({ type: 'covered' }),
    // Settings are changed with the game paused, so this is when it learns of them.
    'note the resume': sendTo(
      ({ self }) => self,
      ({ context }) => ({ type: 'record.resume', habits: habitsIn(context.device.preferences()) })
    ),
    'cue the moderator': sendTo('moderator', ({ context, event }) => ({
      type: 'cue',
      ...briefFor(liveOf(context), context.device.preferences()),
      afresh: !!changedBy(event)?.notice?.deed && !!changedBy(event)?.left
    })),
    'have it said again': sendTo('moderator', { type: 'repeat' }),
    'wake any sleepers': ({ context, self }) => {
      if (self.getSnapshot().hasTag('playing') && isAsleep(context)) context.device.voice.chime();
    },

    'remember whether the host wants all roles at night': assign(({ context, event }) =>
      stepIn(context).phase === 'night'
        ? { wantsAllRolesAtNight: event.type === 'showSecrets' }
        : {}
    ),
    'note whose it is': assign(({ context, event }) => {
      if (event.type === 'takeTablet')
        return { holder: { seat: roundIn(context)?.seat ?? 0, again: false } };
      if (event.type === 'look') return { holder: { seat: event.seat, again: event.again } };
      return { holder: { seat: changedBy(event)?.notice?.line?.seats?.[0] ?? 0, again: false } };
    }),
    'note the opening': sendTo(({ self }) => self, { type: 'play.openLook' }),
    'count the look': enqueueActions(({ context: { holder }, enqueue, self }) => {
      if (holder) enqueue.sendTo(self, { type: 'play.look', ...holder });
    }),

    'tell the table': enqueueActions(({ context, enqueue, event }) => {
      const notice = changedBy(event)?.notice ?? null;
      const line = notice?.line;
      enqueue.assign({ notice });
      if (line && hasVoice(context))
        enqueue(() => void context.device.voice.say([line]).catch(() => {}));
    }),
    'clear the notice': assign({ notice: null }),

    "take up the step's timer": assign(({ context, event }) => {
      const live = withTimer(liveOf(context), context.timer, context.device.now());
      const timer = timerAt(live, context.device.preferences());
      const isFresh = timer?.ruled && !RETURNS.includes(changedBy(event)?.change);
      return {
        papers: new Sealed(papersOf(live)),
        timer: isFresh ? { ...timer, left: timer.seconds * 1000 } : timer
      };
    }),
    'start the clock': assign(({ context: { timer, device } }) => ({
      timer: timer && { ...timer, since: device.now() }
    })),
    'stop the clock': assign(({ context: { timer, device } }) => ({
      timer: timer && { ...timer, left: timeLeft(timer, device.now()), since: null }
    })),
    'note the time left': ({ context }) => {
      const { timer, device } = context;
      const revision = saverOf(context)?.getSnapshot().context.revision;
      if (!timer || revision === undefined) return;
      const game = liveOf(context).record.id;
      device.timerNote.keep({
        game,
        revision,
        key: timer.key,
        left: timeLeft(timer, device.now())
      });
    },
    'add the time': assign(({ context: { timer }, event }) => ({
      timer:
        timer && event.type === 'addTime'
          ? { ...timer, left: timer.left + event.seconds * 1000 }
          : timer
    })),
    warn: ({ context }) => {
      context.device.voice.chime('once');
      if (hasVoice(context)) void context.device.voice.say(say('say.tenSeconds')).catch(() => {});
    },
    ring: enqueueActions(({ context, enqueue }) => {
      if (!context.timer?.rings) return;
      enqueue(() => context.device.voice.chime());
      if (hasVoice(context)) enqueue.sendTo('moderator', { type: 'timeIsUp' });
    })
  }
});
