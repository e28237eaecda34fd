// What a reply does to a night that is passed round.
import { nextScreenFrom, repliesSoFar, roundAt } from '../../../flow/round/layout';
import { previewNight } from '../../../flow/round/preview';
import { advanceToScreen } from '../../../flow/skipping';
import type { LiveGame } from '../../../record/liveGame';
import { advance, gameAt } from '../../../record/position';
import type { Hunch, Reply } from '../../../record/replies';
import { hunchAt, roundScreenView, isWhisperInSecondRound } from '../../../views/roundScreen';
import { withProgress } from './progress';

const withLeaversSkipped = (live: LiveGame): LiveGame =>
  withProgress(live, { replies: repliesSoFar(live) });

/** Makes the night's moves, all at once and in waking order. No undo leads back into it. */
export function endNight(answered: LiveGame): LiveGame {
  const live = withLeaversSkipped(answered);
  const night = previewNight(live);
  if (!night.morning) throw new Error('The night cannot end before every player has replied');
  const { replies, hunches } = live.progress;
  const guessed = night.screens.flatMap(({ seat: by }, index): Hunch[] => {
    const [kind, seat] = [hunchAt(night, index), replies[index]?.seat];
    return kind && seat ? [{ night: gameAt(live.position).round, kind, by, seat }] : [];
  });
  return advanceToScreen({
    ...live,
    position: (isWhisperInSecondRound(live, night) && advance(night.morning)) || night.morning,
    progress: {
      ...live.progress,
      replies: [],
      partnersUntold: false,
      hunches: [...hunches, ...guessed],
      looks: {},
      past: [],
      ahead: [],
      redo: []
    }
  });
}

/** `index` names the screen that the reply answers, so that a stale reply is dropped. */
export function takeReply(live: LiveGame, { seat, other }: Reply, index: number): LiveGame | null {
  if (roundAt(live)?.done !== index) return null;
  const { question, eitherOr } = roundScreenView(live, index);
  const offered = eitherOr?.answers.some((answer) => answer.other);
  const fits = seat ? question?.targets.includes(seat) : !question || question.nobody;
  if (!fits || (other && !offered)) return null;
  const replies = [...repliesSoFar(live).slice(0, index), { seat, other }];
  const next = previewNight(live).screens[nextScreenFrom(live, replies.length)];
  const after = { ...live, progress: { ...live.progress, replies, lookOpen: !!next?.index } };
  if (next) return after;
  if (previewNight(withLeaversSkipped(after)).morning) return endNight(after);
  // A damaged save had replies that make no move. Everyone is asked again, so nobody stands out.
  return { ...after, progress: { ...after.progress, replies: [] } };
}
