import type { Key, Text } from '../messages/keys';
import type { Card, Ending, Role, Secret, Title } from './cards';
import type { Draw } from './chance';
import type { Deck } from './deck';
import type { Emblem } from './art/emblem';
import type { Fault } from './faults';
import type { Game, Names, Seat, Setup } from './game';
import type { Fouls } from './capabilities/fouls';
import type { Line } from './line';
import type { MoveKind, Tally } from './moves';
import type { Declared, Options } from './options';
import type { OwnRoles } from './capabilities/ownRoles';
import type { PassedRoundNight } from './capabilities/passedRound';
import type { Idle, Preset } from './capabilities/presets';
import type { RealCards } from './capabilities/realCards';
import type { Scoring } from './capabilities/scoring';
import type { Scene } from './step';
import type { Teaching } from './capabilities/teaching';
import { plurality, type Ballot, type Verdict } from './votes';

/** What is in a game's box. */
interface Box<N extends Names> {
  readonly id: string;
  readonly name: Key;
  readonly shortName: Key;
  /** Its card at set-up: a line on what it is like, and the role whose character is shown. */
  readonly blurb: Key;
  readonly posterRole: N['role'];
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly roles: readonly Role<N['role']>[];
  /** The card of whoever gets no other. */
  readonly plainRole: N['role'];
  /** The roles whose counts the table chooses, the one that no deck can do without first. */
  readonly adjustableRoles: readonly N['role'][];
  /** Left out where a table can't add roles. */
  readonly ownRoles?: OwnRoles;
  readonly titles: Readonly<Record<string, Title>>;
  readonly causes: Readonly<Record<string, Key>>;
  readonly news: readonly N['news'][];
  readonly endings: readonly Ending[];
  readonly moves: Readonly<Record<string, MoveKind>>;
  readonly options: Declared;
  /** Switches in Settings that change what is told, and no ruling. They are fixed at the deal. */
  readonly customs: Readonly<Record<string, Key>>;
  /** Left out where the tablet must deal. */
  readonly realCards?: RealCards;
  deckFor(players: number): Deck;
  deckFault(deck: Deck, players: number): Fault | null;
  /** What a card says under these house rules. Left out, no house rule changes a card. */
  ruleOnCard?(role: Role, options: Options): Text;
  /** Decks to start from. The first is `deckFor`'s, with every house rule at its default. */
  readonly presets?: readonly Preset[];
  idleRoles?(deck: Deck, options: Options): Idle[];
}

interface Rulings<N extends Names> {
  begin(setup: Setup): Game<N>;
  /** The seats that a move of this type may name now. */
  targets(game: Game<N>, type: N['move']['type']): Seat[];
  ballot(game: Game<N>): Ballot;
  /** Left out, the most votes leaves and a tie removes nobody. */
  verdict?(game: Game<N>, tally: Tally): Verdict;
  /** Objections beyond its targets and its tally. Whether it is the move's turn is the statechart's business. */
  objection(game: Game<N>, move: N['move']): Fault | null;
  play(game: Game<N>, move: N['move']): Game<N>;
  /** The roles called on a night, in order, if nobody else dies first. */
  calledOn(game: Game<N>, night: number): N['role'][];
  /** Who opens their eyes at this call. */
  awake(game: Game<N>, caller: N['caller']): Seat[];
  /** Its own fields in the output of `replay`. */
  standing(game: Game<N>, awaited: string | null): Record<string, unknown>;
}

/** The lines that every game needs. They differ with how a table is run, so flow/ways/ supplies them. */
export interface StockLines {
  readonly dusk: Line[];
  readonly morning: Line[];
  /** The news waits for a tap. `isAwake` says that a whisper has just woken the table. */
  daybreak(isAwake: boolean): Line[];
  readonly beforeNews: Line[];
  /** Names the player who opens the day's talk. */
  opener(seat: Seat | null): Line[];
  /** These two tell the table how a few players will learn a secret. The game's `reason` says why. */
  whisperAtDawn(reason: Key): Line[];
  whisperByDay(reason: Key): Line[];
  readonly afterWhisperByDay: Line[];
}

/** What a game's script is told about the table. */
export interface Telling {
  readonly stock: StockLines;
  /** With the table's habits among them. */
  readonly customs: Readonly<Record<string, unknown>>;
  /** Whose turn it is to vote, speak, be voted on or act. */
  readonly floor: Seat | null;
  /** The hands counted so far. */
  readonly hands: Tally;
}

/** Something that a host records against a seat. */
export interface Conduct<N extends Names = Names> {
  readonly move: N['move'];
  readonly name: Key;
  readonly warning: Key;
}

/** What the whole table may know. None of it may depend on a secret. */
export interface PublicView<N extends Names = Names> {
  /** The words said to the whole table at a step. */
  script(scene: Scene<N>, telling: Telling): Line[];
  /** Last night's news, a line a story. */
  stories(scene: Scene<N>): Line[];
  /** What a seat's card reads, with these titles. */
  card(game: Game<N>, seat: Seat, titles: readonly N['title'][]): Card;
  /** A cause of death as far as the table knows it, if that is less than all. */
  cause?(cause: N['cause']): Key;
  conduct(seat: Seat): Conduct<N>[];
  /** Whose turn it is, outside a count of hands. */
  floor?(scene: Scene<N>): Seat | null;
  /** The votes that lie on the seats, outside a count of hands. */
  votes(scene: Scene<N>): Tally;
  accused?(scene: Scene<N>): readonly Seat[];
  /** Who has named whom, while that is being done round the table. */
  namings?(scene: Scene<N>): N['move'][];
  /** Who may speak today, in order. Left out where the rules give speeches of their own. */
  speakers?(game: Game<N>): Seat[];
  /** Last night's dead, who may have last words before the day's talk. Left out where they may not. */
  nightsDead?(game: Game<N>): Seat[];
  /** The dead may not speak, so any last words come after the count, before it takes effect or shows a card. */
  readonly deadAreSilent?: true;
  /** The words on the button that ends a solo speech, given whom the speaker has named. */
  endOfSpeech?(scene: Scene<N>, named: Seat | null): Key;
  /** Who is on a shortlist before the table changes it. */
  proposed?(game: Game<N>): Seat[];
  /** Whether the table may be told now who wakes on the coming nights. */
  showsCalendar?(scene: Scene<N>): boolean;
  /** What is said at once of the last move, outside the script: a card held up, or a foul. */
  heldUp?(scene: Scene<N>): Line | null;
}

/** The players who stand to be voted on, in the order of their nomination. */
export interface Nominees {
  readonly seats: readonly Seat[];
  /** Why there will be no vote, if that is known already. */
  readonly note: Key | null;
}

/** A choice of the night, as it is marked on the seats that it named. */
export interface NightPick extends Title {
  readonly seats: readonly Seat[];
}

/** An attack that did not kill whom it was meant to. */
export interface FailedShot {
  /** The role or side that struck. */
  readonly striker: Title;
  readonly target: Seat | null;
  readonly says: Key;
  /** Whose doing that was. */
  readonly by: readonly Seat[];
}

export interface Secrets<N extends Names = Names> {
  /** The secret of a step, for the eyes of those whom it concerns. */
  at(scene: Scene<N>): Secret | null;
  /** What a player knows beyond what the nights have shown them, such as whom they protect. */
  known?(game: Game<N>, seat: Seat): Secret[];
  /** The role that a player has been told to play in place of the one on their card. */
  playsAs?(game: Game<N>, seat: Seat): Role | null;
  /** The titles that a host sees on a seat. */
  titles(game: Game<N>, seat: Seat): N['title'][];
  /** The choices made so far in a night. Where its last move leads straight to the news, it is asked there. */
  picks(night: Scene<N>): NightPick[];
  /** Asked at the same step once the night is over, and by day after an act that can fail. */
  failedShots(scene: Scene<N>): FailedShot[];
}

/** Why a choice did not do what it was meant to. */
export interface Foil {
  readonly says: Key;
  /** Who lives because of it. */
  readonly saves?: 'target' | 'chooser';
}

export interface Storyteller<N extends Names = Names> {
  /** What foils a choice, once all that takes effect with it has been chosen too. */
  foil(game: Game<N>, move: N['move']): Foil | null;
  /** A move's line, where its type does not settle that. */
  told?(game: Game<N>, move: N['move']): Key | undefined;
}

export type BookSection = 'start' | 'roles' | 'day' | 'night' | 'deaths' | 'end' | 'conduct';

export interface Book {
  /** In the order in which the game plays them. The roles' section is made from the roles. */
  readonly sections: readonly { readonly id: BookSection; readonly text?: Key }[];
  readonly crib: Key;
}

/** Answers the move that a game waits for. */
export type Decide<N extends Names = Names> = {
  (game: Game<N>, awaited: N['move']['type']): N['move'];
};

/** Stand-ins for people. */
export interface Players<N extends Names = Names> {
  /** A legal answer. It plays to reach odd corners, not to win. */
  answer(game: Game<N>, awaited: N['move']['type'], draw: Draw): N['move'];
  /** Now and then, a move that does not answer the step. It may well be illegal. */
  interrupt(game: Game<N>, draw: Draw): N['move'] | null;
  /** Plays a fresh game to its end without the statechart, for speed: with the players of docs/balance.md. */
  playSimply(game: Game<N>, draw: Draw, watch?: (move: N['move']) => void): Game<N>;
  /** What the simple players do, in brief, where the usual words would be untrue. */
  readonly assumes?: Key;
  /** Plays a fresh game in the same way, with random answers. */
  playRandomly(game: Game<N>, draw: Draw, watch?: (move: N['move']) => void): Game<N>;
}

/** One game, whole. It is all that shared code knows of it. */
export interface RuleSet<N extends Names = Names> extends Box<N>, Rulings<N> {
  readonly view: PublicView<N>;
  readonly secrets: Secrets<N>;
  /** Left out where the tablet can't be passed round at night. */
  readonly passedRound?: PassedRoundNight<N>;
  /** A person must host this game, so set-up does not offer the tablet as its moderator. */
  readonly needsHost?: true;
  /** Screens and the voice call each player by their seat's number. */
  readonly callsSeatsByNumber?: true;
  /** Fouls take the place of the warnings that a table may count as a habit. */
  readonly fouls?: Fouls<N>;
  /** Today's nominees, which a host sees listed above the seats. */
  nominees?(scene: Scene<N>): Nominees;
  /** The seconds that the rules give this step. With `null`, the table's own timers apply. */
  clock?(scene: Scene<N>): number | null;
  /** The players who are dead already, though the table has yet to be told. */
  untoldDeaths?(scene: Scene<N>): readonly Seat[];
  /** Left out, the deal offers no "how to play", and cards say nothing of the first night. */
  readonly teaching?: Teaching<N>;
  readonly story: Storyteller<N>;
  readonly book: Book;
  readonly players: Players<N>;
  /** Left out where a game is not played for points, and so has no protocol and no tournaments. */
  readonly scoring?: Scoring<N>;
}

export const roleIn = ({ roles }: RuleSet, id: string | null | undefined): Role | undefined =>
  roles.find((role) => role.id === id);

export const ruleOnCard = (rules: RuleSet, role: Role, options: Options): Text =>
  rules.ruleOnCard?.(role, options) ?? role.does;

/** A caller is a role, or a whole side. */
export const callerEmblem = (rules: RuleSet, caller: string | undefined): Emblem | undefined =>
  (roleIn(rules, caller) ?? rules.roles.find(({ side }) => side.id === caller)?.side)?.emblem;

export const verdictOn = (rules: RuleSet, game: Game, tally: Tally): Verdict =>
  rules.verdict?.(game, tally) ?? plurality(tally);

export const endingIn = ({ endings }: RuleSet, id: string | undefined): Ending | undefined =>
  endings.find((ending) => ending.id === id);
