// A table is run in one of three ways. All that differs between them, short of the screens, is here.
import { canBePassedRound } from '../../engine/capabilities/passedRound';
import type { Line } from '../../engine/line';
import type { StockLines } from '../../engine/ruleSet';
import type { Step } from '../../engine/step';
import type { GameSnapshot } from '../../machines/game';
import { rulesOf } from '../../machines/game/ruleSets';
import type { Key } from '../../messages/keys';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { gameAt } from '../../record/position';
import type { UndoPoint } from '../../record/progress';
import type { ModeratorSettings, Timing } from '../cue';
import { CALLED } from './called';
import { HOSTED } from './hosted';
import { PASSED_ROUND } from './passedRound';

export type WayId = 'hosted' | 'called' | 'passedRound';

export interface Way {
  readonly id: WayId;
  /** Whether the tablet says the script aloud. */
  hasVoice(manner: ModeratorSettings): boolean;
  /** The heading over the script, where a person reads it out. */
  readonly scriptHeading: Key | null;
  /** What the table is told once everyone has looked at their card. */
  readonly afterLooks: Key | null;
  /** Whether a pick's button says what it does, as "Kill". Where neighbours may glance at it, all read the same. */
  readonly namesPicks: boolean;
  /** Whether a secret for a few players is told by a private look for everyone, on the tablet or on their phones. */
  whispersByLooks(live: LiveGame): boolean;

  /** Whether this table has no use for a step at all. */
  leavesOut(snapshot: GameSnapshot): boolean;
  /** Whether a short announcement is said on the next step's screen. */
  saysWithNextStep(snapshot: GameSnapshot, live: LiveGame): boolean;
  /** Whether a step ends with no tap. */
  goesOnAlone(step: Step): boolean;
  /** Whether the screen must stay dark and shut, because it lies among the players at night. */
  isDark(step: Step): boolean;
  /** Whether the tablet has told the players to close their eyes, and so must tell them to open them. */
  isAsleep(step: Step): boolean;

  stock(live: LiveGame): StockLines;
  /** Adds this way's own words to a game's words for a step. */
  reword?(lines: Line[], snapshot: GameSnapshot, live: LiveGame): Line[];
  /** All that the moderator says at this step. */
  script(live: LiveGame): Line[];
  /** What the tablet does once that is said. */
  timing(live: LiveGame, manner: ModeratorSettings): Timing;
  /** What an idle table is told to tap. */
  tip(live: LiveGame): Key | null;

  mayUndoTo(live: LiveGame, point: UndoPoint): boolean;
  mayRedo(live: LiveGame): boolean;
  mayStepBack(step: Step): boolean;
  /** Whether a seat's menu offers conduct at this step. */
  takesConduct(step: Step): boolean;
  /** Whether a side may concede. A refusal would tell who is alive, so only a host may ask. */
  readonly takesConcessions: boolean;
  /** Whether whoever resumes the game could read something of a turn that is not theirs. */
  resumeCouldLeak(live: LiveGame): boolean;
}

/** Whether tonight, and every night after it, can be passed round. */
function canPassRoundNow(live: LiveGame): boolean {
  const { record, position } = live;
  const tonight = gameAt(position).round + (stepIn(live).phase === 'night' ? 0 : 1);
  return canBePassedRound(rulesOf(record), position.setup, tonight);
}

export function wayOf(live: LiveGame): Way {
  if (live.record.moderator === 'host') return HOSTED;
  return live.progress.passedRound && canPassRoundNow(live) ? PASSED_ROUND : CALLED;
}

/**
 * Whether a game with no host may switch between calling roles and passing the tablet round. It may by day, once the
 * first night has shown partners to one another. It may also switch to passing round at any point of a called
 * night, which is when the players find out that the voice has failed.
 */
export function mayChangeWay(live: LiveGame): boolean {
  const { phase, eyes } = stepIn(live);
  const isDay = phase === 'day' && gameAt(live.position).round > 0;
  const isCalledNight = !!eyes && wayOf(live) === CALLED;
  return (isDay || isCalledNight) && canPassRoundNow(live);
}
