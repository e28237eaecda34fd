import type { Key } from '../../messages/keys';
import type { Role } from '../cards';
import type { Deck } from '../deck';
import type { Game, Names, Seat, Setup } from '../game';
import type { Line } from '../line';

/** How a table's nights are run: roles are called while the rest sleep, or the tablet goes to everyone. */
export type NightWay = 'called' | 'passed';

export const NIGHT_TOLD: Readonly<Record<NightWay, Key>> = {
  called: 'say.how.called',
  passed: 'say.how.passed'
};

/** All that a lesson is made from. It has no seats, so it can give none away. */
export interface Syllabus<N extends Names = Names> extends Pick<Setup, 'customRoles'> {
  readonly deck: Deck;
  readonly options: Game<N>['options'];
  readonly way: NightWay;
}

/** One screenful of "how to play". */
export interface LessonPart {
  readonly title: Key;
  readonly lines: readonly Line[];
  /** The cards that are laid out meanwhile. */
  readonly roles: readonly Role[];
}

/** What a game tells a table that has never played it. */
export interface Teaching<N extends Names = Names> {
  lesson(syllabus: Syllabus<N>): LessonPart[];
  /** What this seat is to do on the first night. It is never empty, and depends on no other seat's card. */
  firstNight(game: Game<N>, seat: Seat, way: NightWay): Key[];
}
