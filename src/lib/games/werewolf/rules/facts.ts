import { picture } from '../../../engine/art/emblem';
import type { Title } from '../../../engine/cards';
import type { Death as AnyDeath, Game as AnyGame, Seat } from '../../../engine/game';
import type { Tally } from '../../../engine/moves';
import type { OptionsOf } from '../../../engine/options';
import type { CommonStep, Scene as AnyScene } from '../../../engine/step';
import type { Key } from '../../../messages/keys';
import { word } from '../words';
import type { OPTIONS } from './houseRules';
import type { Move, TurnMove } from './moves';

export type RoleId =
  | 'werewolf'
  | 'villager'
  | 'seer'
  | 'witch'
  | 'hunter'
  | 'cupid'
  | 'girl'
  | 'thief'
  | 'innocent'
  | 'defender'
  | 'elder'
  | 'scapegoat'
  | 'idiot'
  | 'fox'
  | 'tamer'
  | 'raven'
  | 'knight'
  | 'sister'
  | 'brother'
  | 'wildchild'
  | 'hound'
  | 'angel'
  | 'piper'
  | 'father'
  | 'bigwolf'
  | 'whitewolf';

/** These players are woken to see one another, whatever their cards. */
export type Group = 'lovers' | 'charmed';

export const CAUSES = {
  vote: 'cause.vote',
  left: 'cause.left',
  host: 'cause.host',
  foul: word('cause.foul'),
  wolves: word('cause.wolves'),
  poison: word('cause.poison'),
  grief: word('cause.grief'),
  shot: word('cause.shot'),
  scapegoat: word('cause.scapegoat'),
  pardon: word('cause.pardon'),
  rust: word('cause.rust')
} satisfies Record<string, Key>;

export const NEWS = [
  'found-dead',
  'quiet-night',
  'growl',
  'lover-died',
  'idiot-died',
  'raven'
] as const;

/** Only `lover` and `charmed` are kept in `game.titles`. The others are worked out from the facts, to mark the seats. */
export const TITLES = {
  sheriff: { name: word('title.sheriff'), emblem: picture('law-star') },
  noVote: { name: word('title.noVote'), emblem: picture('cancel') },
  raven: { name: word('title.raven'), emblem: picture('raven') },
  lover: { name: word('title.lover'), emblem: picture('hearts') },
  charmed: { name: word('title.charmed'), emblem: picture('musical-notes') },
  wolf: { name: word('title.wolf'), emblem: picture('flat-paw-print') },
  model: { name: word('title.model'), emblem: picture('footprint') },
  powerless: { name: word('title.powerless'), emblem: picture('broken-shield') },
  wounded: { name: word('title.wounded'), emblem: picture('bleeding-wound') },
  rusted: { name: word('title.rusted'), emblem: picture('shard-sword') },
  cure: { name: word('title.cure'), emblem: picture('heart-bottle') },
  poison: { name: word('title.poison'), emblem: picture('poison-bottle') }
} satisfies Record<string, Title>;

/** What the Seer or the Fox learnt about the player whom they picked. */
export interface Answer {
  readonly night: number;
  readonly role: RoleId;
  readonly seat: Seat;
  readonly saw: RoleId | 'wolf' | 'other';
}

/** A night turn that has been taken. The role `werewolf` stands for the whole pack. */
export interface TakenTurn {
  readonly night: number;
  readonly role: RoleId;
  readonly by: readonly Seat[];
  readonly move: TurnMove;
  readonly picked: readonly Seat[];
}

interface Facts {
  /** These cards start on the wolves' side. With this list here, a role's own file needs no list of all the roles. */
  readonly wolfCards: readonly RoleId[];
  /** These players are wolves, whatever their cards. */
  readonly turned: readonly Seat[];
  /** These have become wolves since the last dusk. */
  readonly newWolves: readonly Seat[];
  readonly powerless: readonly Seat[];

  /** These roles have yet to be called tonight, in this order. By day there are none. */
  readonly due: readonly RoleId[];
  /** Every turn taken, tonight's too. */
  readonly taken: readonly TakenTurn[];
  readonly answers: readonly Answer[];
  /** The latest night's attacks. */
  readonly attacks: readonly { readonly role: RoleId; readonly seat: Seat }[];
  /** These players have survived an attack, and will not survive another. */
  readonly wounded: readonly Seat[];
  /** These players die at the next dusk. */
  readonly rusted: readonly Seat[];
  /** These dead players have yet to shoot or to bar voters, in the order of death. */
  readonly lastActs: readonly Seat[];

  /** A dead Sheriff keeps the badge until an heir has it. */
  readonly sheriff: Seat | null;
  readonly hasHadElection: boolean;
  /** These players were voted out and spared, and vote no more. */
  readonly spared: readonly Seat[];
  readonly barred: readonly { readonly day: number; readonly seat: Seat }[];
  /** This is today's latest count, with the Sheriff's and the Raven's votes. The vote may have started again since. */
  readonly lastCount: Tally | null;
  readonly tie: { readonly seats: readonly Seat[]; readonly goesTo: 'sheriff' | 'revote' } | null;
}

type OpeningStep = 'identify' | 'rollCall' | 'rollCallOver' | 'innocent' | 'openingDay';
type NightStep = 'village' | 'meet' | 'choose' | 'answer' | 'pretend' | 'lastMorning';
type Whisper = 'group' | 'newWolves' | 'look' | 'wildChild';
type DayStep = 'daybreak' | 'news' | 'elect' | 'discussion' | 'vote' | 'noVote' | 'settle';
type AftermathStep = 'outcome' | 'lastAct' | 'heir' | 'lastWords';

export interface Names {
  role: RoleId;
  title: keyof typeof TITLES;
  cause: keyof typeof CAUSES;
  news: (typeof NEWS)[number];
  ending: 'wolves' | 'village' | 'lovers' | 'angel' | 'piper' | 'whitewolf' | 'draw';
  step: CommonStep | OpeningStep | NightStep | Whisper | DayStep | AftermathStep;
  /** `werewolf` is the whole pack, but for the roll call of real cards. */
  caller: RoleId | Group;
  options: OptionsOf<typeof OPTIONS>;
  move: Move;
  facts: Facts;
}

export type Game = AnyGame<Names>;
export type Scene = AnyScene<Names>;
export type Caller = Names['caller'];
export type Cause = Names['cause'];
export type Death = AnyDeath<Cause>;

/** A hit is a death that is about to happen. */
export type Hit = Omit<Death, 'round'>;
