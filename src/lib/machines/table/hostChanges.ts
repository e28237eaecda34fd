// What only a host may change outside the game's steps: markers, and slips that are noticed late.
import { putMarker, removeMarker } from './changes/markers';
import { correctMove, moveWarning } from './changes/slips';
import { appliesAtAnyStep, showsOnceSaved } from './changing';
import type { Notice } from './notice';

const corrected = (): Notice => ({ done: { says: 'slip.done', of: { says: 'did.slip' } } });

export const actions = {
  'put the marker on the seat': appliesAtAnyStep<'putMarker'>((game, { seat, text }) =>
    putMarker(game, seat, text.value)
  ),
  'take the marker off the seat': appliesAtAnyStep<'removeMarker'>((game, { seat, text }) =>
    removeMarker(game, seat, text.value)
  ),
  'correct the earlier move': showsOnceSaved<'correctMove'>(
    (game, { index, seat }) => correctMove(game, index, seat),
    corrected
  ),
  'move the warning': showsOnceSaved<'moveWarning'>(
    (game, { from, seat }) => moveWarning(game, from, seat),
    corrected
  )
};

const whileRunning = <const Action extends keyof typeof actions>(
  description: string,
  action: Action
) => ({ description, guard: 'the game is running', actions: action }) as const;

export const on = {
  putMarker: whileRunning('The host marks a seat', 'put the marker on the seat'),
  removeMarker: whileRunning('The marker is no longer needed', 'take the marker off the seat'),
  correctMove: whileRunning('A foul or a nomination was a slip', 'correct the earlier move'),
  moveWarning: whileRunning('A warning was a slip', 'move the warning')
};
