// The types that all the regions of the table's chart share. Each region's file adds its own guards and actions.
import { fromPromise, not, setup, stateIn } from 'xstate';
import type { Seat } from '../../engine/game';
import type { Line } from '../../engine/line';
import type { Step } from '../../engine/step';
import type { Timer } from '../../flow/timer';
import { wayOf, type WayId } from '../../flow/ways';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { moderatorMachine } from '../moderator';
import type { Saver } from '../saver';
import type { Device } from '../shared/device';
import { Hidden } from '../shared/hidden';
import { shownBy, type Shown, type TableEvent } from './events';
import type { Notice } from './notice';

export interface TableInput {
  readonly device: Device;
  readonly saver: Saver;
  readonly game: Hidden<LiveGame>;
  /** A tap asked for the game, so it starts at once. After a reload it waits behind the cover. */
  readonly startsAtOnce: boolean;
}

export interface TableContext extends TableInput {
  /** What the screens show. It is `game`, except while a move is on its way to the disk. */
  readonly shown: Hidden<LiveGame>;
  /** The changes that `game` has and `shown` lacks. */
  readonly unshown: readonly Shown[];
  /** The number of the last request to the saver, and of the one that the screen waits for. */
  readonly ticket: number;
  readonly awaitedTicket: number;
  readonly timer: Timer | null;
  readonly notice: Notice | null;
  /** The player who is looking at their card or news in private. */
  readonly holder: {
    readonly seat: Seat;
    readonly again: boolean;
    readonly isNewCard?: true;
  } | null;
  /** The key that a phone was last offered. It is stored only if its player says that the scan worked. */
  readonly offeredKey: Hidden<string> | null;
  /** The player whose vote is being corrected. */
  readonly voter: Seat | null;
  /** A host who asks for all the roles at night gets them again on later nights. */
  readonly wantsAllRolesAtNight: boolean;
}

/** The screens go by these, and never by the names of states. */
export type Tag =
  | WayId
  // The cover.
  | 'opening'
  | 'covered'
  | 'noVoice'
  | 'playing'
  | 'saving'
  // What a host may see.
  | 'stepSecret'
  | 'allRoles'
  | 'showingCard'
  // What fills the screen.
  | 'seats'
  | 'lesson'
  | 'soundCheck'
  | 'heldUp'
  | 'look'
  | 'faceUp'
  // A code for every linked phone, or one that links the holder's.
  | 'tableCode'
  | 'linkCode'
  // A player tells the app their real card.
  | 'telling'
  | 'tappedCard'
  // A night that is passed round. `mayReply` means that the player's screen has shown for the minimum time.
  | 'round'
  | 'ownScreen'
  | 'mayReply'
  | 'nudged'
  | 'timerWaiting'
  | 'timerRunning';

/** What a guard or an action is given. */
export interface Args {
  readonly context: TableContext;
  readonly event: TableEvent;
}

export type Guards = Record<string, (args: Args) => boolean>;

interface Words {
  readonly device: Device;
  readonly lines: Line[];
}

export const table = setup({
  types: {
    context: {} as TableContext,
    input: {} as TableInput,
    events: {} as TableEvent,
    emitted: {} as { type: 'seatMenu'; seat: Seat },
    tags: {} as Tag,
    children: {} as { moderator: 'moderator' }
  },
  actors: {
    moderator: moderatorMachine,
    say: fromPromise<boolean, Words>(({ input, signal }) =>
      input.device.voice.say(input.lines, signal).catch(() => false)
    ),
    // Closed eyes can't read captions, so bells ring where the words could not be said.
    'say or ring': fromPromise<void, Words>(async ({ input: { device, lines }, signal }) => {
      const heard = await device.voice.say(lines, signal).catch(() => false);
      if (!heard && !signal.aborted) device.voice.chime();
    })
  },
  guards: {
    'the game is running': stateIn('#playing'),
    'the game is paused': not(stateIn('#playing')),
    'the game has left a step': ({ event }) => !!shownBy(event)?.left
  },
  // Every private look has the same minimum length, or a quick look would give a plain card away.
  delays: { 'the minimum time for a look': 3000 }
});

export const stepShown = ({ shown }: TableContext): Step => stepIn(shown.value);

export const hasVoice = ({ shown, device }: TableContext): boolean =>
  wayOf(shown.value).hasVoice(device.preferences());
