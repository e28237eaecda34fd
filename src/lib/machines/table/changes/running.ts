// The changes to who runs the game, and to its marks.
import { duskBefore, isDusk } from '../../../flow/round/layout';
import { advanceToScreen, justSkipped, whisperKey } from '../../../flow/skipping';
import { wayOf } from '../../../flow/ways';
import type { Habits } from '../../../record/habits';
import { stepIn, stepKey, type LiveGame } from '../../../record/liveGame';
import { mergeMarks, type Mark } from '../../../record/marks';
import { historyOf, type Position } from '../../../record/position';
import { stepOf } from '../../game';
import { withProgress } from './progress';

export const leaveMark = (live: LiveGame, mark: Mark): LiveGame =>
  withProgress(live, { marks: [...live.progress.marks, mark] });

/** A host has no private look. One who takes over during it goes back to the whispers that it stands in for. */
function whereHostBegins(live: LiveGame): Position {
  const { prompt, tabletOnly } = stepIn(live);
  const skipped = prompt === 'whisper' && tabletOnly ? justSkipped(live).length : 0;
  return historyOf(live.position).at(-1 - skipped) ?? live.position;
}

/** Tonight's whispers that the app has left for a private look, which will now not be held. */
function missedBefore(position: Position): string[] {
  const history = historyOf(position);
  return history
    .slice(history.indexOf(duskBefore(position)), -1)
    .flatMap(({ snapshot }) => (stepOf(snapshot).hostOnly ? whisperKey(snapshot) : []));
}

/** A handover can't be undone: the host has seen the cards, and can't be a player again. */
export function handOver(live: LiveGame): LiveGame {
  const position = whereHostBegins(live);
  const hosted = advanceToScreen({
    record: { ...live.record, moderator: 'host' },
    position,
    progress: {
      ...live.progress,
      missedWhispers: stepOf(position.snapshot).eyes ? missedBefore(position) : [],
      ...(position !== live.position && { looks: {} })
    }
  });
  const { phase, eyes } = stepOf(hosted.position.snapshot);
  return withProgress(hosted, {
    replies: [],
    lookOpen: false,
    past: [],
    ahead: [],
    ...(phase === 'night' && eyes !== 'closing' && { takenOverAt: stepKey(hosted.position) })
  });
}

/** Tonight's moves stand. A seat that was tapped and not confirmed is dropped, and its player is asked again. */
export function startPassingRound(live: LiveGame): LiveGame {
  const isFirstNight = !!stepIn(live).eyes && historyOf(live.position).filter(isDusk).length === 1;
  return withProgress(live, {
    passedRound: true,
    partnersUntold: isFirstNight,
    picks: null,
    instead: false
  });
}

/** Takes in any marks that another window has left on the stored game. */
export function withOtherMarks(live: LiveGame, theirs: readonly Mark[]): LiveGame {
  const marks = mergeMarks(live.progress.marks, theirs);
  return marks === live.progress.marks ? live : withProgress(live, { marks });
}

/** Settings change only while the game is paused, so the game takes its habits from them on resuming. */
export function afterResume(live: LiveGame, habits: Habits = live.progress.habits): LiveGame {
  const resumed = advanceToScreen(withProgress(live, { habits }));
  return wayOf(live).resumeCouldLeak(live) ? leaveMark(resumed, 'turn') : resumed;
}
