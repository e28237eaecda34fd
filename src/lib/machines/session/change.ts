import type { Seat } from '../../engine/game';
import type { Move } from '../../engine/moves';
import type { Habits } from '../../record/habits';
import type { Mark } from '../../record/marks';
import type { Player } from '../../record/record';
import type { Reply } from '../../record/replies';
import type { Sealed } from './sealed';

/** `play.` changes need the cover lifted, and `record.` changes do not. */
export type Change =
  | {
      readonly type:
        'play.next' | 'play.skip' | 'play.back' | 'play.undo' | 'play.redo' | 'play.confirm';
    }
  | {
      readonly type:
        | 'play.asleep'
        | 'play.nobody'
        | 'play.instead'
        | 'play.recount'
        | 'play.dealAgain'
        | 'play.drawLots'
        | 'play.endSpeeches'
        | 'play.timeUp';
    }
  | { readonly type: 'play.warn'; readonly seat: Seat; readonly count: number }
  | { readonly type: 'play.move' | 'play.correct'; readonly move: Move }
  | ({ readonly type: 'play.reply'; readonly index: number } & Reply)
  | { readonly type: 'play.openLook' | 'record.changeWay' }
  | { readonly type: 'play.tap' | 'play.foul'; readonly seat: Seat }
  | { readonly type: 'play.keepPicks'; readonly count: number }
  | { readonly type: 'play.hands'; readonly seat: Seat; readonly hands: number }
  | { readonly type: 'play.look'; readonly seat: Seat; readonly again: boolean }
  | { readonly type: 'play.swapCards'; readonly seats: readonly [Seat, Seat] }
  | { readonly type: 'record.resume'; readonly habits?: Habits }
  | { readonly type: 'record.handOver' }
  | { readonly type: 'record.mark'; readonly mark: Mark }
  | {
      readonly type: 'record.player';
      readonly seat: Seat;
      readonly player: Sealed<Omit<Player, 'role'>>;
    };

/** Losing one of these to a crash costs a tap, so they show at once and are saved behind the screen. */
const SLIGHT: readonly Change['type'][] = [
  'play.next',
  'play.asleep',
  'play.skip',
  'play.back',
  'play.endSpeeches',
  'play.warn',
  'play.tap',
  'play.keepPicks',
  'play.nobody',
  'play.instead',
  'play.hands',
  'play.recount'
];

export const isSlight = ({ type }: Change): boolean => SLIGHT.includes(type);
