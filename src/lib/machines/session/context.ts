import type { ActorRefFrom } from 'xstate';
import type { Seat } from '../../engine/game';
import type { Step } from '../../engine/step';
import type { LiveGame } from '../../record/liveGame';
import type { Position } from '../../record/position';
import type { GameSnapshot } from '../game';
import type { Change } from './change';
import type { Device } from './device';
import type { GameActor } from './gameActor';
import type { Notice } from './notice';
import type { Obstacle, Request } from './opening';
import type { saverMachine, SaverReport } from './saver';
import type { Sealed } from './sealed';
import type { Timer } from './timer';

/** A change, with the step that a tap answered or the scene that the moderator ended. A stale one is dropped. */
export type Asked = Change & { readonly at?: string; readonly scene?: string };

export type Saver = ActorRefFrom<typeof saverMachine>;

/** The game on the table, but for the step that it stands on, which its actor holds. */
export type Papers = Omit<LiveGame, 'position'> & { readonly history: Omit<Position, 'snapshot'> };

export interface Context {
  readonly device: Device;
  /** The game that was last asked for, and what was in its way. */
  readonly request: Request | null;
  readonly obstacle: Obstacle | null;
  /** These stay after the game has left the table, until another takes its place. */
  readonly game: GameActor | null;
  readonly papers: Sealed<Papers> | null;
  /** By game. One that is behind outlives its game's time on the table. */
  readonly savers: readonly { readonly game: string; readonly saver: Saver }[];
  /** The number of the last order given to a saver. */
  readonly ticket: number;
  /** A change that has been worked out, and is not shown until it is on disk. */
  readonly pending: {
    readonly ticket: number;
    readonly change: Change;
    readonly after: Sealed<LiveGame>;
  } | null;
  /** The changes asked for meanwhile. */
  readonly queue: readonly Asked[];
  readonly timer: Timer | null;
  readonly notice: Notice | null;
  /** Whose look, or whose card, is on the screen. */
  readonly holder: { readonly seat: Seat; readonly again: boolean } | null;
  /** A host who asks for all the roles at night gets them again on later nights. */
  readonly wantsAllRolesAtNight: boolean;
}

/** What the session tells its own regions once a change has been made. */
export interface Changed {
  readonly type: 'changed';
  readonly change: Change['type'];
  /** The step that it left, if it left one. */
  readonly left: Step | null;
  readonly notice: Notice | null;
}

export type SessionEvent =
  | Asked
  | SaverReport
  | Changed
  | ({ readonly type: 'open' } & Request)
  | { readonly type: 'leave'; readonly abandon?: boolean }
  /** Stops trying to save a game, or every game, that is about to be erased or replaced. */
  | { readonly type: 'giveUp'; readonly id?: string }
  | {
      readonly type:
        | 'pause'
        | 'resume'
        | 'voiceFailed'
        | 'covered'
        | 'uncovered'
        | 'lockLost'
        | 'markedElsewhere'
        | 'spoken'
        | 'repeat';
    }
  | { readonly type: 'showSecrets' | 'hideSecrets' | 'showCard' | 'soundCheck' | 'press' | 'close' }
  | { readonly type: 'howToPlay' | 'showStepSecret' }
  | { readonly type: 'look'; readonly seat: Seat; readonly again: boolean }
  | { readonly type: 'takeTablet' }
  | { readonly type: 'startTimer' | 'stopTimer' }
  | { readonly type: 'addTime'; readonly seconds: number };

export type Tag =
  /** A game is on the table here. */
  | 'seated'
  /** A game is being opened, claimed or put away. */
  | 'opening'
  | 'covered'
  | 'playing'
  /** A change waits for the disk. */
  | 'saving'
  /** A human host has every role on screen. */
  | 'secrets'
  /** A human host may see the secret of this step. */
  | 'stepSecret'
  /** One player's private look, and how far it has got. */
  | 'look'
  | 'faceUp'
  | 'whisper'
  /** An idle table has been told what to tap. */
  | 'nudged'
  /** A private screen of a night that is passed round, and that its least time is over. */
  | 'ownScreen'
  | 'mayReply'
  /** Last words: of one who died in the night, or of one whom the counted vote will remove. */
  | 'nightsDead'
  | 'condemned'
  /** It starts once the step's words have been said. */
  | 'timerWaiting'
  | 'timerRunning';

export function papersOf({ record, position, progress }: LiveGame): Papers {
  const { setup, moves, passed, earlier } = position;
  return { record, progress, history: { setup, moves, passed, earlier } };
}

const joined = new WeakMap<Sealed<Papers>, LiveGame>();

/** It is the same object until the game changes, so the session and the screens can share its views. */
export function liveAt(papers: Sealed<Papers>, snapshot: GameSnapshot): LiveGame {
  const known = joined.get(papers);
  if (known?.position.snapshot === snapshot) return known;
  const { history, ...rest } = papers.open();
  const live = { ...rest, position: { ...history, snapshot } };
  joined.set(papers, live);
  return live;
}

export function liveOf({ papers, game }: Pick<Context, 'papers' | 'game'>): LiveGame {
  if (!papers || !game) throw new Error('No game has been on the table');
  return liveAt(papers, game.getSnapshot());
}

export const saverOf = ({ savers, papers }: Context): Saver | undefined =>
  savers.find(({ game }) => game === papers?.open().record.id)?.saver;
