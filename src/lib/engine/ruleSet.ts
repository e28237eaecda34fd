import type { Key, Text } from '../messages/keys';
import type { Card, Ending, Role, Secret, Side, Title } from './cards';
import type { Dealing } from './capabilities/dealing';
import type { Draw } from './chance';
import type { Deck } from './deck';
import type { Emblem } from './art/emblem';
import type { World } from './art/world';
import type { Fault } from './faults';
import type { Game, Names, Seat, Setup } from './game';
import type { Fouls } from './capabilities/fouls';
import type { Line } from './line';
import { doubleVoteField, type Move, type MoveKind, type Tally } from './moves';
import type { Declared, Options } from './options';
import type { Overruling } from './capabilities/overruling';
import type { OwnRoles } from './capabilities/ownRoles';
import type { PassedRoundNight } from './capabilities/passedRound';
import type { Idle, OfferedPreset, Preset } from './capabilities/presets';
import type { RealCards } from './capabilities/realCards';
import type { Scoring } from './capabilities/scoring';
import type { Scene } from './step';
import type { Teaching } from './capabilities/teaching';
import type { UntoldDeaths } from './capabilities/untoldDeaths';
import { plurality, type Ballot, type Verdict } from './votes';

/** These members say what a game consists of, as its box would. */
interface Box<N extends Names> {
  readonly id: string;
  readonly name: Key;
  readonly shortName: Key;
  /** The game's card at set-up shows this line, and the character of `posterRole`. */
  readonly blurb: Key;
  readonly posterRole: N['role'];
  /** Without this, the game is set in the app's own town. */
  readonly world?: World;
  /** Set-up offers this game first in the language with this code, or, given 'other languages', wherever no game is named. */
  readonly defaultIn?: string;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly roles: readonly Role<N['role']>[];
  /** Whoever gets no other card gets this one. */
  readonly plainRole: N['role'];
  /** The table chooses how many there are of these roles. The first is one that every deck needs. */
  readonly adjustableRoles: readonly N['role'][];
  /** A game leaves this out if a table can't add roles. */
  readonly ownRoles?: OwnRoles;
  readonly titles: Readonly<Record<string, Title>>;
  readonly causes: Readonly<Record<string, Key>>;
  readonly news: readonly N['news'][];
  readonly endings: readonly Ending[];
  readonly moves: Readonly<Record<string, MoveKind>>;
  readonly options: Declared;
  /** Customs are switches in Settings that change what is told, and no ruling. They are fixed at the deal. */
  readonly customs: Readonly<Record<string, Key>>;
  /** A game leaves this out if the tablet must deal. */
  readonly realCards?: RealCards;
  /** Without this, a deal is a shuffle of the deck. */
  readonly dealing?: Dealing;
  deckFor(players: number): Deck;
  deckFault(deck: Deck, players: number): Fault | null;
  /** Gives what a card says under these house rules. Without it, no house rule changes a card. */
  ruleOnCard?(role: Role, options: Options): Text;
  /** A table can start from these decks. The first is `deckFor`'s, with every house rule at its default. */
  readonly presets?: readonly OfferedPreset[];
  /** Set-up no longer offers these, but a stored draft or favourite may hold only the id of one. */
  readonly retiredPresets?: readonly Preset[];
  idleRoles?(deck: Deck, options: Options): Idle[];
}

interface Rulings<N extends Names> {
  begin(setup: Setup): Game<N>;
  /** Gives a player's side now, in a game where that can differ from their card's. */
  sideOf?(game: Game<N>, seat: Seat): Side;
  /** Lists the seats that a move of this type may name now. */
  targets(game: Game<N>, type: N['move']['type']): Seat[];
  /**
   * Makes the awaited move from what was tapped, where its fields are not enough to say how. It gives `null` if the
   * taps make no move, and nothing at any other step.
   */
  moveFromPicks?(
    game: Game<N>,
    picks: readonly Seat[],
    isExtraOn: boolean
  ): N['move'] | null | undefined;
  ballot(game: Game<N>): Ballot;
  /** Adds to a count of hands the votes that no hand stands for. All of them must be known to the table. */
  votesIn?(game: Game<N>, hands: Tally, doubleVote?: Seat | null): Tally;
  /** Without this, the player with the most votes leaves and a tie removes nobody. */
  verdict?(game: Game<N>, tally: Tally): Verdict;
  /** Refuses a move for any reason but its targets and its tally. The statechart checks that it is the move's turn. */
  objection(game: Game<N>, move: N['move']): Fault | null;
  play(game: Game<N>, move: N['move']): Game<N>;
  /** Lists the roles called on a night, in order, if nobody else dies first. */
  calledOn(game: Game<N>, night: number): N['role'][];
  /** Lists the players who open their eyes at this call. */
  awake(game: Game<N>, caller: N['caller']): Seat[];
  /** Gives the game's own fields in the output of `replay`. */
  standing(game: Game<N>, awaited: string | null): Record<string, unknown>;
}

/** Every game needs these lines. They differ with how a table is run, so flow/ways/ supplies them. */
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

/** A game's script is told this much about the table. */
export interface Telling {
  readonly stock: StockLines;
  /** The table's habits are among these. */
  readonly customs: Readonly<Record<string, unknown>>;
  /** It is this player's turn to vote, speak, be voted on or act. */
  readonly floor: Seat | null;
  /** These hands have been counted so far. */
  readonly hands: Tally;
}

/** Conduct is something that a host records against a seat, such as leaving the game. */
export interface Conduct<N extends Names = Names> {
  readonly move: N['move'];
  readonly name: Key;
  readonly warning: Key;
}

/** The whole table may know all of this. None of it may depend on a secret. */
export interface PublicView<N extends Names = Names> {
  /** Gives the words that are said to the whole table at a step. */
  script(scene: Scene<N>, telling: Telling): Line[];
  /** Gives last night's news, with one line for each story. */
  stories(scene: Scene<N>): Line[];
  /** Gives a seat's card as it reads with these titles. */
  card(game: Game<N>, seat: Seat, titles: readonly N['title'][]): Card;
  /** Lists the titles that everyone sees on a seat. */
  titles?(scene: Scene<N>, seat: Seat): N['title'][];
  /** Words a cause of death for the table, in a game that keeps some causes secret. */
  cause?(cause: N['cause']): Key;
  conduct(seat: Seat): Conduct<N>[];
  /** Numbers the day or night on screen, where that is not the game's own count. */
  round?(scene: Scene<N>): number;
  /** Says whose turn it is, outside a count of hands. */
  floor?(scene: Scene<N>): Seat | null;
  /** Gives the votes that are shown on the seats, outside a count of hands. */
  votes(scene: Scene<N>): Tally;
  accused?(scene: Scene<N>): readonly Seat[];
  /** Lists who has named whom, while that is being done round the table. */
  namings?(scene: Scene<N>): N['move'][];
  /** Lists who may speak today, in order. A game whose rules give the speeches leaves this out. */
  speakers?(game: Game<N>): Seat[];
  /** Lists last night's dead, in a game that lets them have last words before the day's talk. */
  nightsDead?(game: Game<N>): Seat[];
  /** The dead may not speak, so any last words come after the count, before it takes effect or shows a card. */
  readonly deadAreSilent?: true;
  /** Labels the button that ends a solo speech, given whom the speaker has named. */
  endOfSpeech?(scene: Scene<N>, named: Seat | null): Key;
  /** Lists who is on a shortlist before the table changes it. */
  proposed?(game: Game<N>): Seat[];
  /** Whether the table may be told now who wakes on the coming nights. */
  showsCalendar?(scene: Scene<N>): boolean;
  /** Gives a line that is said at once after the last move, outside the script, as for a shown card or a foul. */
  heldUp?(scene: Scene<N>): Line | null;
}

/** Nominees are the players who stand to be voted on, in the order of their nomination. */
export interface Nominees {
  readonly seats: readonly Seat[];
  /** This says why there will be no vote, if that is known already. */
  readonly note: Key | null;
}

/** A host sees a choice of the night as a mark on the seats that it named. */
export interface NightPick extends Title {
  readonly seats: readonly Seat[];
}

/** A shot has failed if it did not kill its target. */
export interface FailedShot {
  /** This role or side made the attack. */
  readonly striker: Title;
  readonly target: Seat | null;
  readonly says: Key;
  /** These players made it fail. */
  readonly by: readonly Seat[];
}

export interface Secrets<N extends Names = Names> {
  /** Gives the secret of a step, for the eyes of those whom it concerns. */
  at(scene: Scene<N>): Secret | null;
  /** Gives one player's news at a whisper where players have different news, and `at` gives none. */
  toldTo?(scene: Scene<N>, seat: Seat): Secret | null;
  /** Lists what a player knows beyond what the nights have shown them, such as whom they protect. */
  known?(game: Game<N>, seat: Seat): Secret[];
  /** Gives the role that a player has been told to play in place of the one on their card. */
  playsAs?(game: Game<N>, seat: Seat): Role | null;
  /** Lists the titles that a host sees on a seat. */
  titles(game: Game<N>, seat: Seat): N['title'][];
  /** Lists the choices made so far in a night. If the night's last move leads straight to the news, this is called at the news. */
  picks(night: Scene<N>): NightPick[];
  /** This is called at the same step as `picks` once the night is over, and by day after an act that can fail. */
  failedShots(scene: Scene<N>): FailedShot[];
}

/** A foil says why a choice did not do what it was meant to. */
export interface Foil {
  readonly says: Key;
  /** This player lives because the choice failed. */
  readonly saves?: 'target' | 'chooser';
}

export interface Storyteller<N extends Names = Names> {
  /** Finds what foils a choice, once all that takes effect with it has been chosen too. */
  foil(game: Game<N>, move: N['move']): Foil | null;
  /** Gives a move's line in the story, where its type alone does not decide that. */
  told?(game: Game<N>, move: N['move']): Key | undefined;
  /** Tells what a step brought about that is neither a move nor a death. */
  effects?(before: Game<N>, after: Game<N>): Line[];
}

export type BookSection =
  'start' | 'roles' | 'day' | 'night' | 'deaths' | 'end' | 'conduct' | 'history';

export interface Book {
  /** The sections come in the order of play. The roles' section is made from the roles. */
  readonly sections: readonly { readonly id: BookSection; readonly text?: Key }[];
  readonly crib: Key;
}

/** Answers the move that a game waits for. */
export type Decide<N extends Names = Names> = {
  (game: Game<N>, awaited: N['move']['type']): N['move'];
};

/** These simulated players stand in for people, in tests and for the odds. */
export interface Players<N extends Names = Names> {
  /** Gives a legal answer. It plays to reach odd corners, not to win. */
  answer(game: Game<N>, awaited: N['move']['type'], draw: Draw): N['move'];
  /** Now and then this gives a move that does not answer the step. It may well be illegal. */
  interrupt(game: Game<N>, draw: Draw): N['move'] | null;
  /** Plays a fresh game to its end without the statechart, for speed: with the players of docs/code/figures.md. */
  playSimply(game: Game<N>, draw: Draw, watch?: (move: N['move']) => void): Game<N>;
  /** This says in brief what the simple players do, where the usual words would be untrue. */
  readonly assumes?: Key;
  /** Plays a fresh game in the same way, with random answers. */
  playRandomly(game: Game<N>, draw: Draw, watch?: (move: N['move']) => void): Game<N>;
}

/** A rule set is one whole game, and all that shared code knows of that game. */
export interface RuleSet<N extends Names = Names> extends Box<N>, Rulings<N> {
  readonly view: PublicView<N>;
  readonly secrets: Secrets<N>;
  /** A game leaves this out if the tablet can't be passed round at night. */
  readonly passedRound?: PassedRoundNight<N>;
  /** A person must host this game, so set-up does not offer the tablet as its moderator. */
  readonly needsHost?: true;
  /** Screens and the voice call each player by their seat's number. */
  readonly callsSeatsByNumber?: true;
  /** Without this, a host can't put a player out, bring one back or change a role. */
  readonly overruling?: Overruling<N>;
  /** Fouls take the place of the warnings that a table may count as a habit. */
  readonly fouls?: Fouls<N>;
  /** Gives today's nominees, whom a host sees listed above the seats. */
  nominees?(scene: Scene<N>): Nominees;
  /** Says how many seconds the rules give this step. With `null`, the table's own timers apply. */
  clock?(scene: Scene<N>): number | null;
  readonly untoldDeaths?: UntoldDeaths<N>;
  /** Without this, the deal offers no "how to play", and cards say nothing of the first night. */
  readonly teaching?: Teaching<N>;
  readonly story: Storyteller<N>;
  readonly book: Book;
  readonly players: Players<N>;
  /** Only a game that is played for points has this, and with it a protocol and tournaments. */
  readonly scoring?: Scoring<N>;
}

export const roleIn = ({ roles }: RuleSet, id: string | null | undefined): Role | undefined =>
  roles.find((role) => role.id === id);

/** Gives the game as the table believes it to be, without any death that is still to be told. */
export const asBelieved = (rules: RuleSet, scene: Scene): Game =>
  rules.untoldDeaths?.asBelieved(scene) ?? scene.game;

export const ruleOnCard = (rules: RuleSet, role: Role, options: Options): Text =>
  rules.ruleOnCard?.(role, options) ?? role.does;

/** A caller is a role, or a whole side. */
export const callerEmblem = (rules: RuleSet, caller: string | undefined): Emblem | undefined =>
  (roleIn(rules, caller) ?? rules.roles.find(({ side }) => side.id === caller)?.side)?.emblem;

/** Gives all the votes of a move that has a count of hands. */
export function votesOf(rules: RuleSet, game: Game, move: Move): Tally {
  const hands = move.tally ?? {};
  const doubleVote = Reflect.get(move, doubleVoteField(rules.moves[move.type]) ?? '');
  return rules.votesIn?.(game, hands, doubleVote) ?? hands;
}

export const verdictOn = (rules: RuleSet, game: Game, tally: Tally): Verdict =>
  rules.verdict?.(game, tally) ?? plurality(tally);

export const endingIn = ({ endings }: RuleSet, id: string | undefined): Ending | undefined =>
  endings.find((ending) => ending.id === id);
