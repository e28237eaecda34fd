import { drawOne, type Draw } from '../engine/chance';
import { cardsOf, deckOf } from '../engine/deck';
import { targetsOf } from '../engine/moves';
import { isPrivate } from '../engine/step';
import { seatsOf } from '../engine/table';
import { cueFor } from '../flow/cue';
import { isTellingCards } from '../flow/dealing';
import { isCallUnanswered } from '../flow/leavers';
import { roundAt } from '../flow/round/layout';
import { stepOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { TableSnapshot } from '../machines/table';
import type { TableEvent } from '../machines/table/events';
import { stepKey } from '../record/liveGame';
import { NEXT } from '../record/position';
import type { Reply } from '../record/replies';
import { roundScreenView, type RoundScreenView } from '../views/roundScreen';
import { heldDeck } from '../views/table';
import { randomMove } from './events';

function randomReply({ question, eitherOr }: RoundScreenView, draw: Draw): Reply {
  const other = eitherOr?.answers.some((answer) => answer.other);
  const seats = question ? [...question.targets, ...(question.nobody ? [null] : [])] : [null];
  return { seat: seats[draw(seats.length)] ?? null, other: !!other && draw(2) === 0 };
}

/** The next player tells a card that nobody has told yet or, now and then, a wrong one. */
function tellingTaps(table: TableSnapshot, draw: Draw): TableEvent[] {
  const { position, progress } = table.context.shown.value;
  const { cards } = progress.told;
  if (!table.hasTag('telling')) {
    const seat = seatsOf(position.setup).find((each) => !cards[each]);
    return seat ? [{ type: 'tapSeat', seat }, { type: 'press' }] : [{ type: 'ready' }];
  }
  const deck = cardsOf(heldDeck(position.setup));
  const told = Object.values(cards);
  const left = deck.filter(
    (role, index) => index - deck.indexOf(role) >= (deckOf(told)[role] ?? 0)
  );
  const role = drawOne(left.length === 0 || draw(deck.length * 3) === 0 ? deck : left, draw);
  return [table.hasTag('tappedCard') ? { type: 'tellCard', role } : { type: 'press' }];
}

/** The next taps of players who play at random. There are none while it is the tablet's turn. */
export function nextTaps(table: TableSnapshot, draw: Draw): TableEvent[] {
  if (table.hasTag('covered')) return [{ type: 'resume' }];
  if (!table.hasTag('playing') || table.hasTag('saving')) return [];
  const live = table.context.shown.value;
  const { snapshot } = live.position;
  const step = stepOf(snapshot);

  if (isTellingCards(live)) return tellingTaps(table, draw);
  const round = roundAt(live);
  if (round) {
    if (!table.hasTag('mayReply'))
      return table.can({ type: 'takeTablet' }) ? [{ type: 'takeTablet' }] : [];
    return [
      { type: 'reply', index: round.done, ...randomReply(roundScreenView(live, round.done), draw) }
    ];
  }

  if (table.can({ type: 'eyesClosed' })) return [{ type: 'eyesClosed' }];
  if (isCallUnanswered(live)) return table.hasTag('hosted') ? [{ type: 'next' }] : [];
  if (table.hasTag('hosted')) {
    if (isPrivate(step) && !table.hasTag('stepSecret')) return [{ type: 'showStepSecret' }];
  } else {
    const { then } = cueFor(live, table.context.device.preferences());
    const moderator = table.children.moderator?.getSnapshot();
    const isOurs = isPrivate(step)
      ? moderator?.hasTag('open') &&
        !moderator.hasTag('closing') &&
        (then === 'awaitTurn' || step.awaits)
      : then === 'wait';
    if (!isOurs) return [];
  }
  if (snapshot.can(NEXT)) return [{ type: 'next' }];
  if (!step.awaits) return [];
  const move = randomMove(snapshot, step.awaits, draw);
  if (step.prompt !== 'pick' || step.byLot || move.type !== step.awaits || live.progress.picks)
    return [{ type: 'move', move }];
  const seats = targetsOf(move, rulesOf(live.record).moves[move.type]);
  const switched = !!step.also && !!Reflect.get(move, step.also.field) !== live.progress.instead;
  const picks = seats.map((seat): TableEvent => ({ type: 'tapSeat', seat }));
  return [
    ...(switched ? [{ type: 'tapOtherChoice' } as const] : []),
    ...(seats.length > 0 ? picks : [{ type: 'tapNobody' } as const]),
    { type: 'confirm', at: stepKey(live.position) }
  ];
}
