import { stepOf } from '../machines/game';
import { PHASE_OF } from '../machines/step';
import { decide, settle, undo, type Position } from '../record/position';
import type { LiveGame } from '../record/liveGame';
import type { Seat } from '../rules/game';
import type { DecisionType, Move } from '../rules/moves';

export type Conduct = Extract<Move, { type: 'expel' | 'showCard' | 'signal' }>;

const OPEN_MOVES: readonly DecisionType[] = ['nominate', 'suspects', 'vote', 'blast'];

/** With no host, undo never crosses a private screen, a finished night, a shown card or the end. */
export function mayUndo({ record, position }: LiveGame): boolean {
  const last = position.decisions.at(-1);
  if (!last || record.moderator === 'host') return last !== undefined;
  const { snapshot, passed } = position;
  const { game, told } = snapshot.context;
  const inTheOpen = [...passed, snapshot].every((each) => {
    const { name } = stepOf(each);
    return name === 'dusk' || (PHASE_OF[name] === 'day' && name !== 'news' && name !== 'mourning');
  });
  return OPEN_MOVES.includes(last.type) && inTheOpen && game.deaths.length === told;
}

/**
 * Where a signal is made. A replay makes a move after the announcements, so one made during the night's
 * last answer would follow the dawn. Nothing pending takes effect, so that last choice is dropped instead.
 */
export function beforeDawn(position: Position): Position {
  const deaths = (at: Position): number => at.snapshot.context.game.deaths.length;
  return (deaths(settle(position)) > deaths(position) && undo(position)) || position;
}

/** The conduct that can be recorded against a seat now. It is the same whatever a living player's role. */
export function conductAt(position: Position, seat: Seat): Conduct[] {
  const signal: Conduct = { type: 'signal', by: seat };
  if (!stepOf(position.snapshot).awaits) {
    // It would skip the announcements, so it is offered only if it ends the game.
    return decide(beforeDawn(position), signal)?.snapshot.context.game.result ? [signal] : [];
  }
  const moves: Conduct[] = [
    { type: 'showCard', by: seat },
    { type: 'expel', target: seat, reason: 'oath' },
    { type: 'expel', target: seat, reason: 'left' },
    signal
  ];
  return moves.filter((move) => position.snapshot.can(move));
}
