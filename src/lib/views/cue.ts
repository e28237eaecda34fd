import { splitNews, type Line } from '../engine/line';
import { isPrivate, type Step } from '../engine/step';
import { stepOf } from '../machines/game';
import type { LiveGame } from '../record/liveGame';
import { moderatorScript } from './pace';
import { restsAtDusk, roundAt } from './passing';

/** What the moderator does once a scene's words are said. */
export type Then = 'wait' | 'goOn' | 'drawLots' | 'watchMeeting' | 'timeTurn' | 'awaitTurn';

/**
 * All that the moderator is told of a scene. For the tablet it is the same through all the steps
 * of a night turn, so nothing in its words or its timing can depend on what happens there.
 */
export interface Cue {
  readonly scene: string;
  readonly lines: readonly Line[];
  /** Those of the lines that are said without being asked for. */
  readonly spoken: readonly Line[];
  /** Whether the tablet has sent the table to sleep, or is doing so, and so must be heard. */
  readonly eyes: 'open' | 'opening' | 'closing' | 'closed';
  readonly then: Then;
  /** How long it waits before it goes on, or how long the turn lasts. */
  readonly seconds: number;
}

export interface Manner {
  readonly hostVoice: boolean;
  readonly readNews: boolean;
  readonly turnSeconds: number;
}

/** Names a scene, for the moderator to say which one it is ending. */
export function sceneKey({ record, position: { snapshot }, progress }: LiveGame): string {
  const step = stepOf(snapshot);
  const scene = isPrivate(step) ? 'turn' : step.name;
  return [record.moderator, progress.redeals, snapshot.context.game.round, scene, step.caller].join(
    '.'
  );
}

function paceOf(step: Step, { turnSeconds }: Manner): Pick<Cue, 'then' | 'seconds'> {
  if (step.timed) return { then: 'timeTurn', seconds: turnSeconds };
  if (step.prompt === 'meet') return { then: 'watchMeeting', seconds: step.goesOnAfter };
  if (isPrivate(step)) return { then: 'awaitTurn', seconds: 0 };
  if (step.prompt === 'announce' && step.goesOnAfter !== undefined)
    return { then: 'goOn', seconds: step.goesOnAfter };
  return { then: step.prompt === 'pick' && step.byLot ? 'drawLots' : 'wait', seconds: 0 };
}

export function cueFor(live: LiveGame, manner: Manner): Cue {
  const step = stepOf(live.position.snapshot);
  const lines = moderatorScript(live);
  // A table may prefer to read the newspaper out itself.
  const read = step.prompt === 'news' && !manner.readNews ? splitNews(lines).opening : lines;
  const said = { scene: sceneKey(live), lines };
  if (live.record.moderator === 'host')
    return {
      ...said,
      spoken: manner.hostVoice ? read : [],
      eyes: 'open',
      then: 'wait',
      seconds: 0
    };
  // Nobody's eyes are closed, so nothing has to be heard.
  if (restsAtDusk(live))
    return {
      ...said,
      spoken: read,
      eyes: 'open',
      ...(roundAt(live) ? { then: 'wait', seconds: 0 } : paceOf(step, manner))
    };
  const waking = lines.some(({ say }) => say === 'say.morning');
  const eyes = step.eyes ?? (waking ? 'opening' : 'open');
  return {
    ...said,
    spoken: read,
    eyes: eyes === 'caller' ? 'closed' : eyes,
    ...paceOf(step, manner)
  };
}
