import type { Key } from '../messages/keys';
import type { Game, Names } from './game';

export type Phase = 'deal' | 'night' | 'day' | 'end';

/** This many seconds pass between "close your eyes" and the first call. */
export const SLEEP_SECONDS = 5;

/** These words ask again before a role picks a player whom it has just been shown. Each may use `{names}`. */
export interface AskAgain {
  readonly question: Key;
  /** This is asked instead while the step's `also` is on. */
  readonly questionWithExtra: Key;
  readonly yes: Key;
}

/** A prompt is what a step asks of the table. Screens and the moderator know only prompts, and no game's own steps. */
export type Prompt<N extends Names = Names> =
  /** The tablet goes round, and each player looks at their card. */
  | { readonly prompt: 'deal' }
  /** The tablet goes round, or the host does, so that some learn a secret and nobody knows who. */
  | {
      readonly prompt: 'whisper';
      /** If this custom is on, the secret is told to everyone instead. */
      readonly unless?: string;
    }
  /** A tap on the picture of the village starts the night. */
  | { readonly prompt: 'village' }
  | {
      readonly prompt: 'announce';
      /** The tablet goes on by itself after this many seconds. Without it, the tablet waits for a tap. */
      readonly goesOnAfter?: number;
      /** A host counts those seconds too. */
      readonly counted?: true;
      /** It is said in one breath with the next step: always, or when it tells of no death. The tablet does so only by day. */
      readonly aside?: true | 'unlessDeath';
    }
  /** Eyes are open, and the night has yet to take effect. A tap opens the news. */
  | { readonly prompt: 'daybreak' }
  | { readonly prompt: 'news' }
  /** Those who are called see one another, or the host sees them. */
  | { readonly prompt: 'meet'; readonly goesOnAfter: number }
  /** The caller picks players. With nothing awaited it is the turn of a role that is secretly dead, which must look like any other. */
  | {
      readonly prompt: 'pick';
      /** A red ribbon prompts the pick, and then bears the name. */
      readonly ribbon?: true;
      /** The `offer` button turns the pick into this other move. */
      readonly instead?: { readonly type: N['move']['type']; readonly offer: Key };
      /** The `offer` button turns this field of the move on. `question` asks the same thing in words. */
      readonly also?: { readonly field: string; readonly offer: Key; readonly question: Key };
      readonly askAgain?: AskAgain;
      /** The pick is among the dead. */
      readonly ofTheDead?: true;
      /** These label the button that picks nobody, and the button that confirms a pick whose move has no label. A list of seats may be empty only with the first. */
      readonly nobody?: Key;
      readonly confirm?: Key;
      /** Each pick fills one of these fields of the move, and the button that confirms them says which. */
      readonly confirmByField?: Readonly<Record<string, Key>>;
      /** How many players are picked. Left out, one. */
      readonly count?: number;
      /** Fewer than so many seats will do, so the pick is always confirmed. */
      readonly upTo?: number;
      /** The moderator first calls out the seats' numbers, at an even pace. */
      readonly countsSeats?: true;
      /** The moderator makes this pick in secret, and the tablet makes it by lot. */
      readonly byLot?: true;
    }
  /** Those who are called are shown a secret. */
  | {
      readonly prompt: 'show';
      /** It answers their pick, so a host says nothing. */
      readonly silent?: true;
      /** They must then answer this question. Neither answer is the main button, which they might tap out of habit. */
      readonly question?: Key;
      readonly answers?: readonly { readonly label: Key; readonly move: N['move'] }[];
      /** With real cards, the host does this instead. */
      readonly realCard?: Key;
    }
  | {
      readonly prompt: 'speech';
      readonly timer: 'discussion' | 'defence';
      /** Players speak one after another, each with a clock of their own. */
      readonly inTurn?: true;
      readonly onward: Key;
      /** Offers to leave out the steps before the awaited move. */
      readonly skip?: Key;
    }
  /** Whoever has the floor names a player, or passes. */
  | { readonly prompt: 'nominate'; readonly move: N['move']['type'] }
  /** Any number of players are marked, starting from those whom the game proposes. */
  | { readonly prompt: 'shortlist' }
  | {
      readonly prompt: 'hands';
      /** This labels the button that confirms a tie, where that does not end the vote. */
      readonly tie?: Key;
    }
  /** One player speaks, for as long as the rules give them. If a move is awaited, they may name a player. */
  | { readonly prompt: 'soloSpeech' }
  /** The judge looks on, for as long as the rules give it. */
  | { readonly prompt: 'watch' }
  /** The judge reads a secret, and passes it on by a sign. */
  | { readonly prompt: 'sign' }
  /** The table votes for or against a motion, in one show of hands. */
  | { readonly prompt: 'poll' }
  | { readonly prompt: 'winners' }
  | { readonly prompt: 'cards' };

/** Every game has these steps. */
export type CommonStep = 'deal' | 'dusk' | 'sleep' | 'beforeEnd' | 'winners' | 'cards';

/** A step is the `meta` of a state. Only one state that has a step is active at a time. */
export type Step<N extends Names = Names> = Prompt<N> & {
  /** Saves hold this name, so it must never change once it is released. */
  readonly name: N['step'];
  /** Tells it, in a save, from a step of the same name and caller that can come before the same move. */
  readonly part?: string;
  readonly phase: Phase;
  readonly caller?: N['caller'];
  /** Its caller is whoever is first in line to wake. */
  readonly inLine?: true;
  /** This move ends the step. A step without one is an announcement. */
  readonly awaits?: N['move']['type'];
  /** This says whose eyes are open: everyone's as they are told to close them, nobody's, or only the caller's. */
  readonly eyes?: 'closing' | 'closed' | 'caller';
  /** The turn must last a fixed time, because its holder may be secretly dead. */
  readonly timed?: true;
  /** Nobody is no answer in this turn. Each of its steps says so, whether or not anyone is there. */
  readonly mustChoose?: boolean;
  /** The step does a host's job, so a table with a host skips it. */
  readonly tabletOnly?: true;
  /** Only a person can do the step, so a table with no host skips it. */
  readonly hostOnly?: true;
  /** It repeats tonight's whisper of the same name and caller, for a host who took over after that. */
  readonly onlyIfMissed?: true;
  /** A host whose table has this habit takes it all the same. */
  readonly habit?: 'lastWords' | 'openingDay';
  /** A table without that habit leaves it out, whoever hosts. */
  readonly onlyByHabit?: true;
  /** Only a human host is shown this note. */
  readonly note?: Key;
};

/** A private step is part of a night turn, which only its caller may watch. */
export const isPrivate = ({ eyes }: Step): boolean => eyes === 'caller';

/** At these steps, taps on seats are kept as picks. */
export const takesPicks = ({ prompt, awaits }: Step): boolean =>
  prompt === 'pick' || (prompt === 'soloSpeech' && !!awaits);

/** Only a host, or those whom it concerns, may see the screen of a secret step. */
export const isSecret = (step: Step): boolean =>
  isPrivate(step) || step.prompt === 'whisper' || (step.prompt === 'pick' && !!step.byLot);

/** This is all that a game's statechart holds. */
export interface Context<N extends Names = Names> {
  readonly game: Game<N>;
  /** The last move is kept for the announcement that follows it. */
  readonly latest: N['move'] | null;
  /** This many of the deaths came before that move, or before this dawn. */
  readonly earlierDeaths: number;
  /** This many of the news lines came before the last dawn. */
  readonly earlierNews: number;
  /** Where players speak in turn, this many have spoken. */
  readonly speaker: number;
  /** These callers have yet to have their turn tonight, and wake in this order. */
  readonly toWake: readonly N['caller'][];
}

/** A scene is where a game stands. A game's code gets this, and so needs to know nothing of the statechart. */
export interface Scene<N extends Names = Names> extends Context<N> {
  readonly step: Step<N>;
}
