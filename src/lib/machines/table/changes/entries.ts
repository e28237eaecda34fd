// What is tapped in on the way to a move: picks, suspects and counts of hands.
import type { Seat } from '../../../engine/game';
import { lastWordsOwedTo } from '../../../flow/condemned';
import { countsWarnings } from '../../../flow/conduct';
import { countAt, handsLeftFor, shortlistAt } from '../../../flow/votes';
import { stepIn, type LiveGame } from '../../../record/liveGame';
import { choiceAt, moveOf } from '../../../record/picks';
import { withUndoPoint } from '../../../record/undoPoints';
import { withEntry, withProgress } from './progress';

/** Where each pick fills a field of its own, a new pick replaces the one that had its field. */
function keptBeside(live: LiveGame, seat: Seat, picked: readonly Seat[]): readonly Seat[] {
  const step = stepIn(live);
  if (step.prompt !== 'pick' || !step.confirmByField) return picked;
  const { snapshot } = live.position;
  return picked.filter((each) => moveOf(snapshot, { picks: [each, seat], instead: false }));
}

/** Selects or deselects a seat. If enough are selected already, the new seat replaces the last one. */
export function togglePick(live: LiveGame, seat: Seat): LiveGame | null {
  const { count, targets } = choiceAt(live.position.snapshot);
  // The tap was judged by the screen, which may not yet show a correction that rules this seat out.
  if (!targets.includes(seat)) return null;
  const picked = live.progress.picks ?? [];
  const picks = picked.includes(seat)
    ? picked.filter((each) => each !== seat)
    : [...keptBeside(live, seat, picked).slice(0, count - 1), seat];
  return withEntry(live, { picks: picks.length > 0 ? picks : null });
}

/** Keeps only the first `count` picks. */
export function keepPicks(live: LiveGame, count: number): LiveGame | null {
  const picks = live.progress.picks ?? [];
  if (picks.length <= count) return null;
  return withEntry(live, { picks: count > 0 ? picks.slice(0, count) : null });
}

export function pickNobody(live: LiveGame): LiveGame | null {
  const step = stepIn(live);
  if (step.prompt !== 'pick' || !choiceAt(live.position.snapshot).mayPickNobody) return null;
  return withEntry(live, { picks: [], instead: !!step.also && live.progress.instead });
}

/** Turns the step's other choice, such as a cure, on or off. */
export function toggleOtherChoice(live: LiveGame): LiveGame | null {
  const { picks, instead } = live.progress;
  if (!choiceAt(live.position.snapshot).instead) return null;
  return withEntry(live, { picks: picks?.length ? picks : null, instead: !instead });
}

export function toggleSuspect(live: LiveGame, seat: Seat): LiveGame {
  const listed = shortlistAt(live);
  const { targets } = choiceAt(live.position.snapshot);
  return withEntry(live, {
    shortlist: targets.filter((each) => listed.includes(each) !== (each === seat))
  });
}

/** Says whose hands are counted next. A second tap takes that back. */
export const toggleCounted = (live: LiveGame, seat: Seat): LiveGame | null =>
  countAt(live).countable.includes(seat)
    ? withEntry(live, { picks: live.progress.picks?.includes(seat) ? null : [seat] })
    : null;

export function enterHands(live: LiveGame, seat: Seat, hands: number): LiveGame | null {
  if (!countAt(live).countable.includes(seat) || hands > handsLeftFor(live, seat)) return null;
  const { doubleVote } = live.progress;
  // Hands that are counted after the answer "nobody" may include that voter's.
  const isInDoubt = doubleVote === 'nobody' || (doubleVote === seat && hands === 0);
  return withEntry(live, {
    picks: null,
    hands: { ...live.progress.hands, [seat]: hands },
    doubleVote: isInDoubt ? null : doubleVote
  });
}

export function askForDoubleVote(live: LiveGame): LiveGame | null {
  const { doubleVoter, cast } = countAt(live);
  return doubleVoter && cast > 0 ? withEntry(live, { picks: null, doubleVote: 'asked' }) : null;
}

/** Says whom the hand that counts twice was against. With `null` it was not raised. */
export const setDoubleVote = (live: LiveGame, seat: Seat | null): LiveGame =>
  withEntry(live, { doubleVote: seat ?? 'nobody' });

export const clearCount = (live: LiveGame): LiveGame | null =>
  Object.keys(live.progress.hands).length > 0
    ? withEntry(live, { hands: {}, doubleVote: null })
    : null;

/** Holds a counted vote back until the player whom it removes has spoken. */
export const giveLastWords = (live: LiveGame): LiveGame =>
  withEntry(live, { condemned: lastWordsOwedTo(live) });

export function setWarnings(live: LiveGame, seat: Seat, count: number): LiveGame | null {
  const { warnings } = live.progress;
  if (!countsWarnings(live) || count < 0 || count === (warnings[seat] ?? 0)) return null;
  const after = withProgress(live, { warnings: { ...warnings, [seat]: count } });
  return withUndoPoint(live, after, { warnings });
}
