import { commonFacts, type Game as AnyGame, type Seat, type Setup } from '../../../engine/game';
import { withDefaults, type OptionsOf } from '../../../engine/options';
import type { CommonStep, Scene as AnyScene } from '../../../engine/step';
import type { Key } from '../../../messages/keys';
import { OPTIONS } from './houseRules';
import type { RoleId } from '../roles/library';
import type { Move } from './moves';
import type { TakenTurn } from './taken';
import type { TITLES } from '../roles/roles';
import { turnsOf, type Turn } from './turns';
import { word } from '../words';

export const CAUSES = {
  vote: 'cause.vote',
  left: 'cause.left',
  host: 'cause.host',
  foul: word('cause.foul'),
  mafia: word('cause.mafia'),
  caught: word('cause.caught'),
  maniac: word('cause.maniac'),
  killed: word('cause.killed'),
  backfire: word('cause.backfire'),
  poison: word('cause.poison'),
  grief: word('cause.grief'),
  blast: word('cause.blast')
} satisfies Record<string, Key>;

export const NEWS = [
  'mafia-killed',
  'child-caught',
  'doctor-saved',
  'found-dead',
  'quiet-night',
  'lover-died',
  'silenced',
  'revived',
  'investigated',
  'wedding'
] as const;

/** What a role learnt about the player whom it picked. `saw` is `null` if the turn failed. */
export interface Answer {
  readonly night: number;
  readonly role: RoleId;
  readonly seat: Seat;
  readonly saw: RoleId | 'other' | null;
}

interface Facts {
  /** The deck's turns, in waking order. */
  readonly turns: readonly Turn[];
  /** Every turn taken, tonight's too. */
  readonly taken: readonly TakenTurn[];
  readonly answers: readonly Answer[];
  /** The players whose vests have stopped an attack. */
  readonly vestsUsed: readonly Seat[];
  /** The dead who have yet to take their last shots, in the order of death. */
  readonly lastShots: readonly Seat[];
  /** Those among whom the table votes again. */
  readonly tied: readonly Seat[] | null;
}

type NightStep = 'village' | 'identify' | 'meet' | 'choose' | 'answer' | 'pretend';
type Whisper = 'recruits' | 'lovers';
type DayStep =
  'openingDay' | 'daybreak' | 'news' | 'discussion' | 'vote' | 'outcome' | 'lastAct' | 'lastWords';

export interface Names {
  role: RoleId;
  title: keyof typeof TITLES;
  cause: keyof typeof CAUSES;
  news: (typeof NEWS)[number];
  ending: 'mafia' | 'town' | 'maniac' | 'jester' | 'lovers' | 'draw';
  step: CommonStep | NightStep | Whisper | DayStep;
  /** A role. `mafia` is that whole side, but for the roll call of real cards. */
  caller: RoleId;
  options: OptionsOf<typeof OPTIONS>;
  move: Move;
  facts: Facts;
}

export type Game = AnyGame<Names>;
export type Scene = AnyScene<Names>;
export type Cause = Names['cause'];

export const begin = (setup: Setup): Game => ({
  ...commonFacts<Names>({ ...setup, options: withDefaults(OPTIONS, setup.options) }),
  turns: turnsOf(setup),
  taken: [],
  answers: [],
  vestsUsed: [],
  lastShots: [],
  tied: null
});
