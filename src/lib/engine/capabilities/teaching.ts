import type { Key } from '../../messages/keys';
import type { Role } from '../cards';
import type { Deck } from '../deck';
import type { Game, Names, Seat, Setup } from '../game';
import type { Line } from '../line';

/** A lesson describes one of two nights: roles are called while the rest sleep, or the tablet goes to everyone. */
export type NightWay = 'called' | 'passed';

export const NIGHT_TOLD: Readonly<Record<NightWay, Key>> = {
  called: 'say.how.called',
  passed: 'say.how.passed'
};

/** A lesson is made from this alone. It has no seats, so it can give none away. */
export interface Syllabus<N extends Names = Names> extends Pick<Setup, 'customRoles'> {
  readonly deck: Deck;
  readonly options: Game<N>['options'];
  readonly way: NightWay;
}

/** A part is one screenful of "how to play". */
export interface LessonPart {
  readonly title: Key;
  readonly lines: readonly Line[];
  /** These cards are laid out while the lines are said. */
  readonly roles: readonly Role[];
}

/** A game declares this to teach a table that has never played it. */
export interface Teaching<N extends Names = Names> {
  lesson(syllabus: Syllabus<N>): LessonPart[];
  /** Says what this seat is to do on the first night. It is never empty, and depends on no other seat's card. */
  firstNight(game: Game<N>, seat: Seat, way: NightWay): Key[];
}
