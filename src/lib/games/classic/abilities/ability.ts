// All that the game needs to know of an ability. How it is passed round follows from this too: a
// question for each pick, and a second round where other turns can change what its holders are shown.
import type { Role, Secret } from '../../../engine/cards';
import type { Draw } from '../../../engine/chance';
import type { Deck } from '../../../engine/deck';
import type { News, Seat } from '../../../engine/game';
import type { Fault } from '../../../engine/faults';
import type { Options } from '../../../engine/options';
import type { Prompt } from '../../../engine/step';
import type { Key } from '../../../messages/keys';
import type { RoleId } from '../roles/library';
import type { Answer, Cause, Game, Names } from '../rules/facts';
import type { NightMove } from '../rules/moves';
import { allowedByTraits, type OpenTurn, type TakenTurn } from '../rules/taken';
import type { Turn } from '../rules/turns';
import { word } from '../words';

export interface Ability {
  readonly picks: Picks;
  readonly effect: Effect;
  readonly simplePlayer: SimplePlayer;
  /** What is said and shown of its turn. */
  readonly words: Words;
  /** How it is explained outside its turn. */
  readonly help: Help;
}

type TwoSeatMove = Extract<NightMove, { seats: unknown }>;

/** How many players it picks, and the move of the record that holds so many. */
type Count =
  | { readonly count: 1; readonly move: Exclude<NightMove, TwoSeatMove>['type'] }
  | { readonly count: 2; readonly move: TwoSeatMove['type'] };

type Picks = Count & {
  whom(game: Game, role: RoleId): Seat[];
  /** It picks once in a game, whatever its role's `uses`, `self` and `repeat` say. */
  readonly oncePerGame?: true;
  /** What its screen has besides the seats. */
  readonly screen?: Omit<Prompt<Names> & { prompt: 'pick' }, 'prompt'>;
  /** What its holders are shown before they pick. */
  toldFirst?(game: Game, turn: OpenTurn): Omit<Secret, 'emblem'>;
  /** Why a move is illegal, though it names players whom it may pick. */
  objection?(game: Game, turn: OpenTurn, move: NightMove): Fault | null;
  /** It has run out of something other than its role's `uses`. */
  isSpent?(game: Game, role: RoleId): boolean;
};

export interface Attack {
  readonly target: Seat;
  readonly cause: Cause;
  /** Only immunity stops poison, and nothing stops what is `certain`. */
  readonly kind: 'ordinary' | 'poison' | 'certain';
  /** It kills the attacker in place of the target. */
  readonly backfires?: boolean;
}

export type Story = Omit<News<Names['news']>, 'night'>;

/** None of these is asked about a turn that failed. */
interface Effect {
  /** At the turn: what it does to each turn that comes after it tonight. */
  onLaterTurn?(later: OpenTurn, own: TakenTurn): OpenTurn;
  /** No earlier turn can block or change it. */
  readonly isUnstoppable?: true;
  /** At the turn: what its holders learn of their target. */
  readonly answer?: {
    /** It tells killers from others, unless a role seems what it is not. */
    readonly findsKillers: boolean;
    read(game: Game, target: Seat, turn: OpenTurn): NonNullable<Answer['saw']>;
    /** `read` is the role that was read, or `null` for "other". */
    secret(seat: Seat, read: Role | null, options: Options): Secret;
  };
  /** At dawn: its attack on its target, or the words for why there is none. */
  attack?(game: Game, target: Seat, own: TakenTurn): Attack | Key;
  /** At dawn: the ordinary attacks that it stops, and the words for that. */
  readonly shield?: { readonly says: Key; stops(attack: Attack, own: TakenTurn): boolean };
  /** At dawn: a holder dies in place of its target, once a night. */
  readonly takesAttack?: { readonly says: Key };
  /** At dawn: the words for why it does nothing to this target, if so. */
  comesToNothing?(game: Game, target: Seat): Key | false;
  /** At dawn: what it changes before anyone dies. */
  beforeDeaths?(game: Game, own: TakenTurn): Game;
  /** At dawn: its lines in the news, for all of tonight's turns with this ability. */
  news?(morning: Game, turns: readonly TakenTurn[]): Story[];
  /** The host decides the effect. The target bears this title until the next night. */
  readonly leftToHost?: Names['title'];
}

interface SimplePlayer {
  readonly picks: 'victim' | 'enemy' | 'friend' | 'lostFriend' | 'unchecked' | 'anyone';
  /** Its move, where there is more to decide than whom. `choose` picks among some seats. */
  move?(game: Game, turn: OpenTurn, choose: (seats: Seat[]) => Seat | null): NightMove;
  /** The random player's move, where it does more than take the first of the shuffled `seats`. */
  randomMove?(game: Game, turn: OpenTurn, seats: Seat[], draw: Draw): NightMove | null;
}

/** Some words, or a way to choose them. */
type Wording<By> = Key | ((by: By) => Key);

export const wordsFor = <By>(wording: Wording<By>, by: By): Key =>
  typeof wording === 'function' ? wording(by) : wording;

interface Words {
  readonly ask: Key;
  /** The question on a passed-round screen, if it is not `ask`. */
  readonly askPassedRound?: Key;
  /** On the button that confirms the pick. */
  readonly confirm: Key;
  /** On the seats that it picked, for a host. */
  readonly marker: Wording<NightMove>;
  /** A marker on a seat that it helped without picking it. */
  extraMarker?(game: Game, own: TakenTurn): { name: Key; seats: Seat[] } | null;
  /** Its line in the story, unless it did nothing. */
  readonly story: Wording<NightMove>;
  /** What its holder's card says of its use so far. */
  onCard?(game: Game, role: Role<RoleId>, seat: Seat): Secret[];
}

/** A turn in a deck that is being set up. */
export interface TurnInDeck {
  readonly turn: Turn;
  readonly deck: Deck;
  readonly options: Options;
  /** The turns that share a night with it, itself included. */
  readonly sameNights: readonly Turn[];
  /** Those of them that come after it, and that it could change. */
  readonly later: readonly Turn[];
  isMafia(turn: Turn): boolean;
  holderCount(turn: Turn): number;
}

interface Help {
  /** Its sentence in the rule book. */
  readonly rule: Key;
  /** Its sentence on a card, where a house rule settles what the book leaves open. */
  ruleOnCard?(options: Options): Key;
  /** Its line in "How to play". The lowest ranks are told first, and the highest may be left out. */
  readonly lesson: { readonly rank: number; readonly says: Wording<Options> } | null;
  /** What a card tells its holder to do on the first night. */
  readonly firstNight: { readonly called: Key; readonly passed: Key };
  /** Its name in the editor of a table's own roles, or `null` if they may not have it. */
  readonly inEditor: Key | null;
  /** The one side whose roles may have it, and what the editor says to any other. */
  readonly onlyFor?: { readonly side: string; readonly otherwise: Key };
  /** Set-up's warning, for a deck in which it has nothing to work on. */
  readonly idle: { readonly says: Key; when(turn: TurnInDeck): boolean } | null;
}

export const ONE_PLAYER: Picks = { count: 1, move: 'act', whom: allowedByTraits };

export const PICK_A_PLAYER: Help['firstNight'] = {
  called: word('firstNight.pick'),
  passed: word('firstNight.round.pick')
};

export const IDLE_WITHOUT_ATTACKS: Help['idle'] = {
  says: word('idle.save'),
  when: ({ sameNights }) => !sameNights.some(({ ability }) => ['attack', 'kill'].includes(ability))
};
