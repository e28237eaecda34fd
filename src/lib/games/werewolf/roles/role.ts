// All that the game needs to know of a role. Its card, its region of the night, its script and its simulated players follow from this.
import type { Emblem } from '../../../engine/art/emblem';
import type { Secret } from '../../../engine/cards';
import type { Draw } from '../../../engine/chance';
import type { Nights } from '../../../engine/common/nights';
import type { Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import type { Prompt } from '../../../engine/step';
import type { Key } from '../../../messages/keys';
import type { Answer, Death, Game, Group, Hit, Names, TakenTurn } from '../rules/facts';
import type { TurnMove } from '../rules/moves';
import { word } from '../words';

/** Unless its comment says otherwise, a member that is given a `holder` is asked only while that player has their powers. */
export interface Definition {
  /** The card starts on this side. */
  readonly side: 'village' | 'wolves';
  readonly emblem: Emblem;
  /** A deck that has the role has this many of it. Left out, it has one. */
  readonly copies?: 2 | 3 | 'any';
  readonly neverSpare?: true;
  /** The rule book adds this to what the card says. */
  readonly finePrint?: Key;
  /** Gives what the card says under house rules that change it. */
  ruleOnCard?(options: Names['options']): Key | false;

  readonly isShownAtStart?: true;
  readonly opensWithVote?: true;

  readonly turn?: Turn;
  /** Its holders wake on these nights only to see one another. */
  readonly meets?: Nights;
  /** These players are woken on each night on which the role is called. */
  readonly gathers?: Group;

  /** At dawn: whether tonight's turn stops the attack on this player, and the words for that. */
  stopsAttack?(game: Game, seat: Seat): Key | false;
  /** At dawn: an attack that nothing has stopped does not kill the holder, if this gives a game. */
  survivesAttack?(game: Game, holder: Seat): Game | null;
  /** At dawn: those whom tonight's turn kills, whatever shields them. */
  killsAtDawn?(game: Game): Hit[];
  /** At dawn: the night's victims are dead, and nothing has followed from that yet. */
  atDawn?(game: Game, holder: Seat): Game;

  /** By day: the role adds this many votes against a player. */
  addsVotes?(game: Game): { readonly seat: Seat; readonly votes: number }[];
  /** By day: a living holder dies of this in place of a tie, and is shown. */
  readonly diesOfTie?: Hit['cause'];
  /** By day: the holder is voted out but stays, if this gives a game. */
  survivesVote?(game: Game, holder: Seat): Game | null;

  /** The holder has died. Whoever this buries is in the next wave of deaths. */
  onOwnDeath?(game: Game, death: Death): Game;
  /** A living holder dies of this when that player does, with or without powers. */
  diesWith?(game: Game, holder: Seat, dead: Seat): Hit['cause'] | false;
  /** Another player has died, and so has any lover of theirs. */
  onOtherDeath?(game: Game, holder: Seat, dead: Seat): Game;
  readonly lastAct?: LastAct;

  /** It is asked for a dead holder too. */
  winsAlone?(game: Game, holder: Seat): boolean;
  /** The holder has no share in a win of the side that the card starts on. */
  readonly playsAlone?: true;

  /** Lists the titles with which a host sees what the role has done, or has left. */
  marks?(game: Game, seat: Seat): Names['title'][];
  /** Lists what the holder's card reminds them of. It is asked with or without powers. */
  onCard?(game: Game, holder: Seat): Told[];
}

/** A secret of a role's own, which is shown under its emblem. */
export type Told = Omit<Secret, 'emblem'>;

export type Screen = Extract<Prompt<Names>, { prompt: 'pick' | 'show' }>;

export interface Turn {
  readonly nights: Nights;
  readonly move: Exclude<TurnMove['type'], 'skipTurn'>;
  readonly screen: Screen;
  /** The turn sometimes needs this screen instead. `when` says in words when that is. */
  readonly otherScreen?: {
    readonly when: string;
    isNeeded(game: Game): boolean;
    readonly screen: Screen;
  };
  /** Lists the players who may be tapped. A turn that picks no player leaves this out. */
  whom?(game: Game, holders: readonly Seat[]): Seat[];
  /** It picks this many players, or all that it can if there are fewer. Left out, it picks one. */
  readonly count?: 2;
  readonly mustPick?: true;
  /** It has nothing left to use. This must not depend on what others pick tonight. */
  isSpent?(game: Game): boolean;
  /** Whether there is anything to decide tonight. Left out, there is while `whom` lists a player. */
  hasChoice?(game: Game): boolean;
  /** Its holders are shown this before they choose. */
  toldFirst?(game: Game): Told | null;
  /** Makes the move from what was tapped, where that is not simply a list of seats. */
  moveFrom?(game: Game, picks: readonly Seat[], isExtraOn: boolean): TurnMove | null;
  objection?(game: Game, move: TurnMove): Fault | null;

  /** It takes effect at once. What waits for dawn is in the role's own members. */
  effect?(game: Game, turn: TakenTurn): Game;
  /** Its holders learn this of the player whom they pick. */
  readonly answer?: {
    read(game: Game, seat: Seat): Answer['saw'];
    /** These words tell of a wolf, and of no wolf. A role that is read is shown as its card. */
    readonly says: Readonly<Record<'wolf' | 'other', Key>>;
  };
  /** Gives the words for why a pick came to nothing, if it did. */
  foil?(game: Game, turn: TakenTurn): Key | false;
  /** It can pair, charm or change a side, so with no host everyone takes a private look that night. */
  readonly bringsLook?: true;
  /** With the device passed round, it must wait for the second round, or can't be played at all. */
  readonly passedRound?: 'second' | 'never';

  readonly words: TurnWords;
  readonly simplePlayer: SimplePlayer;
}

interface TurnWords {
  readonly ask: Key;
  /** This is the question on a passed-round screen, if it is not `ask`. */
  readonly askPassedRound?: Key;
  /** A host sees this on the seats that were picked. */
  readonly marker?: Key;
  /** Gives the move's line in the story, unless it picked nobody. */
  story(move: TurnMove): Key | false;
}

export interface SimplePlayer {
  /** Whom it goes for in the games behind the odds. */
  readonly picks: 'enemy' | 'friend' | 'unchecked' | 'anyone';
  /** Gives its move, where there is more to decide than whom. `choose` picks among some seats. */
  move?(game: Game, choose: (seats: Seat[]) => Seat | null, draw: Draw): TurnMove;
  /** Gives the random player's move, where that is more than a list of seats. */
  randomMove?(game: Game, draw: Draw): TurnMove;
}

/** A holder who dies picks players in front of everyone. */
export interface LastAct {
  isOwed(death: Death): boolean;
  /** It comes before the end is checked, or else after a dead Sheriff has named an heir. */
  readonly comesFirst: boolean;
  readonly picksSeveral?: true;
  /** Whoever this buries is a new wave of deaths. */
  effect(game: Game, seats: readonly Seat[]): Game;
  readonly words: { readonly ask: Key; readonly story: Key };
}

type Picker =
  | 'werewolf'
  | 'seer'
  | 'cupid'
  | 'defender'
  | 'fox'
  | 'raven'
  | 'wildchild'
  | 'piper'
  | 'father'
  | 'bigwolf'
  | 'whitewolf';

/** Gives the move, the screen and the words of a turn that picks a player, or nobody. */
export function picking(
  role: Picker,
  screen: Omit<Extract<Screen, { prompt: 'pick' }>, 'prompt'> = { nobody: 'pick.nobody' }
): Pick<Turn, 'move' | 'screen' | 'words'> {
  return {
    move: 'act',
    screen: { prompt: 'pick', confirm: word(`pick.${role}`), ...screen },
    words: {
      ask: word(`say.turn.${role}`),
      marker: word(`marker.${role}`),
      story: (move) => move.type === 'act' && move.seats.length > 0 && word(`story.${role}`)
    }
  };
}
