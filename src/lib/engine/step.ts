import type { Key } from '../messages/keys';
import type { Game, Names } from './game';

export type Phase = 'deal' | 'night' | 'day' | 'end';

/** Between "close your eyes" and the first call, in seconds. */
export const SLEEP_SECONDS = 5;

/** What a step asks of the table. Screens and the moderator know these, and no game's steps. */
export type Prompt<N extends Names = Names> =
  /** The tablet goes round, and each player looks at their card. */
  | { readonly prompt: 'deal' }
  /** The tablet goes round, or the host does, so that some learn a secret and nobody knows who. */
  | {
      readonly prompt: 'whisper';
      /** The custom under which it is told to all instead. */
      readonly unless?: string;
    }
  /** A tap on the picture of the village starts the night. */
  | { readonly prompt: 'village' }
  | {
      readonly prompt: 'announce';
      /** The seconds after which the tablet goes on by itself. Left out, it waits for a tap. */
      readonly goesOnAfter?: number;
      /** A host counts those seconds too. */
      readonly counted?: true;
      /** It is said in one breath with the next step: always, or when it tells of no death. The tablet does so by day alone. */
      readonly aside?: true | 'unlessDeath';
    }
  /** Eyes are open, and the night has yet to take effect. A tap opens the news. */
  | { readonly prompt: 'daybreak' }
  | { readonly prompt: 'news' }
  /** Those who are called see one another, or the host sees them. */
  | { readonly prompt: 'meet'; readonly goesOnAfter: number }
  /** With nothing awaited it is the turn of a role that is secretly dead, which must look like any other. */
  | {
      readonly prompt: 'pick';
      /** A red ribbon prompts the pick, and then bears the name. */
      readonly ribbon?: true;
      /** Another move that would do, and the button that turns the pick into it. */
      readonly instead?: { readonly type: N['move']['type']; readonly offer: Key };
      /** A switch of the move, the button that turns it on, and the same as a question. */
      readonly also?: { readonly field: string; readonly offer: Key; readonly question: Key };
      /** The step's own words for picking nobody, and for a pick whose move has none. */
      readonly nobody?: Key;
      readonly confirm?: Key;
      /** How many players are picked. Left out, one. */
      readonly count?: number;
      /** Fewer than so many seats will do, so the pick is always confirmed. */
      readonly upTo?: number;
      /** The moderator first calls out the seats' numbers, at an even pace. */
      readonly countsSeats?: true;
      /** The moderator's own secret pick, which the tablet makes by lot. */
      readonly byLot?: true;
    }
  /** Those who are called are shown a secret. */
  | {
      readonly prompt: 'show';
      /** It answers their pick, so a host says nothing. */
      readonly silent?: true;
      /** What they must then decide. Neither answer is ever the main button, which a habit would tap. */
      readonly question?: Key;
      readonly answers?: readonly { readonly label: Key; readonly move: N['move'] }[];
      /** What the host does in its place, with real cards. */
      readonly realCard?: Key;
    }
  | {
      readonly prompt: 'speech';
      readonly timer: 'discussion' | 'defence';
      /** One speaker after another, each with a clock of their own. */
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
      /** On the button that confirms a tie, where that does not end the vote. */
      readonly tie?: Key;
    }
  /** One player speaks, for as long as the rules give them. If a move is awaited, they may name a player. */
  | { readonly prompt: 'soloSpeech' }
  /** The judge looks on, for as long as the rules give it. */
  | { readonly prompt: 'watch' }
  /** The judge reads a secret, and passes it on by a sign. */
  | { readonly prompt: 'sign' }
  /** One show of hands, for a motion. */
  | { readonly prompt: 'poll' }
  | { readonly prompt: 'winners' }
  | { readonly prompt: 'cards' };

/** The steps that every game has. */
export type CommonStep = 'deal' | 'dusk' | 'sleep' | 'winners' | 'cards';

/** A state's `meta`. One state that has it is active at a time. */
export type Step<N extends Names = Names> = Prompt<N> & {
  /** Saves name the step by this, so a released one stays. */
  readonly name: N['step'];
  readonly phase: Phase;
  readonly caller?: N['caller'];
  /** Its caller is whoever is first in line to wake. */
  readonly inLine?: true;
  /** The move that ends the step. A step without one is an announcement. */
  readonly awaits?: N['move']['type'];
  /** Whose eyes are open: everyone's as they are told to close them, nobody's, or only the caller's. */
  readonly eyes?: 'closing' | 'closed' | 'caller';
  /** The turn must last a fixed time, because its holder may be secretly dead. */
  readonly timed?: true;
  /** It stands in for a host, so a host passes over it. */
  readonly tabletOnly?: true;
  /** A host whose table has this habit takes it all the same. */
  readonly habit?: 'lastWords';
  /** For a human host's eyes. */
  readonly note?: Key;
};

/** Part of a night turn, which only its caller may watch. */
export const isPrivate = ({ eyes }: Step): boolean => eyes === 'caller';

/** A step at which taps on seats are kept as picks. */
export const takesPicks = ({ prompt, awaits }: Step): boolean =>
  prompt === 'pick' || (prompt === 'soloSpeech' && !!awaits);

/** A step whose screen nobody but a host, or those whom it concerns, may see. */
export const isSecret = (step: Step): boolean =>
  isPrivate(step) || step.prompt === 'whisper' || (step.prompt === 'pick' && !!step.byLot);

/** All that the statechart holds. */
export interface Context<N extends Names = Names> {
  readonly game: Game<N>;
  /** The last move, for the announcement that follows it. */
  readonly latest: N['move'] | null;
  /** How many of the deaths came before that move, or before this dawn. */
  readonly told: number;
  /** How many of the news lines came before the last dawn. */
  readonly heard: number;
  /** Where players speak in turn, how many have spoken. */
  readonly speaker: number;
  /** Those who have yet to have their turn tonight, in waking order. */
  readonly toWake: readonly N['caller'][];
}

/** Where a game stands, as its own code sees it: with no word of the statechart. */
export interface Scene<N extends Names = Names> extends Context<N> {
  readonly step: Step<N>;
}
