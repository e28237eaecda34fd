// The delays, guards and actions of the moderator's chart.
import { assign, fromCallback, fromPromise, sendParent, setup } from 'xstate';
import { soundAlike, type Line } from '../../engine/line';
import { SLEEP_SECONDS } from '../../engine/step';
import type { Cue, AfterWords } from '../../flow/cue';
import { TEMPO } from '../../flow/tempo';
import type { Instructions } from './instructions';
import type { Device } from '../shared/device';
import { drawChoiceTime } from './choiceTime';

/** In seconds. */
const PACE = { reminder: 5, callAgain: 30, longestFake: 28 };
/** The end of a brisk turn is delayed by up to this many milliseconds, to hide the moment of the choice. */
const BLUR = 2000;
/** The milliseconds between the last tap of a turn with no clock and the words that end it. */
const LINGER = { least: 2000, most: 6000 };
/** One in so many turns of a role that must choose is called again by lot, whether or not anyone is there. */
const CALLED_AGAIN_ONE_IN = 4;

/** What the tablet does in a host's place. Each names the scene that it ends. */
export type ModeratorMove = {
  readonly type: 'next' | 'drawLots' | 'timeUp';
  readonly scene: string;
};

interface Context extends Instructions {
  readonly device: Device;
  /** The game was resumed in this scene, so the players may have heard its start already. */
  readonly isResumed: boolean;
  /** When a timed turn closes, by the device's clock. */
  readonly closesAt: number | null;
  /** When the call of a turn with no clock was over. */
  readonly openedAt: number | null;
  /** The fake thinking time, in seconds, of a role that is dead or has used up its ability. With `null`, its time runs out. */
  readonly fakeSeconds: number | null;
  /** The lot says that this call is made again, even if no choice is awaited. */
  readonly isCalledAgainByLot: boolean;
}

type Event =
  /** `afresh` has the words said even if they are the same as the last ones. */
  ({ type: 'cue'; afresh: boolean } & Instructions) | { type: 'repeat' } | { type: 'timeIsUp' };

const speak = fromPromise<boolean, { device: Device; lines: readonly Line[] }>(
  async ({ input: { device, lines }, signal }) =>
    lines.length === 0 ? true : device.voice.say(lines, signal).catch(() => false)
);

function remember({ device, turn }: Context, seconds: number | null): void {
  const { game, caller, round } = turn;
  device.turns.keep(game, [...device.turns.recall(game), { caller, round, seconds }]);
}

export const chart = setup({
  types: {
    context: {} as Context,
    input: {} as { device: Device } & Instructions,
    events: {} as Event,
    /**
     * `open`: the call is over, so a turn's private screen may show. `closing`: its time has run out.
     * `sendingToSleep`: eyes are open after a pause, and the role has yet to be called again.
     */
    tags: {} as 'open' | 'closing' | 'sendingToSleep'
  },
  actors: {
    speak,
    ambience: fromCallback<Event, Device>(({ input }) => input.voice.startAmbience())
  },
  delays: {
    'time to fall asleep': ({ context }) => TEMPO[context.cue.pace].pause(SLEEP_SECONDS) * 1000,
    'the time that the scene allows': ({ context }) => context.cue.seconds * 1000,
    'the time until the reminder': ({ context }) => (context.cue.seconds - PACE.reminder) * 1000,
    'the time after the reminder': PACE.reminder * 1000,
    'time to read the answer': ({ context }) => TEMPO[context.cue.pace].lastLook * 1000,
    'a random time to read the answer': ({ context: { cue, device } }) =>
      TEMPO[cue.pace].lastLook * 1000 + device.draw(BLUR),
    'a random wait after the tap': ({ context }) =>
      LINGER.least + context.device.draw(LINGER.most - LINGER.least),
    'the fake thinking time': ({ context: { fakeSeconds, cue } }) =>
      (fakeSeconds ?? cue.seconds) * 1000,
    'a long silence': PACE.callAgain * 1000
  },
  guards: {
    'there is something new to say': ({ context: { cue }, event }) =>
      event.type === 'cue' &&
      (event.afresh || event.cue.scene !== cue.scene || !soundAlike(event.cue.lines, cue.lines)),
    'a turn with no clock has just ended': ({ context: { cue }, event }) =>
      cue.then === 'awaitTurn' && event.type === 'cue' && event.cue.scene !== cue.scene,
    'all eyes should be closed': ({ context }) => context.cue.eyes === 'closed',
    'the voice failed while eyes are closed': ({ context: { cue } }, heard: boolean) =>
      !heard && (cue.eyes === 'closed' || cue.eyes === 'closing'),
    'the call to wake up was not heard': ({ context }, heard: boolean) =>
      !heard && context.cue.eyes === 'opening',
    'the scene asks the moderator to': ({ context }, { then }: { then: AfterWords }) =>
      context.cue.then === then,
    // After a pause a living role has had time to think, so its turn would end sooner than a dead role's.
    'the turn may end early': ({ context: { cue, isResumed } }) =>
      cue.then === 'timeTurn' &&
      cue.pace === 'brisk' &&
      !isResumed &&
      cue.callsAgain !== 'alsoByLot',
    'the role must be called again': ({ context: { cue, turn, isCalledAgainByLot } }) =>
      cue.callsAgain !== 'never' && (turn.isAwaited || isCalledAgainByLot),
    'the role has just chosen': ({ context: { cue, turn }, event }) =>
      event.type === 'cue' &&
      event.cue.scene === cue.scene &&
      turn.isAwaited &&
      !event.turn.isAwaited,
    'the role has no choice to make': ({ context: { turn, fakeSeconds } }) =>
      !turn.isAwaited && fakeSeconds !== null,
    'those who are called have left': ({ context }) => context.turn.isUnanswered,
    'it is night and background sound is on': ({ context: { isNight, device } }) =>
      isNight && device.preferences().ambience,
    'the night is over': ({ context }) => !context.isNight
  },
  actions: {
    'switch to the new scene': assign(({ event }) => {
      if (event.type !== 'cue') return {};
      const { cue, stings, isNight, turn } = event;
      return { cue, stings, isNight, turn, isResumed: false, closesAt: null, openedAt: null };
    }),
    'remember whether a choice is awaited': assign(({ event }) =>
      event.type === 'cue' ? { turn: event.turn } : {}
    ),
    // A dusk or dawn of several scenes plays its sound only once, and an undo plays none.
    'play any sound effect': ({ context: { device, stings }, event }) => {
      if (event.type !== 'cue' || event.afresh || !device.preferences().stings) return;
      const fresh = event.stings.filter((sting) => sting === 'death' || !stings.includes(sting));
      if (fresh.length > 0) device.voice.sting(fresh);
    },
    'start the clock': assign(({ context: { device, cue } }) => ({
      closesAt: device.now() + cue.seconds * 1000
    })),
    'draw whether the call is made again': assign(({ context: { cue, device } }) => ({
      isCalledAgainByLot: cue.callsAgain === 'alsoByLot' && device.draw(CALLED_AGAIN_ONE_IN) === 0
    })),
    'stop the clock': assign({ closesAt: null }),
    // This runs for living roles too, so that the time spent computing gives nothing away.
    'draw how long a dead role would take': assign(({ context: { device, cue, turn } }) => ({
      fakeSeconds: drawChoiceTime(device.turns.recall(turn.game), turn, cue.seconds, device.draw)
    })),
    'draw how long a leaver would take': assign(({ context: { device, turn } }) => ({
      openedAt: device.now(),
      fakeSeconds:
        drawChoiceTime(device.turns.recall(turn.game), turn, PACE.longestFake, device.draw) ??
        PACE.longestFake
    })),
    'remember how long the turn took': ({ context }) => {
      const { device, openedAt } = context;
      if (openedAt !== null) remember(context, (device.now() - openedAt) / 1000);
    },
    'remember how long the choice took': ({ context }) => {
      const { device, cue, closesAt } = context;
      remember(context, cue.seconds - ((closesAt ?? 0) - device.now()) / 1000);
    },
    'remember that time ran out': ({ context }) => remember(context, null),
    'give a failed voice another try': ({ context }) => context.device.voice.retryDeviceVoice(),
    chime: ({ context }) => context.device.voice.chime(),
    'tell the table to go on': sendParent(({ context }): ModeratorMove => ({
      type: 'next',
      scene: context.cue.scene
    })),
    'tell the table to draw lots': sendParent(({ context }): ModeratorMove => ({
      type: 'drawLots',
      scene: context.cue.scene
    })),
    'tell the table that time is up': sendParent(({ context }): ModeratorMove => ({
      type: 'timeUp',
      scene: context.cue.scene
    })),
    'let the timer start': sendParent({ type: 'spoken' }),
    'pause the game': sendParent({ type: 'voiceFailed' })
  }
});

export const heard = ({ event }: { event: { output: boolean } }): boolean => event.output;
export const whenUnheard = {
  description: "Closed eyes can't read captions",
  guard: { type: 'the voice failed while eyes are closed', params: heard },
  target: '#voiceless'
} as const;
export const saying = (lines: (cue: Cue) => readonly Line[]) =>
  ({
    src: 'speak',
    input: ({ context: { device, cue } }: { context: Context }) => ({ device, lines: lines(cue) })
  }) as const;
