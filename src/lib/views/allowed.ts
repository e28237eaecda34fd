import type { Seat } from '../engine/game';
import type { Conduct } from '../engine/ruleSet';
import { isSecret, type Step } from '../engine/step';
import { stepOf } from '../machines/game';
import { rulesOf } from '../machines/ruleSets';
import type { LiveGame } from '../record/liveGame';
import { placeAfter, placeBefore } from '../record/places';
import { decide, gameAt, retreat, settle, stepId, undo, type Position } from '../record/position';
import { condemnedAt } from './condemned';
import { isPassing } from './pace';
import { speechesAt } from './speeches';

/** A step from which the table can go back having learnt nothing. */
const isInTheOpen = (step: Step): boolean =>
  step.eyes === 'closing' ||
  (step.phase === 'day' && !['daybreak', 'news', 'whisper'].includes(step.prompt));

/** Nothing is undone or redone in a called night: a lit button would show that somebody had tapped. */
const isCalledNight = ({ record, position }: LiveGame): boolean =>
  record.moderator === 'tablet' &&
  ['closed', 'caller'].includes(stepOf(position.snapshot).eyes ?? '');

/** With no host, undo never crosses a private screen, a finished night, a shown card or the end. */
export function mayUndo(live: LiveGame): boolean {
  const place = placeBefore(live);
  if (!place || live.record.moderator === 'host') return place !== null;
  if (isCalledNight(live)) return false;
  const { snapshot, passed, moves } = live.position;
  const steps = [...passed, snapshot];
  if (place.moves === moves.length && !place.last) {
    const from = steps.findIndex((each) => stepId(each) === place.step);
    const crossed = steps.slice(from < 0 ? -1 : from).map(stepOf);
    return from === passed.length || crossed.every((step) => isInTheOpen(step) && !isSecret(step));
  }
  const { game, told } = snapshot.context;
  const isOpen = !!rulesOf(game).moves[moves.at(-1)?.type ?? '']?.open;
  return isOpen && steps.map(stepOf).every(isInTheOpen) && game.deaths.length === told;
}

/** Where Back leads: the last step with a screen of its own, if no move lies between. */
export function stepBefore(live: LiveGame): Position | null {
  const listing = stepOf(live.position.snapshot).prompt === 'shortlist';
  let position = live.record.moderator === 'host' || listing ? retreat(live.position) : null;
  while (position && isPassing(position.snapshot, live)) position = retreat(position);
  return position;
}

/** With no host, redo skips nothing of a night. */
export function mayRedo(live: LiveGame): boolean {
  if (isCalledNight(live)) return false;
  const asleep =
    live.record.moderator === 'tablet' && stepOf(live.position.snapshot).phase === 'night';
  return (!asleep || live.progress.ahead.length > 0) && placeAfter(live) !== null;
}

/** Which of the bar's ways back and forth are open. It plays none of them, as it is asked after every tap. */
export const waysOpen = (live: LiveGame): Record<'back' | 'undo' | 'redo', boolean> => ({
  back: !!condemnedAt(live) || !!speechesAt(live)?.spoken.length || stepBefore(live) !== null,
  undo: mayUndo(live),
  redo: mayRedo(live)
});

/**
 * Where conduct that may come at any time is recorded. A replay makes a move after the announcements,
 * so one made during the night's last answer would follow the dawn. Nothing pending takes effect, so
 * that last choice is dropped instead.
 */
export function beforeDawn(position: Position): Position {
  const deaths = (at: Position): number => gameAt(at).deaths.length;
  return (deaths(settle(position)) > deaths(position) && undo(position)) || position;
}

/** A judge has fouls instead. */
export const countsWarnings = ({ record, progress }: LiveGame): boolean =>
  progress.habits.warnings && !rulesOf(record).judging;

/** The conduct that can be recorded against a seat now. It is the same whatever a living player's role. */
export function conductAt(position: Position, seat: Seat): Conduct[] {
  const rules = rulesOf(position.setup);
  const { awaits, phase } = stepOf(position.snapshot);
  return rules.view.conduct(seat).filter(({ move }) => {
    const when = rules.moves[move.type]?.conduct;
    // By night it must not come and go with a choice, which would show how far a turn has got.
    if (awaits && !(when === 'anyTime' && phase === 'night')) return position.snapshot.can(move);
    if (when === 'inPlace') return !!decide(position, move);
    // It would skip the announcements, so it is offered only if it ends the game.
    const after = when === 'anyTime' && decide(beforeDawn(position), move);
    return after && gameAt(after).result;
  });
}
