import type { Seat } from '../../engine/game';
import type { Move } from '../../engine/moves';
import type { Step } from '../../engine/step';
import type { ChairSwap } from '../../record/chairs/swap';
import type { Mark } from '../../record/marks';
import type { Player } from '../../record/record';
import type { Reply } from '../../record/replies';
import type { SaverReport } from '../saver';
import { Hidden } from '../shared/hidden';
import type { Notice } from './notice';

/** What a finger did. The state that takes the event decides what it means. */
type Tap =
  | { readonly type: 'tapSeat' | 'tapVoter' | 'giveFoul'; readonly seat: Seat }
  | { readonly type: 'tapNobody' | 'tapOtherChoice' | 'tapDoubleVote' | 'confirm' | 'recount' }
  /** A ribbon clears its own pick, and any after it. */
  | { readonly type: 'tapRibbon'; readonly count: number }
  | { readonly type: 'tapAnswer'; readonly index: number }
  | { readonly type: 'countHands'; readonly seat: Seat; readonly hands: number }
  | { readonly type: 'countMotion'; readonly hands: number }
  | { readonly type: 'next' | 'back' | 'undo' | 'redo' | 'skip' | 'endSpeeches' }
  | { readonly type: 'ready' | 'dealAgain' | 'drawLots' | 'eyesClosed' }
  /** A whole move, chosen from a menu. */
  | { readonly type: 'move'; readonly move: Move }
  /** A move from a menu that waits for the morning unless the day is open, and the taking back of one that still waits. */
  | { readonly type: 'moveOrWait' | 'cancelWaitingMove'; readonly move: Move }
  | { readonly type: 'setWarnings'; readonly seat: Seat; readonly count: number }
  | { readonly type: 'swapCards'; readonly seats: readonly [Seat, Seat] }
  | ({ readonly type: 'swapChairs' } & ChairSwap)
  /** The move at `index`, or a warning, should have named `seat`. With `null` it is taken back. */
  | { readonly type: 'correctMove'; readonly index: number; readonly seat: Seat | null }
  | { readonly type: 'moveWarning'; readonly from: Seat; readonly seat: Seat | null }
  | {
      readonly type: 'putMarker' | 'removeMarker';
      readonly seat: Seat;
      readonly text: Hidden<string>;
    }
  | { readonly type: 'showNewCard'; readonly seat: Seat }
  | { readonly type: 'takeTablet' }
  | { readonly type: 'tellCard'; readonly role: string }
  /** `index` names the private screen that it answers. */
  | ({ readonly type: 'reply'; readonly index: number } & Reply)
  | { readonly type: 'look'; readonly seat: Seat; readonly again: boolean }
  | { readonly type: 'press' | 'close' | 'howToPlay' }
  | { readonly type: 'usePhones' | 'stopPhones' | 'showCode' | 'scanned' }
  | { readonly type: 'linkPhone' | 'unlinkPhone' }
  | { readonly type: 'showSecrets' | 'showStepSecret' | 'hideSecrets' | 'showCard' }
  | { readonly type: 'pause' | 'resume' | 'repeat' | 'handOver' | 'changeWay' }
  | { readonly type: 'startTimer' | 'stopTimer' }
  | { readonly type: 'addTime'; readonly seconds: number };

/** What the rest of the app asks of the table. */
type Request =
  | { readonly type: 'leaveMark'; readonly mark: Mark }
  | { readonly type: 'markedElsewhere' }
  | {
      readonly type: 'renameSeat';
      readonly seat: Seat;
      readonly player: Hidden<Omit<Player, 'role'>>;
    };

/** The moderator also sends `next` and `drawLots`, as a host would. */
type FromModerator = { readonly type: 'timeUp' | 'spoken' | 'voiceFailed' };

/** A change to the game is now on the screen. */
export interface Shown {
  readonly type: 'shown';
  /** The event that made the change. */
  readonly cause: string;
  /** The step that the game left, if it left one. */
  readonly left: Step | null;
  readonly notice: Notice | null;
}

/** What the table's regions tell one another. */
type Internal =
  | { readonly type: 'changed'; readonly waitsForDisk: boolean }
  | Shown
  | { readonly type: 'covered' | 'uncovered' | 'seatsHidden' | 'soundCheck' };

/** An event that may come late says what it was meant for, and is dropped if the game has gone on. */
interface MeantFor {
  /** The step at which a question was asked. */
  readonly at?: string;
  /** The scene that the moderator is ending. */
  readonly scene?: string;
}

export type TableEvent = MeantFor &
  (Tap | Request | FromModerator | Internal | Extract<SaverReport, { type: 'saved' }>);

export const seatOf = (event: TableEvent): Seat | null => ('seat' in event ? event.seat : null);
export const shownBy = (event: TableEvent): Shown | null => (event.type === 'shown' ? event : null);
