// The words of the moderator's chart: its delays, guards and actions.
import { assign, fromCallback, fromPromise, sendParent, setup } from 'xstate';
import { soundAlike, type Line } from '../../engine/line';
import { SLEEP_SECONDS } from '../../engine/step';
import type { Cue, Then } from '../../flow/cue';
import { TEMPO } from '../../flow/tempo';
import type { Instructions } from './instructions';
import type { Device } from '../shared/device';
import { drawChoiceTime } from './choiceTime';

/** In seconds. */
const PACE = { reminder: 5, callAgain: 30 };
/** A brisk turn's last look is longer by up to so many milliseconds, which blurs the moment of the choice. */
const BLUR = 2000;
/** The milliseconds between the last tap of a turn with no clock and the words that end it. */
const LINGER = { least: 2000, most: 6000 };

/** What the tablet does in a host's place. Each names the scene that it ends. */
export type ModeratorMove = {
  readonly type: 'next' | 'drawLots' | 'timeUp';
  readonly scene: string;
};

interface Context extends Instructions {
  readonly device: Device;
  /** The cover was lifted on this scene, so it may have been begun before. */
  readonly isResumed: boolean;
  /** When a timed turn closes, by the device's clock. */
  readonly closesAt: number | null;
  /** The seconds that a dead or spent role seems to take over its choice. `null`: it lets the time run out. */
  readonly drawn: number | null;
}

type Event =
  /** `afresh`: it is to be said even if it is the same as the last. */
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
    'the pause': ({ context }) => context.cue.seconds * 1000,
    'all but the last seconds': ({ context }) => (context.cue.seconds - PACE.reminder) * 1000,
    'the last seconds': PACE.reminder * 1000,
    'a last look': ({ context }) => TEMPO[context.cue.pace].lastLook * 1000,
    'a look of no set length': ({ context: { cue, device } }) =>
      TEMPO[cue.pace].lastLook * 1000 + device.draw(BLUR),
    'a wait of no set length': ({ context }) =>
      LINGER.least + context.device.draw(LINGER.most - LINGER.least),
    'the drawn time': ({ context: { drawn, cue } }) => (drawn ?? cue.seconds) * 1000,
    'a long silence': PACE.callAgain * 1000
  },
  guards: {
    'there is something new to say': ({ context: { cue }, event }) =>
      event.type === 'cue' &&
      (event.afresh || event.cue.scene !== cue.scene || !soundAlike(event.cue.lines, cue.lines)),
    'a turn with no clock has just ended': ({ context: { cue }, event }) =>
      cue.then === 'awaitTurn' && event.type === 'cue' && event.cue.scene !== cue.scene,
    'the table should be asleep': ({ context }) => context.cue.eyes === 'closed',
    'sleepers could not hear it': ({ context: { cue } }, heard: boolean) =>
      !heard && (cue.eyes === 'closed' || cue.eyes === 'closing'),
    'the morning could not be heard': ({ context }, heard: boolean) =>
      !heard && context.cue.eyes === 'opening',
    'the scene asks the moderator to': ({ context }, { then }: { then: Then }) =>
      context.cue.then === then,
    // After a pause the living have chosen already, or have had time to think, and would be quicker than the dead.
    'the turn may end early': ({ context: { cue, isResumed } }) =>
      cue.then === 'timeTurn' && cue.pace === 'brisk' && !isResumed,
    'they have just chosen': ({ context: { cue, turn }, event }) =>
      event.type === 'cue' &&
      event.cue.scene === cue.scene &&
      turn.isAwaited &&
      !event.turn.isAwaited,
    'nobody is there to choose': ({ context: { turn, drawn } }) =>
      !turn.isAwaited && drawn !== null,
    'the night needs covering': ({ context: { isNight, device } }) =>
      isNight && device.preferences().ambience,
    'the night needs no covering': ({ context }) => !context.isNight
  },
  actions: {
    'take up the new scene': assign(({ event }) => {
      if (event.type !== 'cue') return {};
      const { cue, stings, isNight, turn } = event;
      return { cue, stings, isNight, turn, isResumed: false, closesAt: null };
    }),
    'note whether a choice is awaited': assign(({ event }) =>
      event.type === 'cue' ? { turn: event.turn } : {}
    ),
    // One dusk or dawn may have several things to say, and an undo tells of nothing new.
    'sound any sting': ({ context: { device, stings }, event }) => {
      if (event.type !== 'cue' || event.afresh || !device.preferences().stings) return;
      const fresh = event.stings.filter((sting) => sting === 'death' || !stings.includes(sting));
      if (fresh.length > 0) device.voice.sting(fresh);
    },
    'start the clock': assign(({ context: { device, cue } }) => ({
      closesAt: device.now() + cue.seconds * 1000
    })),
    'stop the clock': assign({ closesAt: null }),
    // For the living too, so that not even the work done differs.
    'draw how long a dead role would take': assign(({ context: { device, cue, turn } }) => ({
      drawn: drawChoiceTime(device.turns.recall(turn.game), turn, cue.seconds, device.draw)
    })),
    'remember how long it took': ({ context }) => {
      const { device, cue, closesAt } = context;
      remember(context, cue.seconds - ((closesAt ?? 0) - device.now()) / 1000);
    },
    'remember that time ran out': ({ context }) => remember(context, null),
    'give a failed voice another try': ({ context }) => context.device.voice.forgive(),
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
  guard: { type: 'sleepers could not hear it', params: heard },
  target: '#voiceless'
} as const;
export const saying = (lines: (cue: Cue) => readonly Line[]) =>
  ({
    src: 'speak',
    input: ({ context: { device, cue } }: { context: Context }) => ({ device, lines: lines(cue) })
  }) as const;
