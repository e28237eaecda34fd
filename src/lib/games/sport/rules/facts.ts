import { commonFacts, type Game as AnyGame, type Seat, type Setup } from '../../../engine/game';
import { withDefaults, type Declared, type OptionsOf } from '../../../engine/options';
import type { CommonStep, Scene as AnyScene } from '../../../engine/step';
import type { Key } from '../../../messages/keys';
import type { Move, Sanction } from './moves';
import type { Checker, RoleId, SideId } from './roles';
import { word } from '../words';

export const OPTIONS = {
  threeOfNine: {
    kind: 'switch',
    default: true,
    name: word('option.threeOfNine'),
    book: word('book.option.threeOfNine')
  }
} satisfies Declared;

export const CAUSES = {
  vote: 'cause.vote',
  mafia: word('cause.mafia'),
  foul: word('cause.foul')
} satisfies Record<string, Key>;

export const NEWS = ['mafia-killed', 'mafia-missed'] as const;

export interface Answer {
  readonly night: number;
  readonly role: Checker;
  readonly seat: Seat;
  readonly saw: 'sheriff' | 'mafia' | 'other';
}

/** A day can end with nobody voted out for these reasons. */
export type Reprieve =
  'cancelled' | 'noNominee' | 'loneNominee' | 'fewHands' | 'wholeTable' | 'threeOfNine';

interface Today {
  /** This is how far the round's moves have got. It decides which vote a removal cancels, whatever is on screen. */
  readonly stage: 'speeches' | 'vote' | 'removeAll' | 'night';
  /** These players have ended their speech, in this order. */
  readonly spoken: readonly Seat[];
  readonly nominees: readonly Seat[];
  /** These nominees are still in the vote. */
  readonly candidates: readonly Seat[];
  readonly reprieve: Reprieve | null;
  /** These were given to tonight's victim after the shot, and change no ruling. */
  readonly uncounted: readonly Sanction[];
}

interface Facts extends Today {
  /** Today's speeches begin after this seat. */
  readonly lastOpener: Seat;
  readonly fouls: readonly number[];
  /** These players lose their next speech. */
  readonly silenced: readonly Seat[];
  /** This speaker got a third foul during the present speech, and may finish it. */
  readonly speakingOn: Seat | null;
  /** This is the latest day whose vote a removal has cancelled. */
  readonly cancelledDay: number | null;
  /** This many players were alive just before each night's shot. */
  readonly aliveAtShots: readonly number[];
  readonly answers: readonly Answer[];
  readonly bestMove: readonly Seat[] | null;
  /** This player forfeited the game for their side. */
  readonly forfeit: Seat | null;
}

type FirstNightStep = 'identify' | 'planning' | 'signal' | 'settling' | 'morning';
type DayStep = 'speech' | 'nominees' | 'vote' | 'tieSpeech' | 'removeAll' | 'lastWords';
type NightStep = 'shot' | 'check' | 'answer' | 'pretend' | 'bestMove' | 'news' | 'dyingWords';

/** `mafia` wakes all three blacks, and `victim` whoever has a best move. */
export type Caller = 'mafia' | Checker | 'victim';

export interface Names {
  role: RoleId;
  title: never;
  cause: keyof typeof CAUSES;
  news: (typeof NEWS)[number];
  ending: SideId | 'draw';
  step: CommonStep | FirstNightStep | DayStep | NightStep | 'stopped';
  caller: Caller;
  options: OptionsOf<typeof OPTIONS>;
  move: Move;
  facts: Facts;
}

export type Game = AnyGame<Names>;
export type Scene = AnyScene<Names>;

export const NEW_DAY: Today = {
  stage: 'speeches',
  spoken: [],
  nominees: [],
  candidates: [],
  reprieve: null,
  uncounted: []
};

export const begin = (setup: Setup): Game => ({
  ...commonFacts<Names>({ ...setup, options: withDefaults(OPTIONS, setup.options) }),
  ...NEW_DAY,
  stage: 'night',
  lastOpener: 0,
  fouls: setup.roles.map(() => 0),
  silenced: [],
  speakingOn: null,
  cancelledDay: null,
  aliveAtShots: [],
  answers: [],
  bestMove: null,
  forfeit: null
});
