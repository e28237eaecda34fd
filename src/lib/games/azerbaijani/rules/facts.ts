import { commonFacts, type Game as AnyGame, type Seat, type Setup } from '../../../engine/game';
import { withDefaults, type Declared, type OptionsOf } from '../../../engine/options';
import type { CommonStep, Scene as AnyScene } from '../../../engine/step';
import type { Key } from '../../../messages/keys';
import type { Move } from './moves';
import type { RoleId, TITLES } from './roles';
import { word } from '../words';

export const OPTIONS = {
  earlyCadence: {
    kind: 'switch',
    default: false,
    name: word('option.earlyCadence'),
    book: word('book.option.earlyCadence')
  },
  mayorSelfWard: {
    kind: 'switch',
    default: false,
    name: word('option.mayorSelfWard'),
    book: word('book.option.mayorSelfWard')
  }
} satisfies Declared;

export const CAUSES = {
  don: word('cause.don'),
  commissar: word('cause.commissar'),
  maniac: word('cause.maniac'),
  duel: word('cause.duel'),
  bond: word('cause.bond'),
  revenge: word('cause.revenge'),
  blast: word('cause.blast'),
  vote: 'cause.vote',
  oath: word('cause.oath'),
  left: 'cause.left',
  foul: word('cause.foul')
} satisfies Record<string, Key>;

export const NEWS = [
  'don-killed',
  'don-missed',
  'commissar-killed',
  'commissar-missed',
  'commissar-chose-vice',
  'traitor-told',
  'traitor-silent',
  'maniac-killed',
  'maniac-died',
  'maniac-missed'
] as const;

type NightStep = 'meet' | 'identify' | 'choose' | 'answer' | 'publish' | 'morning';
type DayStep = 'daybreak' | 'news' | 'discussion' | 'firstVote' | 'shortlist' | 'defence' | 'vote';
type AftermathStep = 'outcome' | 'lastAct' | 'succession' | 'mourning' | 'mourned';

export interface Names {
  role: RoleId;
  title: keyof typeof TITLES;
  cause: keyof typeof CAUSES;
  news: (typeof NEWS)[number];
  ending: 'clan' | 'town' | 'draw';
  step: CommonStep | NightStep | DayStep | AftermathStep;
  caller: Exclude<RoleId, 'citizen'> | 'clan';
  options: OptionsOf<typeof OPTIONS>;
  move: Move;
  facts: {
    /** Today's first vote opens at this seat. */
    readonly opener: Seat;
    readonly nominations: readonly { readonly by: Seat; readonly target: Seat | null }[];
    readonly suspects: readonly Seat[];
    readonly lastActs: readonly { readonly type: 'blast' | 'revenge'; readonly seat: Seat }[];
  };
}

export type Game = AnyGame<Names>;
export type Scene = AnyScene<Names>;
export type Cause = Names['cause'];
export type Caller = Names['caller'];

export const begin = (setup: Setup): Game => ({
  ...commonFacts<Names>({ ...setup, options: withDefaults(OPTIONS, setup.options) }),
  opener: 1,
  nominations: [],
  suspects: [],
  lastActs: []
});
