// What a reply does to a night that is passed round.
import type { LiveGame } from '../../record/liveGame';
import { advance, gameAt } from '../../record/position';
import type { Hunch, Reply } from '../../record/replies';
import { pastPassingSteps } from '../../views/pace';
import { hunchAt, passedLook, whisperRides } from '../../views/passedLook';
import { passedNight } from '../../views/passedNight';
import { roundAt } from '../../views/passing';

/** Makes the night's moves, all at once and in waking order. No undo leads back into it. */
export function endNight(live: LiveGame): LiveGame {
  const night = passedNight(live);
  const { replies, hunches } = live.progress;
  const guessed = night.spots.flatMap(({ seat: by }, index): Hunch[] => {
    const [kind, seat] = [hunchAt(night, index), replies[index]?.seat];
    return kind && seat ? [{ night: gameAt(live.position).round, kind, by, seat }] : [];
  });
  return pastPassingSteps({
    ...live,
    position: (whisperRides(live, night) && advance(night.morning)) || night.morning,
    progress: {
      ...live.progress,
      replies: [],
      hunches: [...hunches, ...guessed],
      looks: {},
      past: [],
      ahead: [],
      redo: []
    }
  });
}

/** `index` names the screen that it answers, so a stale one is dropped. */
export function takeReply(live: LiveGame, { seat, other }: Reply, index: number): LiveGame | null {
  if (roundAt(live)?.done !== index) return null;
  const { question, eitherOr } = passedLook(live, index);
  const offered = eitherOr?.answers.some((answer) => answer.other);
  const fits = seat ? question?.targets.includes(seat) : !question || question.nobody;
  if (!fits || (other && !offered)) return null;
  const replies = [...live.progress.replies.slice(0, index), { seat, other }];
  const next = passedNight(live).spots[replies.length];
  const after = { ...live, progress: { ...live.progress, replies, lookOpen: !!next?.screen } };
  return next ? after : endNight(after);
}
