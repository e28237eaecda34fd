import { splitNews, type Line } from '../engine/line';
import { isPrivate, type Step } from '../engine/step';
import { stepOf } from '../machines/game';
import { stepIn, type LiveGame } from '../record/liveGame';
import { gameAt } from '../record/position';
import { leaversIn } from './leavers';
import { TEMPO, type Pace } from './tempo';
import { wayOf } from './ways';

/** What the moderator does once a scene's words are said. */
export type AfterWords = 'wait' | 'goOn' | 'drawLots' | 'watchMeeting' | 'timeTurn' | 'awaitTurn';

/**
 * All that the moderator is told of a scene. With no host, the cue is the same through all the steps of a night turn,
 * so neither the words nor the timing can give away what happens in it.
 */
export interface Cue {
  readonly scene: string;
  readonly lines: readonly Line[];
  /** The lines that the voice says by itself. The rest are said only on request. */
  readonly spoken: readonly Line[];
  /** Whether the tablet has sent the table to sleep, or is doing so, and so must be heard. */
  readonly eyes: 'open' | 'opening' | 'closing' | 'closed';
  readonly then: AfterWords;
  /** How long the moderator waits before going on, or how long the turn lasts. */
  readonly seconds: number;
  readonly pace: Pace;
  /** A role that must choose is called again until it has. Where nobody may be there, it is also called again by lot. */
  readonly callsAgain: 'never' | 'untilChosen' | 'alsoByLot';
}

export type Timing = Pick<Cue, 'eyes' | 'then' | 'seconds'>;

/** The settings that say how the tablet speaks. */
export interface ModeratorSettings {
  readonly hostVoice: boolean;
  readonly readNews: boolean;
  readonly turnSeconds: number;
  readonly pace?: Pace;
}

/** Names a scene, for the moderator to say which one it is ending. */
export function sceneKey({ record, position: { snapshot }, progress }: LiveGame): string {
  const step = stepOf(snapshot);
  const scene = isPrivate(step) ? 'turn' : step.name;
  return [record.moderator, progress.redeals, snapshot.context.game.round, scene, step.caller].join(
    '.'
  );
}

/** How long the tablet gives a step when it stands in for a host, and what it does then. */
export function tabletTiming(
  step: Step,
  { turnSeconds, pace = 'usual' }: ModeratorSettings
): Pick<Cue, 'then' | 'seconds'> {
  const { turn, pause } = TEMPO[pace];
  if (step.timed) return { then: 'timeTurn', seconds: turn(turnSeconds) };
  if (step.prompt === 'meet') return { then: 'watchMeeting', seconds: pause(step.goesOnAfter) };
  if (isPrivate(step)) return { then: 'awaitTurn', seconds: 0 };
  if (step.prompt === 'announce' && step.goesOnAfter !== undefined)
    return { then: 'goOn', seconds: pause(step.goesOnAfter) };
  return { then: step.prompt === 'pick' && step.byLot ? 'drawLots' : 'wait', seconds: 0 };
}

/** This goes by what the table knows: while every card is with a living player, a second call can tell nothing. */
function callsAgain(live: LiveGame): Cue['callsAgain'] {
  if (!stepIn(live).mustChoose) return 'never';
  const { spare, deaths } = gameAt(live.position);
  return spare || deaths.length > 0 || leaversIn(live).length > 0 ? 'alsoByLot' : 'untilChosen';
}

export function cueFor(live: LiveGame, manner: ModeratorSettings): Cue {
  const way = wayOf(live);
  const lines = way.script(live);
  // A table may prefer to read the newspaper out itself.
  const read =
    stepIn(live).prompt === 'news' && !manner.readNews ? splitNews(lines).opening : lines;
  return {
    scene: sceneKey(live),
    lines,
    spoken: way.hasVoice(manner) ? read : [],
    pace: manner.pace ?? 'usual',
    callsAgain: callsAgain(live),
    ...way.timing(live, manner)
  };
}
