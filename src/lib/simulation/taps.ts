import type { Draw } from '../engine/chance';
import { targetsOf } from '../engine/moves';
import { isPrivate } from '../engine/step';
import { stepOf } from '../machines/game';
import type { SessionSnapshot } from '../machines/session';
import { liveOf, type SessionEvent } from '../machines/session/context';
import { rulesOf } from '../machines/ruleSets';
import { NEXT } from '../record/position';
import type { Reply } from '../record/replies';
import { cueFor } from '../views/cue';
import { passedLook, type PassedLook } from '../views/passedLook';
import { roundAt } from '../views/passing';
import { randomMove } from './events';

function randomReply({ question, eitherOr }: PassedLook, draw: Draw): Reply {
  const other = eitherOr?.answers.some((answer) => answer.other);
  const seats = question ? [...question.targets, ...(question.nobody ? [null] : [])] : [null];
  return { seat: seats[draw(seats.length)] ?? null, other: !!other && draw(2) === 0 };
}

/** What a table that plays by chance taps next to get on with its game: nothing, while it is the tablet's turn. */
export function nextTaps(session: SessionSnapshot, draw: Draw): SessionEvent[] {
  if (session.hasTag('covered')) return [{ type: 'resume' }];
  if (!session.hasTag('playing') || session.hasTag('saving')) return [];
  const live = liveOf(session.context);
  const { snapshot } = live.position;
  const step = stepOf(snapshot);

  const round = roundAt(live);
  if (round) {
    if (!session.hasTag('mayReply'))
      return session.can({ type: 'takeTablet' }) ? [{ type: 'takeTablet' }] : [];
    return [
      { type: 'play.reply', index: round.done, ...randomReply(passedLook(live, round.done), draw) }
    ];
  }

  if (live.record.moderator === 'tablet') {
    const { then } = cueFor(live, session.context.device.preferences());
    const moderator = session.children.moderator?.getSnapshot();
    const isOurs = isPrivate(step)
      ? moderator?.hasTag('open') &&
        !moderator.hasTag('closing') &&
        (then === 'awaitTurn' || step.awaits)
      : then === 'wait';
    if (!isOurs) return [];
  }
  if (snapshot.can(NEXT)) return [{ type: 'play.next' }];
  if (!step.awaits) return [];
  const move = randomMove(snapshot, step.awaits, draw);
  if (step.prompt !== 'pick' || move.type !== step.awaits || live.progress.picks)
    return [{ type: 'play.move', move }];
  const seats = targetsOf(move, rulesOf(live.record).moves[move.type]);
  const switched = !!step.also && Reflect.get(move, step.also.field) !== live.progress.instead;
  const picks = seats.map((seat): SessionEvent => ({ type: 'play.tap', seat }));
  return [
    ...(switched ? [{ type: 'play.instead' } as const] : []),
    ...(seats.length > 0 ? picks : [{ type: 'play.nobody' } as const]),
    { type: 'play.confirm' }
  ];
}
