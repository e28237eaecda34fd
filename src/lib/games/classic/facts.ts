import { commonFacts, type Game as AnyGame, type Setup } from '../../engine/game';
import { withDefaults, type Declared, type OptionsOf } from '../../engine/options';
import type { CommonStep, Scene as AnyScene } from '../../engine/step';
import type { Key } from '../../messages/keys';
import type { Move } from './moves';
import type { Caller, RoleId, TITLES } from './roles';
import { word } from './words';

export const OPTIONS = {
  loversDieTogether: {
    kind: 'switch',
    default: true,
    name: word('option.loversDieTogether'),
    book: word('book.option.loversDieTogether')
  },
  doctorSelfSave: {
    kind: 'switch',
    default: true,
    name: word('option.doctorSelfSave'),
    book: word('book.option.doctorSelfSave')
  }
} satisfies Declared;

export const CAUSES = {
  vote: 'cause.vote',
  left: 'cause.left',
  mafia: word('cause.mafia'),
  caught: word('cause.caught'),
  grief: word('cause.grief')
} satisfies Record<string, Key>;

export const NEWS = [
  'mafia-killed',
  'child-caught',
  'doctor-saved',
  'quiet-night',
  'lover-died',
  'investigated',
  'wedding'
] as const;

type NightStep = 'village' | 'choose' | 'answer' | 'pretend' | 'lovers';
type DayStep = 'news' | 'discussion' | 'vote' | 'outcome';

export interface Names {
  role: RoleId;
  title: keyof typeof TITLES;
  cause: keyof typeof CAUSES;
  news: (typeof NEWS)[number];
  ending: 'mafia' | 'town';
  step: CommonStep | NightStep | DayStep;
  caller: Caller;
  options: OptionsOf<typeof OPTIONS>;
  move: Move;
  facts: unknown;
}

export type Game = AnyGame<Names>;
export type Scene = AnyScene<Names>;
export type Cause = Names['cause'];

export const begin = (setup: Setup): Game =>
  commonFacts<Names>({ ...setup, options: withDefaults(OPTIONS, setup.options) });
